"""What a room remembers: a score for each player, and its past games.

The score is in the room's head. The games are stored apart, and read only when someone asks.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from msgspec.structs import replace

from parlour.errors import IllegalAction
from parlour.names import likeness
from parlour.protocol.rooms import Score
from parlour.rooms.members import MOST_MEMBERS, Members
from parlour.rooms.saved import HistoryState, PastGame
from parlour.tables import codec
from parlour.tables.seats import Seat
from parlour.tables.table import PlayerResult, Table, Verdict

MOST_GAMES: Final = 1_000
"""Older ones are deleted. They stay in the score."""
MOST_SCORES: Final = 2 * MOST_MEMBERS


class GameToSave(NamedTuple):
    number: int
    """From 1. It replaces any game that is stored under it."""
    result: str
    link: str | None
    """None if the game is too long for one, or is still being played for second place."""


class RoomHistory:
    def __init__(self, state: HistoryState) -> None:
        self.state = state
        self.unsaved: GameToSave | None = None
        """For whoever saves the step to take."""

    @property
    def standings(self) -> tuple[Score, ...]:
        """By points, and then by fewest games."""
        scores = self.state.scores
        return tuple(sorted(scores, key=lambda each: (-2 * each.wins - each.draws, each.games)))

    def begin_game(self, seats: Sequence[Seat]) -> None:
        starters = tuple(seat for seat in seats if seat.member is not None)
        members = tuple(seat.member for seat in starters if seat.member is not None)
        self.state = replace(
            self.state, scored_game=None, is_stored=False, starters=starters, yet_to_move=members
        )

    def note_move(self, member: int) -> None:
        if member in self.state.yet_to_move:
            others = tuple(each for each in self.state.yet_to_move if each != member)
            self.state = replace(self.state, yet_to_move=others)

    def note_play(self, now: int) -> None:
        if self.state.games:
            self.state = replace(self.state, played_at=now)

    def note_result(self, table: Table, members: Members, now: int, is_final: bool) -> None:
        """Scores a game once it is decided. Its link holds the seed, so that waits for its end."""
        is_new = self.state.scored_game is None
        if is_new and (verdict := table.verdict()):
            self._score(table, verdict, now)
            self.follow_names(members)
        if (game := self.state.scored_game) and (is_new or is_final):
            link = _link_of(table) if is_final else None
            self.unsaved = GameToSave(self.state.games, codec.encode(game), link)
            self.state = replace(self.state, is_stored=is_final)

    def follow_names(self, members: Members) -> None:
        """A score follows its member. One whose member was removed waits for their name."""
        scored = {score.member for score in self.state.scores}
        newcomers = {likeness(each.name): each for each in members.all if each.id not in scored}
        scores = []
        for score in self.state.scores:
            owner = members.find(score.member) or newcomers.pop(likeness(score.name), None)
            scores.append(replace(score, member=owner.id, name=owner.name) if owner else score)
        self.state = replace(self.state, scores=tuple(scores))

    def _score(self, table: Table, verdict: Verdict, now: int) -> None:
        """A game counts for those who began it and acted in it, if there are two."""
        state = self.state
        seats = table.seats if state.starters is None else state.starters
        people = {seat.member: seat for seat in seats if seat.member is not None}
        people = {id: seat for id, seat in people.items() if id not in state.yet_to_move}
        outcomes = {id: verdict.result_for(seat.colour) for id, seat in people.items()}
        outcomes = outcomes if len(outcomes) > 1 else {}
        scores = {score.member: score for score in state.scores}
        for id, outcome in outcomes.items():
            # Those who played last come last, and so are the last to be dropped.
            scores[id] = _with(scores.pop(id, Score(id, people[id].name)), outcome)
        self.state = replace(
            state,
            games=state.games + 1,
            scores=tuple(scores.values())[-MOST_SCORES:],
            played_at=now,
            scored_game=PastGame(verdict.id, verdict.summary, tuple(outcomes.items())),
        )


def _with(score: Score, outcome: PlayerResult) -> Score:
    wins, draws = score.wins + (outcome == "win"), score.draws + (outcome == "draw")
    return replace(score, games=score.games + 1, wins=wins, draws=draws)


def _link_of(table: Table) -> str | None:
    with suppress(IllegalAction):
        return table.link()
    return None
