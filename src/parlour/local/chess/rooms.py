"""Hotseat rooms: their codes, their state as text, and the games that wait while one is open."""

import base64
import binascii
import re
import zlib
from dataclasses import replace
from typing import Final

from parlour import chance
from parlour.chess.core.squares import PLAYER_NAMES
from parlour.chess.explain import story
from parlour.errors import IllegalAction
from parlour.tables import codec
from parlour.tables.chess.play import Play
from parlour.tables.chess.profile import ParkedGame, Profile
from parlour.tables.chess.saved import CODE_LENGTH, RECORD, ROOM_CODE
from parlour.tables.chess.sitting import Sitting

MOST_ROOMS: Final = 20
LARGEST_STATE: Final = 2_000_000
"""In bytes, once unpacked."""

_LETTERS: Final = "ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without I, L and O, which are misread."""
_TEXT: Final = re.compile(r"PDC(\d{1,3}):([A-Za-z0-9+/=]*)")
_TEXT_VERSION: Final = 1


def new_code(seed: int, profile: Profile) -> str:
    attempt = 0
    while True:
        draws = range(attempt * CODE_LENGTH, (attempt + 1) * CODE_LENGTH)
        code = "".join(_LETTERS[chance.draw(seed, "room", n, len(_LETTERS))] for n in draws)
        if find(profile, code) is None:
            return code
        attempt += 1


def tidy(typed: str) -> str:
    """A code as it is stored, from one typed in any case and with any spaces or dashes."""
    code = re.sub(r"[\s\-\u200b\ufeff]", "", typed).upper()
    if not ROOM_CODE.fullmatch(code):
        raise IllegalAction(f"A room code is {CODE_LENGTH} letters.")
    return code


def as_text(sitting: Sitting) -> str:
    packed = zlib.compress(codec.dump(RECORD.write(sitting.record())).encode())
    return f"PDC{_TEXT_VERSION}:{base64.b64encode(packed).decode()}."


def from_text(text: str) -> Sitting:
    """Forgives line breaks, spaces, a mail's quote marks, and words before and after."""
    found = _TEXT.search(re.sub(r"[\s>\u200b\u00ad\ufeff]", "", text))
    if found is None:
        raise IllegalAction("That isn’t a copied game: one starts with “PDC1:”.")
    if int(found[1]) > _TEXT_VERSION:
        raise IllegalAction("That game was copied from a newer version of Parlour.")
    try:
        return Sitting.restore(RECORD.read(codec.parse(_unpacked(found[2]))))
    except ValueError as error:
        raise IllegalAction(f"That game can’t be opened: {codec.as_clause(error)}") from None


def from_room_text(text: str) -> Sitting:
    sitting = from_text(text)
    if sitting.room is None:
        raise IllegalAction("That is a game against the AI, not a room’s.")
    return sitting


def reopen(game: ParkedGame) -> Sitting | None:
    """None if it can't be read, which must not stand in the way of the other games."""
    try:
        return from_text(game.text)
    except IllegalAction:
        return None


def summary(sitting: Sitting) -> str:
    side = PLAYER_NAMES[sitting.turn].title()
    if not isinstance(sitting.stage, Play):
        return f"{side} is drafting"
    if result := sitting.stage.result:
        return story.ending(result)[0]
    return f"{side} to move, after {story.count(len(sitting.stage.turns), 'action')}"


def title(room: str | None) -> str:
    return "a game against the AI" if room is None else f"room {room}"


def describe(sitting: Sitting) -> str:
    """As a line of a list."""
    name = title(sitting.room).removeprefix("a ")
    return f"{name[0].upper()}{name[1:]} ({summary(sitting)})"


def find(profile: Profile, room: str | None) -> ParkedGame | None:
    return next((game for game in profile.parked if game.room == room), None)


def solo_game(profile: Profile) -> Sitting | None:
    """The game against the AI, if it is parked and can be read."""
    parked = find(profile, None)
    return None if parked is None else reopen(parked)


def named(profile: Profile, typed: str) -> ParkedGame:
    if game := find(profile, tidy(typed)):
        return game
    raise IllegalAction(
        f"There is no room {tidy(typed)} on this device. To go on with a game from another "
        "device, copy its state there and paste it here."
    )


def park(profile: Profile, sitting: Sitting) -> Profile:
    game = ParkedGame(sitting.room, summary(sitting), as_text(sitting))
    if find(profile, game.room) is None:
        return replace(profile, parked=(game, *profile.parked))
    parked = tuple(game if each.room == game.room else each for each in profile.parked)
    return replace(profile, parked=parked)


def without(profile: Profile, room: str | None) -> Profile:
    return replace(profile, parked=tuple(game for game in profile.parked if game.room != room))


def refuse_if_full(profile: Profile) -> None:
    """For a profile in which every room is parked."""
    if sum(game.room is not None for game in profile.parked) >= MOST_ROOMS:
        raise IllegalAction(f"This device can keep {MOST_ROOMS} rooms. Delete one to make room.")


def _unpacked(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        whole = packed.rstrip("=")
        data = inflater.decompress(base64.b64decode(f"{whole}=="), LARGEST_STATE)
    except (binascii.Error, zlib.error):
        raise ValueError("Its text is damaged or cut short.") from None
    if inflater.unconsumed_tail:
        raise ValueError(f"It is larger than {LARGEST_STATE // 1_000_000} MB.")
    if not inflater.eof:
        raise ValueError("Its text is cut short.")
    return data.decode()
