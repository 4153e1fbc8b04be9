"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 114, "stack": -23, "front": 0, "majors": 0, "bishops": 6, "peacekeeper": -38,
        "scientist": 64, "shapeshifter": -8, "slime": -13, "smasher": -23, "witch": 8,
    },
    "knight": {
        "each": 284, "stack": 12, "front": -11, "majors": 1, "bishops": -6, "knighted-pawn": -10,
        "medic": 67, "ninja": 8, "parasite": -19, "peacekeeper": 8, "rook": -18, "scientist": 15,
        "shapeshifter": 9,
    },
    "bishop": {
        "each": 416, "stack": -8, "front": 25, "majors": 2, "bishops": -1, "bomber": -14,
        "hunter": 12, "imitater": 8, "jester": 9, "kamikaze": -8, "medic": 41, "mutant": -11,
        "prankster": 18, "queen": -8, "rook": 10, "slime": 35, "smasher": -13,
    },
    "rook": {
        "each": 495, "stack": 4, "front": 18, "majors": 3, "bishops": -4, "scientist": 15,
        "shapeshifter": 13, "smasher": -24, "taser": -8,
    },
    "queen": {
        "each": 975, "stack": -54, "front": -3, "majors": -2, "bishops": 0, "scientist": 15,
    },
    "bomber": {
        "each": 259, "stack": -42, "front": 15, "majors": 2, "bishops": -19, "cannibal": -8,
        "chainer": -9, "giraffe": 9, "guard": 11, "ninja": 12, "parasite": 16, "pawn": 45,
        "queen": 25,
    },
    "giant": {
        "each": 15, "stack": 7, "front": -4, "majors": 2, "bishops": -3, "medic": 20, "pawn": -13,
        "peacekeeper": 8, "rook": -30, "shapeshifter": 9,
    },
    "cannibal": {
        "each": 390, "stack": -19, "front": 15, "majors": 6, "bishops": 2, "jester": -10,
    },
    "jester": {
        "each": 769, "stack": -6, "front": 14, "majors": 22, "bishops": 3,
    },
    "kamikaze": {
        "each": 613, "stack": 6, "front": 23, "majors": 9, "bishops": -12, "peacekeeper": 10,
        "queen": -9, "shapeshifter": 11, "smasher": -10,
    },
    "medic": {
        "each": 990, "stack": -221, "front": -5, "majors": -11, "bishops": 4, "pawn": 46,
        "prankster": -10, "queen": 100, "rook": 61, "shapeshifter": 11,
    },
    "ninja": {
        "each": 148, "stack": 11, "front": 27, "majors": -3, "bishops": 16, "pawn": -36,
    },
    "parasite": {
        "each": 312, "stack": -7, "front": 6, "majors": -8, "bishops": 19, "pawn": -21,
        "prankster": 12, "queen": -11,
    },
    "peacekeeper": {
        "each": 260, "stack": -17, "front": 20, "majors": -43, "bishops": -21, "queen": 12,
        "rook": 27, "scientist": -8,
    },
    "witch": {
        "each": 564, "stack": 0, "front": 6, "majors": 3, "bishops": -14,
    },
    "assassin": {
        "each": 401, "stack": -19, "front": 34, "majors": 1, "bishops": 13, "bishop": 12,
        "guard": 18, "mutant": 9, "pawn": -29, "peacekeeper": 8, "rook": -23, "taser": -10,
    },
    "prankster": {
        "each": 431, "stack": -17, "front": -19, "majors": 27, "bishops": 10,
    },
    "taser": {
        "each": 20, "stack": -7, "front": 10, "majors": 0, "bishops": -9,
    },
    "hunter": {
        "each": 292, "stack": -1, "front": 10, "majors": -1, "bishops": 24, "knight": -33,
        "pawn": 20, "queen": -16, "rook": -13, "shapeshifter": -10, "slime": 9,
    },
    "shapeshifter": {
        "each": 331, "stack": -8, "front": 23, "majors": 7, "bishops": 22,
    },
    "guard": {
        "each": 165, "stack": -4, "front": 24, "majors": 3, "bishops": 21, "kamikaze": 11,
        "knight": -16, "medic": 13, "pawn": -40, "queen": -12, "rook": -16,
    },
    "imitater": {
        "each": 274, "stack": -12, "front": 1, "majors": 19, "bishops": 8, "medic": 11, "rook": -10,
    },
    "chainer": {
        "each": 1148, "stack": -16, "front": -9, "majors": -29, "bishops": -35, "giraffe": 9,
        "knight": 18, "queen": 18, "rook": 21, "slime": 12,
    },
    "mutant": {
        "each": 306, "stack": 6, "front": -11, "majors": 17, "bishops": 21, "queen": -10,
        "smasher": 13, "taser": -12,
    },
    "checker": {
        "each": 44, "stack": -16, "front": -26, "majors": -15, "bishops": 3, "kamikaze": -11,
        "parasite": -9, "queen": 23,
    },
    "smasher": {
        "each": 363, "stack": 18, "front": 33, "majors": -1, "bishops": 3,
    },
    "scientist": {
        "each": 459, "stack": -48, "front": -53, "majors": 24, "bishops": 20,
    },
    "slime": {
        "each": 334, "stack": -9, "front": -6, "majors": 5, "bishops": 13,
    },
    "archbishop": {
        "each": 752, "stack": -36, "front": -34, "majors": 15, "bishops": 9, "bishop": -10,
        "giraffe": 18, "knight": 12, "medic": 12, "pawn": 24, "queen": -11, "rook": 9,
    },
    "knighted-pawn": {
        "each": 185, "stack": -3, "front": 0, "majors": 8, "bishops": 6, "ninja": -10, "pawn": -12,
    },
    "giraffe": {
        "each": 230, "stack": -4, "front": 34, "majors": -17, "bishops": -15, "knight": -11,
        "ninja": -11, "pawn": -19, "scientist": -15, "shapeshifter": 9, "taser": -8,
    },
}  # fmt: skip
