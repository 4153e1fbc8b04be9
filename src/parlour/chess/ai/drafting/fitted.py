"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 122, "stack": -27, "front": 0, "majors": 1, "bishops": 5,
        "peacekeeper": -39, "prankster": 8, "queen": -8, "rook": -13, "scientist": 74,
        "slime": -16, "smasher": -17,
    },
    "knight": {
        "each": 294, "stack": 8, "front": -6, "majors": 4, "bishops": -8,
        "knighted-pawn": -17, "medic": 76, "mutant": -11, "parasite": -20, "peacekeeper": 8,
        "rook": -8, "scientist": 14, "shapeshifter": 12, "slime": -9,
    },
    "bishop": {
        "each": 437, "stack": -16, "front": 25, "majors": 1, "bishops": -2,
        "bomber": -9, "hunter": 11, "imitater": 15, "kamikaze": -10, "medic": 48,
        "mutant": -15, "ninja": -9, "parasite": -9, "pawn": -12, "prankster": 17,
        "queen": -21, "scientist": 9, "slime": 23,
    },
    "rook": {
        "each": 498, "stack": 5, "front": 9, "majors": 4, "bishops": -6,
        "scientist": 21, "slime": -8, "smasher": -18,
    },
    "queen": {
        "each": 994, "stack": -57, "front": -5, "majors": -3, "bishops": 2,
        "scientist": 15, "slime": -11,
    },
    "bomber": {
        "each": 256, "stack": -42, "front": 9, "majors": 4, "bishops": -24,
        "cannibal": -11, "chainer": -10, "giraffe": 9, "guard": 13, "ninja": 13,
        "parasite": 14, "pawn": 44, "queen": 31,
    },
    "giant": {
        "each": 6, "stack": 8, "front": -4, "majors": 3, "bishops": -3,
        "medic": 17, "pawn": -18, "peacekeeper": 10, "rook": -26, "shapeshifter": 8,
    },
    "cannibal": {
        "each": 389, "stack": -18, "front": 8, "majors": 5, "bishops": 3,
        "jester": -10, "queen": -8, "rook": -11,
    },
    "jester": {
        "each": 777, "stack": -9, "front": 15, "majors": 21, "bishops": 5,
    },
    "kamikaze": {
        "each": 609, "stack": 10, "front": 21, "majors": 9, "bishops": -13,
        "peacekeeper": 10, "queen": -12, "shapeshifter": 11, "smasher": -11,
    },
    "medic": {
        "each": 1030, "stack": -247, "front": 7, "majors": -8, "bishops": 5,
        "pawn": 47, "prankster": -11, "queen": 113, "rook": 74, "shapeshifter": 13,
    },
    "ninja": {
        "each": 133, "stack": 15, "front": 27, "majors": -5, "bishops": 14,
        "pawn": -37, "peacekeeper": 8,
    },
    "parasite": {
        "each": 316, "stack": -10, "front": 13, "majors": -11, "bishops": 20,
        "pawn": -23, "prankster": 14, "queen": -14, "rook": -13, "shapeshifter": 13,
    },
    "peacekeeper": {
        "each": 262, "stack": -23, "front": 21, "majors": -50, "bishops": -23,
        "queen": 24, "rook": 21,
    },
    "witch": {
        "each": 566, "stack": 0, "front": 5, "majors": 2, "bishops": -15,
    },
    "assassin": {
        "each": 398, "stack": -17, "front": 32, "majors": 2, "bishops": 11,
        "bishop": 9, "giraffe": 9, "guard": 22, "pawn": -29, "rook": -19,
        "taser": -10,
    },
    "prankster": {
        "each": 421, "stack": -12, "front": -21, "majors": 26, "bishops": 10,
    },
    "taser": {
        "each": 11, "stack": -5, "front": 9, "majors": 1, "bishops": -9,
    },
    "hunter": {
        "each": 280, "stack": 4, "front": 6, "majors": -5, "bishops": 27,
        "imitater": 9, "knight": -42, "ninja": 11, "pawn": 18, "queen": -15,
        "rook": -24, "slime": 16,
    },
    "shapeshifter": {
        "each": 304, "stack": 4, "front": 19, "majors": 4, "bishops": 21,
    },
    "guard": {
        "each": 160, "stack": -6, "front": 24, "majors": 0, "bishops": 19,
        "kamikaze": 16, "knight": -20, "medic": 11, "pawn": -44, "rook": -29,
    },
    "imitater": {
        "each": 282, "stack": -17, "front": 1, "majors": 18, "bishops": 11,
        "peacekeeper": 12, "rook": -16,
    },
    "chainer": {
        "each": 1162, "stack": -27, "front": -1, "majors": -26, "bishops": -40,
        "giraffe": 8, "knight": 22, "queen": 30, "rook": 35, "slime": 12,
    },
    "mutant": {
        "each": 332, "stack": -6, "front": -1, "majors": 15, "bishops": 24,
        "peacekeeper": 13, "queen": -16, "slime": 15, "smasher": 14, "taser": -12,
    },
    "checker": {
        "each": 18, "stack": -7, "front": -26, "majors": -14, "bishops": -3,
        "kamikaze": -11, "peacekeeper": 11, "queen": 27,
    },
    "smasher": {
        "each": 362, "stack": 20, "front": 36, "majors": 0, "bishops": 3,
    },
    "scientist": {
        "each": 464, "stack": -52, "front": -67, "majors": 26, "bishops": 19,
    },
    "slime": {
        "each": 329, "stack": -9, "front": -13, "majors": 5, "bishops": 15,
    },
    "archbishop": {
        "each": 758, "stack": -38, "front": -34, "majors": 14, "bishops": 11,
        "assassin": -8, "bishop": -9, "giraffe": 22, "knight": 12, "medic": 11,
        "pawn": 22, "queen": -10,
    },
    "knighted-pawn": {
        "each": 221, "stack": -17, "front": 0, "majors": 7, "bishops": 13,
        "medic": -11, "mutant": 13, "ninja": -9, "parasite": -8, "pawn": -17,
        "peacekeeper": 13, "slime": 16,
    },
    "giraffe": {
        "each": 209, "stack": 5, "front": 41, "majors": -15, "bishops": -21,
        "guard": 11, "knight": -11, "knighted-pawn": 12, "ninja": -12, "pawn": -21,
        "peacekeeper": -14, "scientist": -15,
    },
}  # fmt: skip
