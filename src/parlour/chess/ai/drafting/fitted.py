"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 81, "stack": -12, "front": 0, "majors": 4, "bishops": 4,
        "peacekeeper": -23, "prankster": 26, "queen": -16, "rook": -18, "scientist": 191,
        "smasher": -27, "witch": 11,
    },
    "knight": {
        "each": 275, "stack": 16, "front": -12, "majors": 5, "bishops": -10,
        "knighted-pawn": -11, "pawn": 22, "prankster": -9, "queen": 22, "shapeshifter": 24,
        "slime": -10, "witch": -9,
    },
    "bishop": {
        "each": 445, "stack": -24, "front": 24, "majors": 8, "bishops": -2,
        "cannibal": -10, "giraffe": -20, "jester": 13, "kamikaze": 13, "knight": -9,
        "medic": -91, "mutant": -8, "parasite": -12, "pawn": -22, "peacekeeper": -22,
        "queen": -48, "rook": 8,
    },
    "rook": {
        "each": 514, "stack": 9, "front": 0, "majors": 8, "bishops": -14,
        "scientist": -8, "shapeshifter": 13, "smasher": -35,
    },
    "queen": {
        "each": 1072, "stack": -92, "front": -18, "majors": -10, "bishops": 0,
        "shapeshifter": -14, "slime": -25,
    },
    "bomber": {
        "each": 287, "stack": -49, "front": -8, "majors": 9, "bishops": -63,
        "cannibal": -15, "chainer": -11, "guard": 23, "pawn": 29, "queen": 38,
        "scientist": -9,
    },
    "giant": {
        "each": 67, "stack": -16, "front": -3, "majors": -2, "bishops": -55,
        "hunter": -9, "medic": 30, "pawn": -18, "peacekeeper": 11, "queen": -55,
        "rook": -24,
    },
    "cannibal": {
        "each": 399, "stack": -8, "front": -2, "majors": 5, "bishops": 6,
        "jester": -12, "knighted-pawn": -9, "scientist": -12, "shapeshifter": 9, "witch": -8,
    },
    "jester": {
        "each": 766, "stack": -10, "front": 26, "majors": 9, "bishops": -8,
        "pawn": 49, "taser": 12,
    },
    "kamikaze": {
        "each": 628, "stack": -4, "front": 4, "majors": -5, "bishops": -47,
        "queen": -10, "shapeshifter": 11,
    },
    "medic": {
        "each": 1667, "stack": -663, "front": -5, "majors": -11, "bishops": 3,
        "pawn": -8, "queen": 383,
    },
    "ninja": {
        "each": 136, "stack": 19, "front": 11, "majors": -6, "bishops": 12,
        "pawn": -33, "rook": -22,
    },
    "parasite": {
        "each": 301, "stack": -6, "front": 4, "majors": 4, "bishops": 16,
        "pawn": -20, "peacekeeper": -11, "queen": -37, "scientist": -11, "shapeshifter": 24,
    },
    "peacekeeper": {
        "each": 263, "stack": -22, "front": 19, "majors": -79, "bishops": -43,
        "queen": 78, "rook": 24,
    },
    "witch": {
        "each": 564, "stack": 0, "front": 48, "majors": 3, "bishops": -10,
    },
    "assassin": {
        "each": 372, "stack": -7, "front": 14, "majors": 7, "bishops": 1,
        "giraffe": 13, "guard": 12, "knight": 13, "parasite": 12, "pawn": -19,
        "peacekeeper": 40, "queen": 9, "rook": -13, "scientist": 10, "slime": 15,
    },
    "prankster": {
        "each": 474, "stack": -33, "front": -20, "majors": 70, "bishops": 10,
        "queen": -13,
    },
    "taser": {
        "each": 18, "stack": -3, "front": -2, "majors": 0, "bishops": -7,
    },
    "hunter": {
        "each": 290, "stack": -6, "front": 12, "majors": 6, "bishops": 23,
        "imitater": 8, "knight": -21, "pawn": 23, "peacekeeper": -14, "queen": -12,
        "rook": -12,
    },
    "shapeshifter": {
        "each": 286, "stack": 4, "front": 4, "majors": 26, "bishops": 26,
        "smasher": 18,
    },
    "guard": {
        "each": 124, "stack": -10, "front": 9, "majors": 7, "bishops": 15,
        "hunter": -11, "kamikaze": 18, "knight": -50, "knighted-pawn": -9, "mutant": -18,
        "parasite": -10, "pawn": -20, "peacekeeper": 33, "rook": -19, "scientist": -11,
        "slime": -18,
    },
    "imitater": {
        "each": 274, "stack": -2, "front": 2, "majors": 10, "bishops": 3,
        "knighted-pawn": 13, "rook": -47, "taser": -9,
    },
    "chainer": {
        "each": 1219, "stack": -268, "front": 102, "majors": -264, "bishops": -274,
        "checker": 13, "pawn": 52, "queen": 220, "slime": 20,
    },
    "mutant": {
        "each": 332, "stack": -16, "front": 4, "majors": 38, "bishops": 45,
        "parasite": -29, "prankster": 8, "queen": -26, "rook": 18, "shapeshifter": -11,
        "smasher": 9,
    },
    "checker": {
        "each": 34, "stack": -3, "front": -166, "majors": 2, "bishops": -1,
        "parasite": -14, "pawn": 14, "rook": 9,
    },
    "smasher": {
        "each": 389, "stack": 8, "front": 23, "majors": 8, "bishops": -5,
    },
    "scientist": {
        "each": 391, "stack": -16, "front": -198, "majors": 11, "bishops": 3,
        "slime": 9, "witch": 9,
    },
    "slime": {
        "each": 325, "stack": -2, "front": 0, "majors": 15, "bishops": 17,
        "witch": -9,
    },
    "archbishop": {
        "each": 813, "stack": -56, "front": -90, "majors": 9, "bishops": -10,
        "bishop": -11, "chainer": 10, "giant": 12, "giraffe": 18, "knight": 12,
        "knighted-pawn": -8, "medic": 9, "pawn": 39,
    },
    "knighted-pawn": {
        "each": 215, "stack": -8, "front": 0, "majors": 0, "bishops": 7,
        "mutant": -12, "ninja": -13, "pawn": -10, "queen": -13, "scientist": -9,
        "shapeshifter": -18, "slime": 25, "taser": -8,
    },
    "giraffe": {
        "each": 215, "stack": 3, "front": 12, "majors": 12, "bishops": -11,
        "guard": 12, "kamikaze": 8, "mutant": 12, "peacekeeper": -17, "prankster": 9,
        "rook": 14, "smasher": -9,
    },
}  # fmt: skip
