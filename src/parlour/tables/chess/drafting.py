"""The commands that shape a draft and its settings."""

import reprlib
from dataclasses import replace
from random import Random
from typing import Final

from parlour.chess import draft
from parlour.chess.ai.army import random_army
from parlour.chess.core.position import Position
from parlour.chess.core.squares import SQUARE_NAMES, WHITE, Square
from parlour.chess.pieces import custom
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.errors import IllegalAction
from parlour.tables.chess import armies, design_codes
from parlour.tables.chess import commands as do
from parlour.tables.chess.achievements import ACHIEVEMENTS
from parlour.tables.chess.news import Event, Remarked
from parlour.tables.chess.play import Play
from parlour.tables.chess.sitting import Sitting
from parlour.tables.clocks import Clock
from parlour.tables.table import Seeds

_RANDOM_TRIES: Final = 20


def handle(sitting: Sitting, command: do.DraftCommand, seeds: Seeds) -> list[Event]:
    setup = sitting.own_draft()
    side = setup.turn
    match command:
        case do.Place():
            _place(sitting, command.kind, _square(command.square))
        case do.Erase():
            draft.erase(setup, side, _square(command.square))
        case do.Relocate():
            draft.relocate(setup, side, _square(command.origin), _square(command.target))
        case do.ResetSetup():
            draft.clear(setup, side)
        case do.RandomArmy():
            sitting.stage = _random_army(setup, Random(seeds()))
        case do.LoadArmy():
            return load_army(sitting, command.code)
        case do.RestoreDraft():
            return _restore(sitting, command)
        case _:
            return _configure(sitting, command)
    return []


def refit(sitting: Sitting, settings: Settings) -> list[Event]:
    """Change a draft's settings, and say which pieces that took off the board."""
    before = sitting.position
    sitting.change_settings(settings)
    names = [
        piece.kind.name
        for piece in before.all_pieces()
        if draft.is_drafted(before, piece) and sitting.position.find(piece.id) is None
    ]
    return [Remarked(f"Removed and refunded: {', '.join(names)}.")] if names else []


def _square(name: str) -> Square:
    if name not in SQUARE_NAMES:
        raise IllegalAction(f"{reprlib.repr(name)} is not a square: they run from a1 to h8.")
    return SQUARE_NAMES.index(name)


def _place(sitting: Sitting, key: str, square: Square) -> None:
    setup = sitting.own_draft()
    kind = setup.rulebook.kinds.get(key)
    if kind is None:
        raise IllegalAction(f"There is no piece called {reprlib.repr(key)}.")
    for achievement in ACHIEVEMENTS:
        if achievement.unlocks is kind and key in sitting.settings.locked:
            raise IllegalAction(f"The {kind.name} is locked. To unlock it: {achievement.task}")
    draft.place(setup, setup.turn, kind, square)


def _random_army(setup: Position, random: Random) -> Position:
    empty = setup.copy()
    draft.clear(empty, setup.turn)
    for _ in range(_RANDOM_TRIES):
        army = random_army(empty, setup.turn, random)
        if draft.why_not_done(army, setup.turn) is None:
            break
    return army


def load_army(sitting: Sitting, code: str) -> list[Event]:
    """It first brings in the army's custom piece and, for White, the packs that it needs."""
    army, settings = armies.parse(code), sitting.settings
    events: list[Event] = []
    missing = sorted(armies.packs_for(army).difference(settings.packs))
    if missing and sitting.turn == WHITE:
        sitting.change_settings(replace(settings, packs=(*settings.packs, *missing)))
        events.append(Remarked(f"Packs turned on for this army: {', '.join(missing).title()}."))
    if army.design and offer_design(sitting, army.design):
        events.append(Remarked(f"This army brings its own piece, {army.design.name}."))
    return events + deploy_army(sitting, code)


def deploy_army(sitting: Sitting, code: str) -> list[Event]:
    army = armies.parse(code)
    left_out = armies.deploy(sitting.own_draft(), sitting.turn, army, sitting.settings)
    return [Remarked(f"Left out: {', '.join(left_out)}.")] if left_out else []


def is_design_fixed(sitting: Sitting) -> bool:
    """Whether it is too late to change the game's custom piece."""
    if isinstance(sitting.stage, Play):
        return True
    if sitting.turn == WHITE:
        return False
    # In a game from an online room, it is White's alone.
    whites = (piece.kind.key for piece in sitting.stage.army(WHITE))
    return sitting.settings.rival is not None or custom.KEY in whites


def is_design_drafted(sitting: Sitting) -> bool:
    return any(piece.kind.key == custom.KEY for piece in sitting.position.all_pieces())


def offer_design(sitting: Sitting, design: Design | None) -> bool:
    """Make it the game's custom piece, if it isn't too late. Returns whether that is a change."""
    if design is not None and (flaw := custom.why_unplayable(design)):
        raise IllegalAction(flaw)
    if is_design_fixed(sitting) or design_codes.is_same(design, sitting.settings.custom):
        return False
    sitting.change_settings(replace(sitting.settings, custom=design))
    return True


def _restore(sitting: Sitting, earlier: do.RestoreDraft) -> list[Event]:
    restored = replace(sitting, stage=sitting.own_draft().copy())
    if sitting.turn == WHITE:
        restored.change_settings(replace(sitting.settings, packs=earlier.packs, bans=earlier.bans))
    offer_design(restored, earlier.design)
    events = deploy_army(restored, earlier.army)
    sitting.settings, sitting.stage = restored.settings, restored.stage
    return events


def _configure(
    sitting: Sitting, command: do.SetPack | do.SetBan | do.SetNeutrals | do.SetPower | do.SetClock
) -> list[Event]:
    if sitting.turn != WHITE:
        raise IllegalAction("The settings are fixed once White has drafted.")
    settings = sitting.settings
    match command:
        case do.SetPack():
            settings = replace(
                settings, packs=_toggled(settings.packs, command.pack, command.is_on)
            )
        case do.SetBan():
            bans = _toggled(settings.bans, command.kind, command.is_banned)
            settings = replace(settings, bans=bans)
        case do.SetNeutrals():
            settings = replace(settings, neutrals=command.is_on)
        case do.SetPower():
            settings = replace(settings, power=command.power)
        case do.SetClock():
            try:
                sitting.clock = None if command.control is None else Clock.set_to(command.control)
            except ValueError as error:
                raise IllegalAction(str(error)) from None
    return refit(sitting, settings)


def _toggled(names: tuple[str, ...], name: str, is_in: bool) -> tuple[str, ...]:
    others = tuple(each for each in names if each != name)
    return (*others, name) if is_in else others
