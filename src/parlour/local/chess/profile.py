"""What outlasts a game: preferences, achievements, results, progress, armies and custom piece."""

import re
from collections.abc import Iterable
from typing import Annotated, Final, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from parlour.chess.ai.levels import STRENGTHS
from parlour.chess.ai.skills import HARD_SKILL, SKILLS
from parlour.chess.formats import armies as army_codes
from parlour.chess.pieces.custom import Design
from parlour.errors import IllegalAction
from parlour.local import limits
from parlour.local.chess.achievements import ACHIEVEMENTS
from parlour.local.chess.milestones import MILESTONES
from parlour.local.chess.progress import Progress
from parlour.local.chess.results import Results
from parlour.local.online_results import OnlineResults
from parlour.local.sound import USUAL_VOLUME, Volume
from parlour.names import is_blank, printable, tidy_name
from parlour.tables import codec
from parlour.tables.chess.opponents import Opponent
from parlour.tables.codec import Data
from parlour.tables.records import FORMAT
from parlour.text import Message

MOST_ARMIES: Final = 50
"""That a player can save. Loading files may add more, until the profile is full."""
ARMY_NAME_LENGTH: Final = 40

_LONGEST_LOADED_NAME: Final = 100
"""A merge adds a number to a name."""
_NUMBERING_BACKWARD: Final = re.compile(r"(\)\d+\( )+")
"""The " (2)" at the end of a name. A search forward would start afresh at every bracket."""


class Preferences(Data, frozen=True):
    level: Opponent = "normal"
    sound: bool = True
    display: Literal["fill", "16:9", "4:3"] = "fill"
    flip: bool = False
    """Whether the board of a game for two turns to face the side to move."""
    strength: Annotated[int, Meta(ge=STRENGTHS[0], le=STRENGTHS[-1])] = STRENGTHS[-1]
    """Expert's."""
    side: Literal["white", "black", "random"] = "white"
    """The player's, against the AI."""
    skill: Annotated[int, Meta(ge=SKILLS[0], le=SKILLS[-1])] = (SKILLS[0] + HARD_SKILL) // 2
    """The AI's, while the level is "skill"."""
    volume: Volume = USUAL_VOLUME
    vibration: bool = True
    threats: bool = False


class SavedArmy(Data, frozen=True):
    name: str
    code: str

    @property
    def is_sound(self) -> bool:
        return len(self.code) <= army_codes.LONGEST_CODE and army_codes.is_sound(self.code)


