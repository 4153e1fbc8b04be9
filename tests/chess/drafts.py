"""Short ways to draft."""

from parlour.chess import draft
from parlour.chess.core.squares import SIDE_NAMES, parse_square
from parlour.chess.pieces import PACKS
from parlour.chess.settings import Settings


def every_pack(**settings):
    return Settings(packs=tuple(PACKS), **settings)


def drafted(white="", black="", **settings):
    """A setup with every pack on, from armies such as "king d1, pawn e2"."""
    setup = draft.new_setup(every_pack(**settings))
    for name, army in (("white", white), ("black", black)):
        side = SIDE_NAMES.index(name)
        for key, square in (entry.split() for entry in army.split(",") if entry):
            if key == "king":
                draft.relocate(setup, side, setup.king_of(side), parse_square(square))
            else:
                draft.place(setup, side, setup.rulebook.kinds[key], parse_square(square))
    return setup
