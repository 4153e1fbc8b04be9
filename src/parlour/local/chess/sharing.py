"""A game's settings hold its player's custom piece and locks. Those stay on their device."""

from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from parlour.chess import pricing
from parlour.chess.core.squares import PLAYER_NAMES
from parlour.chess.pieces import custom
from parlour.chess.settings import Settings
from parlour.errors import ParlourError
from parlour.local.chess import scenarios
from parlour.local.chess.profile import Preferences, Profile
from parlour.tables.chess.game_links import public_settings
from parlour.tables.chess.table import ChessTable


def for_others(table: ChessTable) -> ChessTable:
    """A copy with no locks, and with a custom piece only if it has been drafted or bought."""
    shared = with_settings(table, public_settings(table.scenario.settings, chosen_kinds(table)))
    if shared.history is None:
        # The steps for Undo may hold the locks and the custom piece.
        phase = shared.drafting()
        phase.steps, phase.hidden = (), phase.hidden and structs.replace(phase.hidden, steps=())
    scenarios.set_level(shared, Preferences())
    return shared


def for_this_device(table: ChessTable, profile: Profile) -> ChessTable:
    """A copy with the profile's locks and, in a draft, its custom piece. What is drafted stays."""
    settings, chosen = table.scenario.settings, chosen_kinds(table)
    locked = tuple(key for key in profile.locks if key not in chosen)
    is_kept = table.phase.is_design_fixed or custom.KEY in chosen
    design = settings.custom if is_kept else profile.design
    return with_settings(table, pricing.with_design(replace(settings, locked=locked), design))


def with_settings(table: ChessTable, settings: Settings) -> ChessTable:
    """A copy. It keeps its own settings if these would cost it a piece or end it."""
    with suppress(ParlourError):
        # A purchase may be the only way out of check, so what the Shop offers can decide a game.
        if (changed := table.with_settings(settings)).result == table.result:
            return changed
    return table.with_settings(table.scenario.settings)


def chosen_kinds(table: ChessTable) -> set[str]:
    """The keys of the kinds that people, as against the AI, have drafted or bought."""
    people = [PLAYER_NAMES[side] for side in table.scenario.people]
    standing = [piece.state() for piece in table.position.all_pieces()]
    if table.history is None:
        # Black's army from the last game is off the board while White drafts.
        waiting, hidden = table.drafting().waiting_army, table.drafting().hidden
        keys = {key for key, _ in waiting.pieces} if waiting else set()
        standing += hidden.position.pieces if hidden else ()
        return keys | {piece.kind for piece in standing if piece.side in people}
    opening, entries = table.history.opening.position, table.history.entries
    drafted = {piece.kind for piece in opening.pieces if piece.side in people}
    actions = (entry.action.partition("@") for entry in entries if entry.side in people)
    bought = {kind for kind, is_purchase, _ in actions if is_purchase}
    # A damaged log may not name a custom piece that is on the board.
    return drafted | bought | {piece.kind for piece in standing if piece.kind in custom.KEYS}
