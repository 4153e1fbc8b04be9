"""What loading a file does to this device's games and profile. The preview is read off the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from parlour.chess.explain.story import count
from parlour.errors import IllegalAction
from parlour.tables.chess import armies, comparing, files, rooms
from parlour.tables.chess.arrivals import Admissions, Admitted
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import Profile
from parlour.tables.chess.sitting import Sitting
from parlour.tables.table import Replaced

ACTIONS_CHECKED: Final = 3000
"""Replaying them takes about a second, for which everyone on a server waits."""
_NO_GAME: Final = "The file holds no game, so yours stays open."


@dataclass(frozen=True, slots=True)
class Load:
    sitting: Sitting
    """The game to open."""
    profile: Profile
    """With every game parked."""
    replaced: Replaced | None
    changes: tuple[str, ...]
    arrived: tuple[Sitting, ...]
    """The file's games that are taken in."""

    def preview(self) -> tuple[str, ...]:
        return (*self.changes, *log_damage(self.arrived))


def plan(content: str, current: Sitting, profile: Profile) -> Load:
    """Changes nothing. Raises IllegalAction, naming the cause."""
    first, saved = files.read(content)
    own = rooms.park(profile, current)
    loaded, others, damage = _sound_parts(saved or Profile(preferences=own.preferences))
    admissions = Admissions(own.merged_with(loaded))
    admit = admissions.admit if saved else admissions.admit_alone
    opened = admit(first) if first and first.room else None
    admitted = [admit(game) for game in reversed(others) if game.room]

    offered = next((game for game in (first, *others) if game and game.room is None), None)
    solo, lost = _solo_games(offered, rooms.solo_game(own))
    merged = rooms.park(admissions.profile, solo) if solo else admissions.profile

    if opened:
        # Another of the file's rooms may have carried it on since.
        sitting = admissions.latest(opened.room)
    elif first and solo and not (current.room and comparing.is_empty(first)):
        sitting = first
    else:
        sitting = current
    arrived = [each.room for each in (opened, *admitted) if each and each.is_taken_in]
    lines = [
        _opening(sitting, current, opened) if first else _NO_GAME,
        *_on_the_solo_game(solo, sitting, lost),
        *_on_other_rooms(admitted),
        *_on_the_profile(own, merged),
        *damage,
    ]
    way_back = _way_back(own, merged, lost)
    return Load(sitting, merged, way_back, tuple(lines), tuple(filter(None, (solo, *arrived))))


def log_damage(games: Sequence[Sitting]) -> list[str]:
    """Names each game whose log doesn't replay, as far as the budget reaches."""
    lines, budget = [], ACTIONS_CHECKED
    for game in games:
        play, name = game.stage, rooms.title(game.room)
        if not isinstance(play, Play):
            continue
        if len(play.turns) > budget:
            lines.append(f"The log of {name} isn’t checked, as there are too many moves.")
            continue
        budget -= len(play.turns)
        try:
            play.history()
        except IllegalAction:
            lines.append(f"The log of {name} can’t be replayed: it has no undo or history.")
    return lines


def _solo_games(
    offered: Sitting | None, own: Sitting | None
) -> tuple[Sitting | None, Sitting | None]:
    """The file's game against the AI if it is taken, and this device's if that loses any of it."""
    if offered is None or own is None or comparing.is_empty(own):
        return offered, None
    if comparing.is_empty(offered):
        return None, None
    return offered, None if comparing.carries_on(offered, own) else own


def _sound_parts(saved: Profile) -> tuple[Profile, list[Sitting], list[str]]:
    """The profile, its games, and what is left out: one bad part mustn't cost a whole backup."""
    games = [(game.room, rooms.reopen(game)) for game in saved.parked]
    is_sound = {army: armies.is_sound(army.code) for army in saved.armies}
    sound = tuple(army for army in is_sound if is_sound[army])
    damaged = [
        *(rooms.title(code) for code, game in games if game is None),
        *(f"the army “{army.name}”" for army in is_sound if not is_sound[army]),
    ]
    lines = [f"Leaves out {name}, which is damaged." for name in damaged]
    return replace(saved, armies=sound), [game for _, game in games if game], lines


def _way_back(own: Profile, merged: Profile, lost: Sitting | None) -> Replaced | None:
    design = own.design if own.design != merged.design else None
    if design is None and lost is None:
        return None
    names = [rooms.describe(lost)] if lost else []
    names += [f"{'custom' if lost else 'Custom'} piece “{design.name}”"] if design else []
    is_game_alone = design is None and own.preferences == merged.preferences
    profile = None if is_game_alone else Profile(preferences=own.preferences, design=design)
    replaced = Replaced(" and ".join(names), files.write(lost, profile))
    return replaced if lost else replace(replaced, notice="Your earlier custom piece is kept.")


def _opening(sitting: Sitting, current: Sitting, opened: Admitted | None) -> str:
    if sitting is current:
        return "The file’s draft is empty, so your game stays open."
    line = f"Opens {rooms.title(sitting.room)}: {rooms.summary(sitting)}."
    if opened and opened.outcome == "older":
        return f"{line} The file’s copy is older, so yours is kept."
    if opened and opened.outcome == "empty":
        return f"{line} The file’s draft is empty, so yours is kept."
    if opened and opened.outcome == "renamed":
        return f"{line} That is a new code, since your room of the old one is different."
    return line


def _on_the_solo_game(solo: Sitting | None, opened: Sitting, lost: Sitting | None) -> list[str]:
    lines = []
    if solo and solo is not opened and not comparing.is_empty(solo):
        lines.append(f"Brings {rooms.title(None)}: {rooms.summary(solo)}.")
    if lost:
        lines.append("It takes the place of your game against the AI, which Undo brings back.")
    return lines


def _on_other_rooms(admitted: list[Admitted]) -> list[str]:
    counts = Counter(each.outcome for each in admitted)
    lines = (
        (counts["added"] + counts["renamed"], "Brings {}."),
        (counts["updated"], "Brings {} up to date."),
        (counts["older"], "Keeps your newer copy of {}."),
    )
    return [line.format(count(number, "other room")) for number, line in lines if number]


def _on_the_profile(own: Profile, merged: Profile) -> list[str]:
    lines = []
    if earned := len(set(merged.achievements).difference(own.achievements)):
        lines.append(f"Adds {count(earned, 'achievement')}. You keep every one that you have.")
    if any(tally != own.tally(tally.level) for tally in merged.tallies):
        lines.append("Adds to your wins, draws and losses.")
    if added := len(merged.armies) - len(own.armies):
        lines.append(f"Adds {added} saved {'army' if added == 1 else 'armies'}.")
    if merged.design is not None and merged.design != own.design:
        old = f", in place of “{own.design.name}”, which Undo brings back" if own.design else ""
        lines.append(f"Sets your custom piece to “{merged.design.name}”{old}.")
    if merged.preferences != own.preferences:
        lines.append("Takes on the file’s settings.")
    return lines
