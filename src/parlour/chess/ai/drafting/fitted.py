"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 70, "stack": -14, "front": 0, "majors": 4, "bishops": 0,
        "peacekeeper": -48, "prankster": 17, "queen": 11, "rook": -12, "scientist": 211,
        "shapeshifter": -10, "smasher": -28,
    },
    "knight": {
        "each": 294, "stack": 5, "front": -2, "majors": 9, "bishops": -14,
        "mutant": 9, "pawn": 20, "peacekeeper": 16, "queen": 12, "shapeshifter": 17,
    },
    "bishop": {
        "each": 320, "stack": 22, "front": 29, "majors": 15, "bishops": 0,
        "bomber": 14, "checker": -10, "giraffe": -24, "hunter": 10, "imitater": 11,
        "jester": 43, "kamikaze": 43, "knight": 18, "knighted-pawn": 12, "medic": -42,
        "mutant": 29, "parasite": 25, "prankster": 23, "queen": 75, "rook": 36,
        "scientist": 19, "shapeshifter": 27, "slime": 14, "taser": -22,
    },
    "rook": {
        "each": 509, "stack": 23, "front": 4, "majors": 10, "bishops": -18,
        "slime": 9, "smasher": -26,
    },
    "queen": {
        "each": 1117, "stack": -125, "front": -21, "majors": -11, "bishops": 1,
        "rook": -8, "shapeshifter": -13, "slime": -9, "taser": -12,
    },
    "bomber": {
        "each": 301, "stack": -64, "front": 0, "majors": 2, "bishops": -60,
        "guard": 30, "knight": -11, "medic": -35, "pawn": 42, "prankster": 10,
        "queen": 17, "scientist": -9, "smasher": -11,
    },
    "giant": {
        "each": 1, "stack": -15, "front": -4, "majors": -6, "bishops": -80,
        "medic": 9, "peacekeeper": 9, "queen": -25, "rook": -17,
    },
    "cannibal": {
        "each": 387, "stack": 1, "front": -10, "majors": 3, "bishops": 9,
        "imitater": 8, "jester": -11, "knighted-pawn": 8, "parasite": 13, "rook": 11,
        "scientist": -9, "slime": 10,
    },
    "jester": {
        "each": 766, "stack": -10, "front": 32, "majors": 16, "bishops": -11,
        "pawn": 58, "smasher": 9, "taser": 9,
    },
    "kamikaze": {
        "each": 638, "stack": -8, "front": 4, "majors": -5, "bishops": -74,
        "knight": 8, "shapeshifter": 9,
    },
    "medic": {
        "each": 1776, "stack": -721, "front": 1, "majors": -5, "bishops": 4,
        "mutant": 10, "parasite": 120, "pawn": 15, "peacekeeper": 63, "queen": 264,
        "rook": 25, "shapeshifter": -13, "smasher": -21, "taser": 14,
    },
    "ninja": {
        "each": 103, "stack": 34, "front": 4, "majors": -6, "bishops": 12,
        "pawn": -23, "rook": -19, "slime": -8,
    },
    "parasite": {
        "each": 271, "stack": 12, "front": -9, "majors": 8, "bishops": 6,
        "pawn": -36, "peacekeeper": -21, "queen": -10, "rook": 11, "shapeshifter": 25,
        "slime": -10, "smasher": 9, "taser": 10,
    },
    "peacekeeper": {
        "each": 327, "stack": -56, "front": 23, "majors": -89, "bishops": -55,
        "queen": 91, "rook": 44, "scientist": 9, "shapeshifter": -10, "slime": 10,
        "taser": -9,
    },
    "witch": {
        "each": 581, "stack": 0, "front": 38, "majors": 2, "bishops": -9,
    },
    "assassin": {
        "each": 402, "stack": -11, "front": 3, "majors": 9, "bishops": 1,
        "guard": 26, "pawn": -30, "peacekeeper": 45, "prankster": -8, "slime": 10,
        "taser": -9,
    },
    "prankster": {
        "each": 484, "stack": -36, "front": -23, "majors": 79, "bishops": 8,
    },
    "taser": {
        "each": 10, "stack": 4, "front": -8, "majors": -1, "bishops": -6,
    },
    "hunter": {
        "each": 290, "stack": -11, "front": 5, "majors": 11, "bishops": 27,
        "knight": -16, "knighted-pawn": -13, "medic": -11, "pawn": 19, "prankster": 11,
        "queen": -18, "slime": -9,
    },
    "shapeshifter": {
        "each": 296, "stack": 4, "front": 7, "majors": 34, "bishops": 22,
        "slime": -12, "smasher": 23,
    },
    "guard": {
        "each": 130, "stack": -6, "front": 8, "majors": 9, "bishops": 12,
        "hunter": -9, "kamikaze": 11, "knight": -85, "mutant": -18, "pawn": -25,
        "prankster": -9, "queen": -9, "rook": -30, "slime": -11, "smasher": 11,
    },
    "imitater": {
        "each": 290, "stack": -4, "front": 1, "majors": 20, "bishops": 3,
        "medic": 12, "prankster": 17, "queen": -15, "rook": -54, "shapeshifter": 13,
    },
    "chainer": {
        "each": 1251, "stack": -367, "front": 145, "majors": -282, "bishops": -272,
        "guard": 10, "knight": -8, "pawn": 259, "slime": 9,
    },
    "mutant": {
        "each": 288, "stack": -3, "front": -8, "majors": 29, "bishops": 38,
        "parasite": -36, "rook": 59, "smasher": 10,
    },
    "checker": {
        "each": 48, "stack": -10, "front": -113, "majors": -2, "bishops": 3,
        "hunter": 8, "parasite": -18, "pawn": 25, "slime": 9,
    },
    "smasher": {
        "each": 390, "stack": 11, "front": 11, "majors": 14, "bishops": -3,
    },
    "scientist": {
        "each": 402, "stack": -58, "front": -71, "majors": 12, "bishops": 6,
    },
    "slime": {
        "each": 324, "stack": 0, "front": 10, "majors": 33, "bishops": 25,
        "smasher": -12, "taser": -9,
    },
    "archbishop": {
        "each": 844, "stack": -76, "front": -97, "majors": 11, "bishops": -11,
        "giant": 10, "knight": 15, "knighted-pawn": -9, "pawn": 40,
    },
    "knighted-pawn": {
        "each": 193, "stack": 3, "front": 0, "majors": -2, "bishops": 7,
        "ninja": -36, "pawn": -14, "peacekeeper": -19, "shapeshifter": -11, "slime": 21,
        "taser": -10,
    },
    "giraffe": {
        "each": 278, "stack": -19, "front": 14, "majors": 12, "bishops": -10,
        "guard": 10, "pawn": -21, "peacekeeper": -11, "prankster": 9,
    },
}  # fmt: skip
