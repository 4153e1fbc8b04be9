"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 83, "stack": -12, "front": 0, "majors": 4, "bishops": 5,
        "peacekeeper": -28, "prankster": 25, "rook": -22, "scientist": 191, "smasher": -29,
        "witch": 11,
    },
    "knight": {
        "each": 275, "stack": 19, "front": -12, "majors": 3, "bishops": -10,
        "knighted-pawn": -12, "pawn": 17, "queen": 31, "shapeshifter": 23, "slime": -8,
        "taser": -10,
    },
    "bishop": {
        "each": 436, "stack": -20, "front": 17, "majors": 9, "bishops": -2,
        "cannibal": -8, "giraffe": -19, "guard": -9, "jester": 15, "kamikaze": 12,
        "knight": -9, "medic": -72, "parasite": -15, "pawn": -18, "peacekeeper": -12,
        "queen": -40, "rook": 10,
    },
    "rook": {
        "each": 522, "stack": 7, "front": -1, "majors": 8, "bishops": -12,
        "shapeshifter": 10, "slime": 9, "smasher": -32,
    },
    "queen": {
        "each": 1016, "stack": -53, "front": -12, "majors": -10, "bishops": 0,
        "shapeshifter": -13, "slime": -10,
    },
    "bomber": {
        "each": 263, "stack": -35, "front": -12, "majors": 9, "bishops": -53,
        "cannibal": -14, "chainer": -12, "guard": 16, "pawn": 27, "peacekeeper": 8,
        "queen": 83, "rook": 8, "scientist": -10,
    },
    "giant": {
        "each": 79, "stack": -14, "front": -3, "majors": -1, "bishops": -32,
        "hunter": -9, "medic": 29, "pawn": -17, "peacekeeper": 9, "queen": -57,
        "rook": -30,
    },
    "cannibal": {
        "each": 403, "stack": -9, "front": -5, "majors": 5, "bishops": 4,
        "jester": -12, "knighted-pawn": -14, "prankster": 8, "scientist": -11, "witch": -9,
    },
    "jester": {
        "each": 768, "stack": -12, "front": 25, "majors": 7, "bishops": -10,
        "pawn": 45, "taser": 16,
    },
    "kamikaze": {
        "each": 624, "stack": -1, "front": 4, "majors": -3, "bishops": -44,
        "shapeshifter": 10,
    },
    "medic": {
        "each": 1646, "stack": -654, "front": -1, "majors": -10, "bishops": 4,
        "pawn": -9, "queen": 425,
    },
    "ninja": {
        "each": 144, "stack": 15, "front": 7, "majors": -7, "bishops": 9,
        "pawn": -39, "rook": -21,
    },
    "parasite": {
        "each": 306, "stack": -6, "front": 5, "majors": 3, "bishops": 18,
        "pawn": -25, "peacekeeper": -12, "queen": -25, "scientist": -11, "shapeshifter": 12,
        "taser": 9,
    },
    "peacekeeper": {
        "each": 250, "stack": -16, "front": 17, "majors": -65, "bishops": -37,
        "queen": 86, "rook": 28, "smasher": -11,
    },
    "witch": {
        "each": 557, "stack": 0, "front": 41, "majors": 4, "bishops": -9,
    },
    "assassin": {
        "each": 390, "stack": -13, "front": 27, "majors": 6, "bishops": 0,
        "giraffe": 11, "guard": 20, "knight": 11, "parasite": 16, "pawn": -28,
        "peacekeeper": 34, "queen": 11, "rook": -15, "scientist": 10, "smasher": 8,
    },
    "prankster": {
        "each": 468, "stack": -29, "front": -20, "majors": 70, "bishops": 8,
        "queen": -9,
    },
    "taser": {
        "each": 25, "stack": -5, "front": -4, "majors": -1, "bishops": -4,
    },
    "hunter": {
        "each": 300, "stack": -9, "front": 20, "majors": 7, "bishops": 24,
        "knight": -22, "pawn": 25, "peacekeeper": -36, "queen": -15, "rook": -15,
    },
    "shapeshifter": {
        "each": 296, "stack": 0, "front": 7, "majors": 25, "bishops": 27,
        "slime": -10, "smasher": 14,
    },
    "guard": {
        "each": 125, "stack": -7, "front": -4, "majors": -1, "bishops": 11,
        "hunter": -8, "kamikaze": 15, "knight": -35, "mutant": -9, "pawn": -31,
        "peacekeeper": 15, "queen": -11, "rook": -19, "scientist": -10, "slime": -11,
    },
    "imitater": {
        "each": 295, "stack": -7, "front": 0, "majors": 6, "bishops": 5,
        "knighted-pawn": 11, "pawn": -8, "rook": -72,
    },
    "chainer": {
        "each": 1171, "stack": -181, "front": 72, "majors": -249, "bishops": -258,
        "pawn": 45, "queen": 281, "rook": 13, "slime": 18,
    },
    "mutant": {
        "each": 342, "stack": -20, "front": 14, "majors": 44, "bishops": 47,
        "parasite": -25, "pawn": 11, "prankster": 9, "queen": -31, "rook": 11,
        "smasher": 9,
    },
    "checker": {
        "each": 39, "stack": -5, "front": -149, "majors": 2, "bishops": 0,
        "giant": 9, "ninja": 10, "parasite": -14, "pawn": 13,
    },
    "smasher": {
        "each": 389, "stack": 10, "front": 24, "majors": 9, "bishops": -2,
    },
    "scientist": {
        "each": 389, "stack": -14, "front": -193, "majors": 11, "bishops": 3,
        "slime": 8,
    },
    "slime": {
        "each": 314, "stack": 0, "front": 1, "majors": 12, "bishops": 17,
        "witch": -9,
    },
    "archbishop": {
        "each": 813, "stack": -56, "front": -89, "majors": 10, "bishops": -8,
        "bishop": -9, "chainer": 8, "giant": 13, "giraffe": 19, "knight": 12,
        "medic": 9, "pawn": 38,
    },
    "knighted-pawn": {
        "each": 212, "stack": -6, "front": 0, "majors": 0, "bishops": 9,
        "ninja": -12, "pawn": -10, "scientist": -9, "shapeshifter": -18, "slime": 40,
        "taser": -9,
    },
    "giraffe": {
        "each": 210, "stack": 6, "front": 13, "majors": 11, "bishops": -9,
        "guard": 12, "mutant": 11, "peacekeeper": -13, "prankster": 9, "rook": 15,
        "smasher": -9,
    },
}  # fmt: skip
