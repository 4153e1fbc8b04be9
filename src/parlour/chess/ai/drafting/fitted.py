"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 109, "stack": -20, "front": 0, "majors": 1, "bishops": 10, "peacekeeper": -29,
        "scientist": 62, "slime": -17, "smasher": -20, "witch": 10,
    },
    "knight": {
        "each": 291, "stack": 7, "front": -11, "majors": 1, "bishops": -3, "knighted-pawn": -10,
        "medic": 55, "ninja": 10, "parasite": -16, "peacekeeper": 9, "rook": -20,
        "shapeshifter": 12,
    },
    "bishop": {
        "each": 386, "stack": 6, "front": 25, "majors": 3, "bishops": -1, "bomber": -11,
        "cannibal": 10, "chainer": -10, "jester": 9, "knight": 15, "medic": 34, "mutant": -13,
        "prankster": 18, "rook": 20, "shapeshifter": -11, "slime": 45, "smasher": -11,
    },
    "rook": {
        "each": 490, "stack": 6, "front": 15, "majors": 3, "bishops": -2, "scientist": 11,
        "shapeshifter": 18, "smasher": -24, "taser": -14,
    },
    "queen": {
        "each": 951, "stack": -43, "front": 6, "majors": -3, "bishops": -1, "rook": 11,
        "scientist": 11, "shapeshifter": 9,
    },
    "bomber": {
        "each": 268, "stack": -49, "front": 13, "majors": 1, "bishops": -16, "chainer": -9,
        "giraffe": 9, "guard": 11, "knight": -10, "ninja": 14, "parasite": 15, "pawn": 43,
        "queen": 26, "slime": 9,
    },
    "giant": {
        "each": 23, "stack": 11, "front": -4, "majors": 5, "bishops": -1, "medic": 18, "pawn": -11,
        "rook": -23, "shapeshifter": 9,
    },
    "cannibal": {
        "each": 372, "stack": -14, "front": 21, "majors": 5, "bishops": 1, "jester": -10,
    },
    "jester": {
        "each": 749, "stack": 0, "front": 11, "majors": 23, "bishops": -1, "knighted-pawn": 8,
    },
    "kamikaze": {
        "each": 617, "stack": 2, "front": 23, "majors": 12, "bishops": -12, "peacekeeper": 9,
        "smasher": -11,
    },
    "medic": {
        "each": 976, "stack": -215, "front": 2, "majors": -15, "bishops": 6, "pawn": 42,
        "prankster": -10, "queen": 90, "rook": 49, "shapeshifter": 12,
    },
    "ninja": {
        "each": 147, "stack": 5, "front": 24, "majors": -5, "bishops": 14, "pawn": -24,
    },
    "parasite": {
        "each": 300, "stack": -3, "front": -4, "majors": -7, "bishops": 19, "pawn": -11,
        "prankster": 13,
    },
    "peacekeeper": {
        "each": 276, "stack": -18, "front": 9, "majors": -37, "bishops": -16, "queen": 8,
        "rook": 25, "scientist": -9, "slime": -10,
    },
    "witch": {
        "each": 579, "stack": 0, "front": 3, "majors": 3, "bishops": -11,
    },
    "assassin": {
        "each": 372, "stack": -6, "front": 24, "majors": 3, "bishops": 11, "giraffe": 11,
        "guard": 9, "mutant": 9, "pawn": -24, "rook": -14, "taser": -10,
    },
    "prankster": {
        "each": 412, "stack": -12, "front": -18, "majors": 27, "bishops": 7,
    },
    "taser": {
        "each": 8, "stack": 4, "front": 15, "majors": 3, "bishops": -8,
    },
    "hunter": {
        "each": 280, "stack": -1, "front": 7, "majors": -4, "bishops": 23, "imitater": 11,
        "knight": -35, "medic": 11, "ninja": 9, "pawn": 18, "queen": -14, "rook": -11, "slime": 11,
    },
    "shapeshifter": {
        "each": 320, "stack": -2, "front": 9, "majors": 9, "bishops": 24,
    },
    "guard": {
        "each": 141, "stack": -3, "front": 5, "majors": -1, "bishops": 17, "imitater": 9,
        "kamikaze": 13, "knight": -11, "medic": 15, "pawn": -20, "queen": -21,
    },
    "imitater": {
        "each": 272, "stack": -16, "front": 1, "majors": 20, "bishops": 5, "medic": 12, "rook": -10,
    },
    "chainer": {
        "each": 1136, "stack": -7, "front": -13, "majors": -35, "bishops": -32, "giraffe": 9,
        "rook": 9, "slime": 10,
    },
    "mutant": {
        "each": 306, "stack": 6, "front": -14, "majors": 19, "bishops": 21, "parasite": -9,
        "smasher": 13, "taser": -13,
    },
    "checker": {
        "each": 38, "stack": -9, "front": -29, "majors": -14, "bishops": 3, "kamikaze": -11,
        "medic": 9, "parasite": -12, "pawn": -9, "queen": 24, "witch": -10,
    },
    "smasher": {
        "each": 367, "stack": 17, "front": 36, "majors": 1, "bishops": 4,
    },
    "scientist": {
        "each": 440, "stack": -40, "front": -48, "majors": 23, "bishops": 21,
    },
    "slime": {
        "each": 357, "stack": -20, "front": -12, "majors": 7, "bishops": 15, "witch": -9,
    },
    "archbishop": {
        "each": 723, "stack": -25, "front": -23, "majors": 13, "bishops": 7, "bishop": -17,
        "giraffe": 18, "medic": 14, "pawn": 19, "queen": -19,
    },
    "knighted-pawn": {
        "each": 177, "stack": 0, "front": 0, "majors": 8, "bishops": 4, "mutant": 10, "ninja": -11,
        "pawn": -15,
    },
    "giraffe": {
        "each": 250, "stack": -14, "front": 36, "majors": -16, "bishops": -14, "knight": -16,
        "ninja": -14, "pawn": -18, "scientist": -15, "slime": 8, "taser": -9,
    },
}  # fmt: skip
