"""Turns a chess record of format 1 into one of today's format."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from parlour.chess.ai.levels import Level
from parlour.chess.core.endings import NO_MATE_LEFT, Result, result_of, was_drawn_in_first_edition
from parlour.chess.core.squares import PLAYER_NAMES, PlayerName
from parlour.chess.formats import state
from parlour.chess.formats.state import PositionState
from parlour.chess.pieces import DEFAULT_PACKS
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Rival, Settings, rulebook_for
from parlour.errors import InvalidData
from parlour.tables import codec
from parlour.tables.chess.saved import InDraft, InPlay, LogEntry, Opening, Snapshot
from parlour.tables.chess.scenario import Scenario
from parlour.tables.clocks import Clock
from parlour.tables.codec import Data, Json, Tagged
from parlour.tables.records import FORMAT, Record
from parlour.tables.seats import Aids, Seat
from parlour.text import Message


class _Settings(Data, frozen=True):
    packs: tuple[str, ...] = DEFAULT_PACKS
    bans: tuple[str, ...] = ()
    neutrals: bool = False
    power: str | None = None
    custom: Design | None = None
    locked: tuple[str, ...] = ()
    hotseat: bool = False
    rival: Rival | None = None


class _Match(Data, frozen=True):
    position: dict[str, Json]
    seen: tuple[str, ...]
    """The digest of the position at the start of each turn so far."""
    draws: int
    edition: int = 1


class _InDraft(Tagged, frozen=True, tag="in-draft"):
    setup: dict[str, Json]


class _InPlay(Tagged, frozen=True, tag="in-play"):
    match: _Match
    verdict: Result | None
    level: Level | None


class _Snapshot(Data, frozen=True):
    settings: _Settings
    room: str | None
    clock: Clock | None
    stage: _InDraft | _InPlay


class _Opening(Tagged, frozen=True, tag="opening"):
    match: _Match


class _Turn(Tagged, frozen=True, tag="turn"):
    side: PlayerName
    action: str
    luck: tuple[str, ...]
    story: tuple[str, ...]
    squares: tuple[str, ...]
    time_left: tuple[int, int] | None


class _Record(Data, frozen=True):
    format: Literal[1]
    game: str
    rules: int
    seed: str
    snapshot: _Snapshot
    log: list[_Opening | _Turn]


def from_format_1(data: Json) -> Json:
    old = codec.convert(data, _Record, "record")
    scenario, stage = _scenario(old.snapshot), old.snapshot.stage
    phase: InDraft | InPlay
    if isinstance(stage, _InDraft):
        phase, log = InDraft(_position(stage.setup)), []
    else:
        position = _position(stage.match.position)
        result = stage.verdict or _first_edition_draw(stage.match, position, scenario.settings)
        phase, log = InPlay(position, result, stage.level), list(_log(old.log, stage.match.seen))
    snapshot = Snapshot(phase, old.snapshot.clock)
    return msgspec.to_builtins(
        Record(FORMAT, old.game, old.rules, old.seed, scenario, snapshot, log)
    )


def _scenario(old: _Snapshot) -> Scenario:
    """A game with a room's code was between two people. Any other was White's against the AI."""
    fields = msgspec.structs.asdict(old.settings)
    if fields.pop("hotseat") != (old.room is not None):
        raise InvalidData(Message("record-code-without-two-people"))
    if old.room is None:
        level = old.stage.level if isinstance(old.stage, _InPlay) else None
        black, aids = Seat("black", bot=level or "normal"), Aids(undo=True, hints=True, pause=True)
    else:
        black, aids = Seat("black"), Aids(pause=True)
    settings = Settings(**fields, owners=PLAYER_NAMES[:1] if black.bot else PLAYER_NAMES)
    return Scenario(
        (Seat("white"), black), aids, settings, old.clock.control if old.clock else None
    )


def _position(old: dict[str, Json]) -> PositionState:
    """The Cannibal's `lunches` became the `counter` that any kind may have."""
    pieces = []
    for piece in codec.convert(old.get("pieces"), list[dict[str, Json]], "position"):
        status = codec.convert(piece.get("status"), dict[str, Json], "position")
        renamed = {"counter" if name == "lunches" else name: each for name, each in status.items()}
        pieces.append({**piece, "status": renamed})
    return codec.convert({**old, "pieces": pieces}, PositionState, "position")


def _first_edition_draw(old: _Match, saved: PositionState, settings: Settings) -> Result | None:
    """A game that the first edition of the rules ended stays over."""
    if old.edition != 1:
        return None
    position = state.restore(saved, rulebook_for(settings))
    is_drawn = was_drawn_in_first_edition(position) and result_of(position) is None
    return NO_MATE_LEFT if is_drawn else None


def _log(old: list[_Opening | _Turn], seen: tuple[str, ...]) -> Iterator[Opening | LogEntry]:
    """Deals the digests out: one to the opening, and one to the last action of each turn."""
    if not seen:
        raise InvalidData(Message("record-no-first-position"))
    digests = iter(seen[1:])
    for entry, following in zip(old, [*old[1:], None], strict=False):
        if isinstance(entry, _Opening):
            yield Opening(_position(entry.match.position), seen[0])
            continue
        has_follow_up = isinstance(following, _Turn) and following.side == entry.side
        digest = None if has_follow_up else next(digests, None)
        story = tuple(Message("log-verbatim", text=sentence) for sentence in entry.story)
        yield LogEntry(
            entry.side, entry.action, entry.luck, digest, story, entry.squares, entry.time_left
        )