class Profile(Data, frozen=True):
    format: int = FORMAT
    preferences: Preferences = Preferences()
    achievements: tuple[str, ...] = ()
    results: Results = Results()
    armies: tuple[SavedArmy, ...] = ()
    design: Design | None = None
    progress: Progress = Progress()

    @property
    def locks(self) -> dict[str, Message]:
        """How to unlock each kind that is still locked, by its key."""
        unearned = (each for each in ACHIEVEMENTS if each.key not in self.achievements)
        return {each.unlocks.key: each.task for each in unearned if each.unlocks}

    @property
    def size(self) -> int:
        """Of the parts that grow."""
        return self.results.size + self.progress.size + codec.size(self.armies)

    def with_results(self, results: Results) -> Self:
        """A profile that has no room for them stays as it is."""
        if results is self.results:
            return self
        changed = replace(self, results=results)
        return self if limits.is_outgrown(self.size, changed.size) else changed

    def with_online(self, added: OnlineResults) -> Self:
        """Raises IllegalAction if there is no room for them."""
        return self._checked(replace(self, results=self.results.with_online(added)))

    def with_progress(self, progress: Progress) -> Self:
        """With the achievements that it earns. A profile that has no room stays as it is."""
        if progress is self.progress:
            return self
        changed = replace(self, progress=progress)._with_milestones()
        return self if limits.is_outgrown(self.size, changed.size) else changed

    def with_army(self, typed_name: str, code: str) -> Self:
        name = tidy_name(typed_name, ARMY_NAME_LENGTH)
        if not name:
            raise IllegalAction(Message("saved-army-unnamed"))
        if any(army.name == name for army in self.armies):
            raise IllegalAction(Message("saved-army-name-taken", name=name))
        if len(self.armies) >= MOST_ARMIES:
            raise IllegalAction(Message("saved-armies-full", limit=MOST_ARMIES))
        return self._checked(replace(self, armies=(*self.armies, SavedArmy(name, code))))

    def without_army(self, name: str) -> Self:
        if all(army.name != name for army in self.armies):
            raise IllegalAction(Message("saved-army-missing"))
        return replace(self, armies=tuple(army for army in self.armies if army.name != name))

    def with_army_back(self, army: SavedArmy) -> Self:
        """A merge may have left it past the limits that `with_army` holds to."""
        if not army.is_sound:
            raise IllegalAction(Message("saved-army-damaged"))
        return self._checked(replace(self, armies=_numbered_into(self.armies, [_tidied(army)])))

    def merged_with(self, loaded: Self) -> Self:
        """Takes a file's preferences and custom piece, and loses no unlock, result or army.

        Raises IllegalAction, naming the cause, if the two together are too large to store.
        """
        # An earlier merge may have numbered an army's name, on either device.
        known = {(_unnumbered(army.name), army.code) for army in map(_tidied, self.armies)}
        arrivals = map(_tidied, loaded.armies)
        new = (army for army in arrivals if (_unnumbered(army.name), army.code) not in known)
        keys = {each.key for each in ACHIEVEMENTS}
        earned = (key for key in loaded.achievements if key in keys)
        merged = replace(
            self,
            preferences=loaded.preferences,
            achievements=tuple(dict.fromkeys((*self.achievements, *earned))),
            results=self.results.merged_with(loaded.results),
            armies=_numbered_into(self.armies, new),
            design=loaded.design or self.design,
            progress=self.progress.merged_with(loaded.progress.without_finished(self.results.best)),
        )
        return self._checked(merged._with_milestones())

    def _with_milestones(self) -> Self:
        unearned = (key for key in MILESTONES if key not in self.achievements)
        reached = tuple(key for key in unearned if MILESTONES[key](self.progress))
        return replace(self, achievements=(*self.achievements, *reached))

    def _checked(self, changed: Self) -> Self:
        refuse_if_outgrown(self.size, changed.size)
        return changed


def refuse_if_outgrown(size_before: int, size_after: int) -> None:
    if limits.is_outgrown(size_before, size_after):
        raise IllegalAction(Message("profile-too-large", kilobytes=limits.LARGEST_PROFILE // 1000))


def _tidied(army: SavedArmy) -> SavedArmy:
    """A bad name in a file is mended, since it mustn't cost the army."""
    name = printable(" ".join(army.name[:_LONGEST_LOADED_NAME].split()))
    name = name[:_LONGEST_LOADED_NAME].rstrip()
    return SavedArmy("Army" if is_blank(name) else name, army.code)


def _unnumbered(name: str) -> str:
    numbering = _NUMBERING_BACKWARD.match(name[::-1])
    return name[: -numbering.end()] if numbering else name


def _numbered_into(
    armies: tuple[SavedArmy, ...], arrivals: Iterable[SavedArmy]
) -> tuple[SavedArmy, ...]:
    """An army whose name is taken by a different one gets a number."""
    joined, held, taken = list(armies), set(armies), {army.name for army in armies}
    last_number: dict[str, int] = {}
    for army in arrivals:
        if army in held:
            continue
        name, stem = army.name, _unnumbered(army.name)
        while name in taken:
            last_number[stem] = last_number.get(stem, 1) + 1
            name = f"{stem} ({last_number[stem]})"
        joined.append(SavedArmy(name, army.code))
        held.update((army, joined[-1]))
        taken.add(name)
    return tuple(joined)
