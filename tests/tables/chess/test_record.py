"""Whatever a table saves opens again as it was, and what no table could have saved is refused."""

from contextlib import suppress
from random import Random

import pytest

from parlour.chess.core.squares import PLAYER_NAMES, SQUARE_NAMES
from parlour.chess.pieces import DRAFTABLE, PACKS
from parlour.chess.pieces.powers import POWERS
from parlour.errors import IllegalAction, ParlourError
from parlour.tables.chess import commands as do
from parlour.tables.clocks import TimeControl
from tests.samples import sample_json
from tests.tables.chess.helpers import (
    AS_BLACK,
    AS_WHITE,
    MEMBERS,
    ONE_DEVICE,
    army,
    drafting,
    layout,
    offered,
    own_view,
    reopened,
    said,
    seat_of,
    status,
    stored,
    tell,
)

DRAFT, PLAY = "chess-2-draft.record.json", "chess-2-play.record.json"


def holds(new, old):
    """Whether `new` has all of `old`. It may have gained fields."""
    if type(old) is dict:
        return all(key in new and holds(new[key], old[key]) for key in old)
    if type(old) is list:
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("name", [DRAFT, PLAY])
def test_a_record_of_format_2_opens_whole(name):
    assert holds(stored(reopened(sample_json(name))), sample_json(name))


def test_a_saved_draft_against_a_fixed_army_goes_on():
    table = reopened(sample_json(DRAFT))
    tell(table, do.Done(is_confirmed=True))
    assert (table.view().phase, table.view().goal.turns_left) == ("play", 20)


def test_a_saved_game_as_black_is_read_and_undone():
    table = reopened(sample_json(PLAY))
    assert status(table) == "Follow-up: the Ninja may act again, or you can end the turn."
    assert said(table.history.entries[0].story)[0] == (
        "White's Shapeshifter on a1 captures Black's Pawn on a2."
    )
    tell(table, do.Undo())
    assert "white pawn f6" in layout(table)


@pytest.mark.parametrize(
    ("name", "path", "value", "words"),
    [
        (DRAFT, "snapshot phase position points", [43, 43], "its settings don't allow"),
        (DRAFT, "snapshot phase position turn", "black", "its settings don't allow"),
        (DRAFT, "scenario goal turns", 0, r"\$\.scenario\.goal\.turns"),
        (DRAFT, "scenario seats", [], "two seats"),
        (PLAY, "scenario time_control", None, "out of range"),
        (PLAY, "scenario time_control seconds", 1, "from 10 seconds"),
        (PLAY, "snapshot clock left", [5, -1], "out of range"),
        (PLAY, "snapshot phase result", {"winner": None, "reason": "resignation"}, "result"),
        (PLAY, "snapshot phase result", {"winner": "white", "reason": "stalemate"}, "result"),
        (PLAY, "log", [], "one opening position"),
        (PLAY, "rules", 2, "newer version"),
    ],
)
def test_a_record_that_no_table_could_have_saved_is_refused(name, path, value, words):
    holder = record = sample_json(name)
    *parents, field = path.split()
    for parent in parents:
        holder = holder[parent]
    holder[field] = value
    with pytest.raises(ParlourError, match=words):
        reopened(record)


def random_command(rng, table):
    """Mostly one that suits the phase."""
    if offered(table) and rng.random() < 0.7:
        return do.Act(rng.choice(offered(table)), is_confirmed=rng.random() < 0.7)
    kind, square, is_on = rng.choice(DRAFTABLE).key, rng.choice(SQUARE_NAMES), rng.random() < 0.7
    if (table.history is None) == (rng.random() < 0.9):
        return rng.choice(
            (
                *[do.Done(is_confirmed=True), do.RandomArmy(), do.Place(kind, square)] * 2,
                do.Erase(square),
                do.LoadArmy(f"{kind}:a1,{army(table)}"),
                do.SetPack(rng.choice([*PACKS]), is_on),
                do.SetBan(kind, is_on),
                do.SetNeutrals(is_on),
                do.SetPower(rng.choice([*POWERS])),
                do.SetClock(TimeControl(rng.randint(0, 60), 1)),
            )
        )
    others = (do.Undo(), do.OfferDraw(), do.DeclineDraw(), do.Act("end"), do.Act(f"e2{square}"))
    return rng.choice((*others, do.Pause(not is_on), do.Pause(False)))


def outcome(table, seat, command):
    """The events, or the refusal. Any other error fails the test."""
    before = table.record()
    try:
        return table.handle(seat, command)
    except IllegalAction as error:
        assert table.record() == before, command
        return str(error)


@pytest.mark.parametrize(
    ("seed", "seats"), list(enumerate([AS_WHITE, AS_BLACK, ONE_DEVICE, MEMBERS]))
)
def test_any_command_is_done_or_refused_cleanly_and_a_reopened_table_keeps_in_step(seed, seats):
    rng, table, twin = Random(seed), drafting(seats, seed), drafting(seats, seed)
    for now in range(0, 40_000, 500):
        if rng.random() < 0.3:
            twin = reopened(stored(table))
            assert (twin.view(), own_view(twin)) == (table.view(), own_view(table))
        for each in (table, twin):
            each.resume_clock(now)
            each.wake(now)
        if (job := table.job()) and rng.random() < 0.8:
            answer = job.fallback()
            assert job.apply(answer) == twin.job().apply(answer)
        else:
            seat = seat_of(table) if rng.random() < 0.8 else rng.choice(PLAYER_NAMES)
            command = random_command(rng, table)
            assert outcome(table, seat, command) == outcome(twin, seat, command), command
        with suppress(IllegalAction):
            table.answer(do.LookBack(rng.randint(0, 10)))
        assert table.record() == twin.record()
    assert table.history.entries
