"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 117, "stack": -24, "front": 0, "majors": 1, "bishops": 6, "peacekeeper": -43,
        "rook": -13, "scientist": 74, "shapeshifter": -14, "slime": -11, "smasher": -17,
    },
    "knight": {
        "each": 293, "stack": 9, "front": -7, "majors": 3, "bishops": -8, "knighted-pawn": -14,
        "medic": 78, "mutant": -9, "parasite": -20, "rook": -10, "scientist": 13,
        "shapeshifter": 11, "slime": -9,
    },
    "bishop": {
        "each": 435, "stack": -14, "front": 23, "majors": 2, "bishops": -2, "hunter": 9,
        "imitater": 15, "kamikaze": -9, "knight": 8, "medic": 46, "mutant": -18, "pawn": -11,
        "prankster": 18, "queen": -21, "scientist": 11, "slime": 23,
    },
    "rook": {
        "each": 505, "stack": 3, "front": 10, "majors": 4, "bishops": -5, "scientist": 21,
        "smasher": -21,
    },
    "queen": {
        "each": 992, "stack": -53, "front": -6, "majors": -3, "bishops": 0, "scientist": 15,
        "slime": -9,
    },
    "bomber": {
        "each": 264, "stack": -45, "front": 12, "majors": 4, "bishops": -22, "cannibal": -10,
        "chainer": -10, "giraffe": 10, "guard": 13, "ninja": 12, "parasite": 15, "pawn": 44,
        "queen": 29, "slime": 10,
    },
    "giant": {
        "each": 7, "stack": 9, "front": -4, "majors": 4, "bishops": -4, "medic": 18, "pawn": -17,
        "peacekeeper": 9, "rook": -28, "shapeshifter": 9,
    },
    "cannibal": {
        "each": 392, "stack": -19, "front": 10, "majors": 5, "bishops": 3, "jester": -9,
        "rook": -12,
    },
    "jester": {
        "each": 778, "stack": -8, "front": 14, "majors": 21, "bishops": 4,
    },
    "kamikaze": {
        "each": 616, "stack": 7, "front": 22, "majors": 9, "bishops": -12, "peacekeeper": 10,
        "queen": -12, "shapeshifter": 11, "smasher": -11,
    },
    "medic": {
        "each": 1027, "stack": -244, "front": 2, "majors": -7, "bishops": 3, "pawn": 49,
        "prankster": -10, "queen": 115, "rook": 75, "shapeshifter": 12,
    },
    "ninja": {
        "each": 147, "stack": 10, "front": 27, "majors": -5, "bishops": 15, "pawn": -40,
        "peacekeeper": 12,
    },
    "parasite": {
        "each": 316, "stack": -9, "front": 14, "majors": -11, "bishops": 20, "pawn": -27,
        "prankster": 13, "queen": -15, "rook": -9, "shapeshifter": 11, "slime": 9,
    },
    "peacekeeper": {
        "each": 267, "stack": -23, "front": 21, "majors": -49, "bishops": -22, "queen": 17,
        "rook": 24, "scientist": -8,
    },
    "witch": {
        "each": 574, "stack": 0, "front": 9, "majors": 1, "bishops": -14,
    },
    "assassin": {
        "each": 403, "stack": -18, "front": 33, "majors": 2, "bishops": 12, "bishop": 10,
        "giraffe": 9, "guard": 21, "jester": -8, "mutant": 8, "pawn": -28, "peacekeeper": 9,
        "rook": -20, "taser": -10,
    },
    "prankster": {
        "each": 426, "stack": -13, "front": -22, "majors": 26, "bishops": 11,
    },
    "taser": {
        "each": 12, "stack": -5, "front": 9, "majors": 0, "bishops": -9,
    },
    "hunter": {
        "each": 286, "stack": 3, "front": 8, "majors": -5, "bishops": 27, "imitater": 9,
        "knight": -42, "ninja": 9, "pawn": 17, "queen": -16, "rook": -24, "shapeshifter": -9,
        "slime": 11,
    },
    "shapeshifter": {
        "each": 321, "stack": -3, "front": 21, "majors": 4, "bishops": 22,
    },
    "guard": {
        "each": 155, "stack": -3, "front": 20, "majors": 0, "bishops": 20, "imitater": 9,
        "kamikaze": 15, "knight": -19, "medic": 12, "pawn": -44, "queen": -9, "rook": -28,
    },
    "imitater": {
        "each": 280, "stack": -14, "front": 1, "majors": 19, "bishops": 10, "medic": 8,
        "peacekeeper": 11, "rook": -14,
    },
    "chainer": {
        "each": 1172, "stack": -28, "front": -1, "majors": -27, "bishops": -39, "giraffe": 9,
        "knight": 21, "queen": 30, "rook": 33, "slime": 12,
    },
    "mutant": {
        "each": 316, "stack": 2, "front": -2, "majors": 15, "bishops": 22, "queen": -13,
        "slime": 10, "smasher": 13, "taser": -12,
    },
    "checker": {
        "each": 32, "stack": -13, "front": -28, "majors": -15, "bishops": 1, "kamikaze": -11,
        "peacekeeper": 10, "queen": 26,
    },
    "smasher": {
        "each": 369, "stack": 18, "front": 40, "majors": 0, "bishops": 4,
    },
    "scientist": {
        "each": 471, "stack": -54, "front": -69, "majors": 25, "bishops": 20,
    },
    "slime": {
        "each": 323, "stack": -6, "front": -10, "majors": 4, "bishops": 15,
    },
    "archbishop": {
        "each": 764, "stack": -40, "front": -35, "majors": 14, "bishops": 12, "assassin": -8,
        "giraffe": 21, "knight": 11, "medic": 11, "pawn": 24, "queen": -10,
    },
    "knighted-pawn": {
        "each": 192, "stack": -5, "front": 0, "majors": 9, "bishops": 9, "medic": -9, "ninja": -10,
        "pawn": -8,
    },
    "giraffe": {
        "each": 203, "stack": 9, "front": 32, "majors": -16, "bishops": -20, "guard": 10,
        "ninja": -10, "pawn": -21, "peacekeeper": -11, "scientist": -15,
    },
}  # fmt: skip
