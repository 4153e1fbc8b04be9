"""The weights of `strength.py`, as fitted from games between armies. `make prices` writes this."""

from typing import Final

ARMY_WEIGHTS: Final[dict[str, dict[str, int]]] = {
    "pawn": {
        "each": 98, "stack": -20, "front": 0, "majors": 2, "prankster": 16, "rook": -16,
        "scientist": 37, "smasher": -11,
    },
    "knight": {
        "each": 320, "stack": 6, "front": -7, "majors": 0, "medic": 40, "mutant": -8,
        "parasite": -19, "peacekeeper": 12, "rook": -24, "scientist": 14, "slime": -9,
        "smasher": -10,
    },
    "bishop": {
        "each": 374, "stack": 7, "front": 17, "majors": 7, "bomber": -11, "guard": -10, "medic": 30,
        "mutant": -9, "ninja": -9, "pawn": 14, "peacekeeper": -10, "scientist": 18, "slime": 20,
        "smasher": -9, "witch": 9,
    },
    "rook": {
        "each": 550, "stack": 6, "front": 20, "majors": 3, "shapeshifter": 19, "smasher": -21,
        "taser": -11,
    },
    "queen": {
        "each": 988, "stack": -16, "front": 5, "majors": -3, "rook": 11, "scientist": 10,
        "taser": 12,
    },
    "bomber": {
        "each": 291, "stack": -47, "front": 13, "majors": 2, "guard": 9, "kamikaze": -8,
        "ninja": 14, "parasite": 9, "pawn": 31, "queen": 30,
    },
    "giant": {
        "each": -13, "stack": -3, "front": -5, "majors": 8,
    },
    "cannibal": {
        "each": 404, "stack": -7, "front": 5, "majors": 5, "knight": 9, "mutant": 8, "pawn": -10,
        "peacekeeper": -8,
    },
    "jester": {
        "each": 798, "stack": 0, "front": -5, "majors": 18, "knight": 11, "ninja": -10,
    },
    "kamikaze": {
        "each": 664, "stack": 11, "front": 23, "majors": 12, "peacekeeper": 9,
    },
    "medic": {
        "each": 862, "stack": -126, "front": -10, "majors": -17, "parasite": 10, "pawn": 30,
        "queen": 35, "rook": 33, "taser": -11,
    },
    "ninja": {
        "each": 133, "stack": 10, "front": 22, "majors": -9, "pawn": -25,
    },
    "parasite": {
        "each": 321, "stack": -15, "front": -1, "majors": 1, "pawn": -9,
    },
    "peacekeeper": {
        "each": 280, "stack": -13, "front": 4, "majors": -28, "queen": 11, "rook": 18,
        "scientist": -12, "slime": -9,
    },
    "witch": {
        "each": 633, "stack": 0, "front": 5, "majors": -5,
    },
    "assassin": {
        "each": 377, "stack": -7, "front": 22, "majors": -9, "queen": 19,
    },
    "prankster": {
        "each": 423, "stack": -1, "front": -27, "majors": 27,
    },
    "taser": {
        "each": -1, "stack": 12, "front": 15, "majors": 3,
    },
    "hunter": {
        "each": 286, "stack": -16, "front": 6, "majors": 2, "knight": -18,
    },
    "shapeshifter": {
        "each": 370, "stack": -34, "front": -5, "majors": 0,
    },
    "guard": {
        "each": 116, "stack": 6, "front": 2, "majors": -4, "parasite": -9, "pawn": -29,
        "queen": -14, "rook": -10,
    },
    "imitater": {
        "each": 274, "stack": -5, "front": 1, "majors": 19, "mutant": -9, "peacekeeper": 9,
    },
    "chainer": {
        "each": 1224, "stack": -5, "front": -16, "majors": -33,
    },
    "mutant": {
        "each": 313, "stack": 3, "front": -12, "majors": 19, "queen": -15, "shapeshifter": 10,
        "slime": 15, "smasher": 10, "taser": -10,
    },
    "checker": {
        "each": -54, "stack": -5, "front": -7, "majors": -4,
    },
    "smasher": {
        "each": 422, "stack": 8, "front": 20, "majors": -4,
    },
    "scientist": {
        "each": 483, "stack": -37, "front": -40, "majors": 25,
    },
    "slime": {
        "each": 383, "stack": -16, "front": -3, "majors": 10,
    },
    "archbishop": {
        "each": 779, "stack": -9, "front": -18, "majors": 11, "bishop": -17, "medic": 9, "pawn": 10,
    },
    "knighted-pawn": {
        "each": 184, "stack": -8, "front": 0, "majors": 10, "mutant": 11, "ninja": -11, "slime": 12,
    },
    "giraffe": {
        "each": 237, "stack": 8, "front": 17, "majors": -10, "ninja": -13, "pawn": -10, "rook": -8,
        "scientist": -9,
    },
}  # fmt: skip
