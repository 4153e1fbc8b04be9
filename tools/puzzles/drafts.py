"""Random armies that hold a theme's pieces."""

from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai.drafting import placing
from parlour.chess.ai.drafting.planning import usual_liking
from parlour.chess.ai.drafting.shopping import MOST_UNSPENT, Shopper
from parlour.chess.ai.drafting.strength import Strength
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import home_squares
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYERS, own_rank
from parlour.chess.pieces import DRAFTABLE, PACKS, SPECIAL
from parlour.chess.pieces.powers import POWERS
from parlour.chess.pieces.standard import PAWN, QUEEN
from parlour.chess.settings import Settings
from tools.puzzles.casting import stars_of

_POWER_SHARE: Final = 0.1
_THEME_PIECES: Final = 3
_PAWNS: Final = 5
_KINDS: Final = {kind.key: kind for kind in DRAFTABLE}
_GUESTS: Final = 2


def settings_for(theme: str, random: Random) -> Settings:
    any_power = random.choice(list(POWERS)) if random.random() < _POWER_SHARE else None
    power = theme if theme in POWERS else any_power
    return Settings(tuple(PACKS), neutrals=theme in ("bear", "trader"), power=power)


def drafted(theme: str, settings: Settings, random: Random) -> Position:
    while True:
        setup = draft.new_setup(settings)
        for side in PLAYERS:
            # With every King on the e-file, the puzzles would all look alike.
            king = setup.piece_at(setup.king_of(side))
            back_rank = [each for each in home_squares(side, king.kind) if not own_rank(side, each)]
            draft.relocate(setup, side, king.square, random.choice(back_rank))
            shopper = Shopper(setup, side, MOST_UNSPENT)
            kinds = shopper.buy(_wanted(theme, random), usual_liking, random)
            setup = placing.place_once(setup, side, kinds, Strength(), random)
        if draft.why_unplayable(setup, BLACK) is None:
            return setup


def _wanted(theme: str, random: Random) -> list[Kind]:
    """The theme's pieces, Pawns, a Queen and other special kinds, as far as the points go."""
    stars = [_KINDS[key] for key in stars_of(theme) if key in _KINDS and key != PAWN.key]
    each = _THEME_PIECES - (len(stars) > 1)
    wanted = [kind for kind in stars for _ in range(1 if kind.unique or kind.large else each)]
    return wanted + [PAWN] * _PAWNS + [QUEEN] + random.sample(SPECIAL, _GUESTS)
