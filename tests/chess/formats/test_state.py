"""Saved states come back as they were, and impossible ones are refused."""

from dataclasses import asdict, replace

import pytest

from parlour.chess.core.geometry import Geometry, Line
from parlour.chess.core.status import Status, StatusState
from parlour.chess.formats.state import FateState, PositionState, state_of
from parlour.errors import InvalidData
from parlour.tables import codec
from tests.chess.helpers import after, all_but, pieces, restored, result

ROOK = "white rook d4, neutral trader a4"
MID_TURN = ("white shapeshifter d4 as=ninja, black pawn d5, black rook a7", "d4d5")


def status(**fields):
    return StatusState(*Status(**fields))


def changed(match, **changes):
    return restored(match, replace(state_of(match.position), **changes))


def with_piece_changed(match, square, /, **changes):
    states = state_of(match.position).pieces
    edited = [replace(each, **changes) if each.square == square else each for each in states]
    return changed(match, pieces=tuple(edited))


def test_a_follow_up_resumes_with_its_morph_still_to_come():
    match = after(*MID_TURN)
    twin = restored(match)
    assert twin.legal() == match.legal()
    outcome = twin.play("end")
    assert len(outcome.luck) == 1
    assert outcome == match.play("end")


def test_a_position_is_written_as_json_objects_and_read_back():
    state = state_of(after("white mutant d4, black pawn d5", "d4d5").position)
    data = codec.parse(codec.encode(state))
    mutant = data["pieces"][1]
    assert mutant["status"] == asdict(status())
    assert mutant["geometry"]["lines"][0] == {"vector": [-1, -1], "moves": 1, "captures": 1}
    assert codec.convert(data, PositionState, "position") == state


def test_repetitions_are_remembered():
    twin = restored(after("white rook d4", "h1g1 h8g8 g1h1 g8h8 h1g1 h8g8 g1h1"))
    twin.play("g8h8")
    assert result(twin) == "draw repetition"


def test_a_game_that_lost_a_king_is_still_over():
    match = after("white rook g3, black bomber g7", "g3g7")
    assert result(restored(match)) == "white king-destroyed"


def test_a_disguise_that_promoted_to_a_banned_form_comes_back():
    match = after("white shapeshifter a7 as=pawn", "a7a8", bans=all_but("pawn"))
    assert pieces(restored(match)) == "white shapeshifter a8 as=queen"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"id": 0}, "no number of its own"),
        ({"id": 1}, "no number of its own"),
        ({"id": 99}, "no number of its own"),
        ({"kind": "dragon"}, "no kind of piece called 'dragon'"),
        ({"form": "queen"}, "can't take the Queen's form"),
        ({"kind": "shapeshifter", "form": "giant"}, "can't take the Giant's form"),
        ({"kind": "king", "form": "king"}, "second white King"),
        ({"side": "neutral"}, "can't be neutral"),
        ({"square": "z9"}, "not a square"),
        ({"square": "h1"}, "overlaps the King"),
        ({"status": status(stun=-1)}, "out of range"),
        ({"status": status(lives=100)}, "out of range"),
        ({"status": status(counter=1)}, "out of range"),
        ({"kind": "cannibal", "form": "cannibal", "status": status(counter=4)}, "out of range"),
        ({"kind": "x" * 10_000}, "no kind of piece called 'xxx"),
        ({"status": status(link=1)}, "can't have infected it"),
        ({"status": status(link=4)}, "can't have infected it"),
        ({"status": status(link=99)}, "can't have infected it"),
        ({"geometry": Geometry((Line((0, 0), 1, 1),))}, "doesn't fit the board"),
        ({"geometry": Geometry((Line((1, 2), 3, 3),))}, "doesn't fit the board"),
        ({"geometry": Geometry(jumps=((1, 2),))}, "doesn't fit the board"),
    ],
)
def test_an_impossible_piece_is_refused(changes, cause):
    with pytest.raises(InvalidData, match=cause):
        with_piece_changed(after(ROOK), "d4", **changes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"points": (0, -1)}, "can't be negative"),
        ({"quiet_turns": -1}, "can't be negative"),
        ({"points": (2**53, 0)}, "too large"),
        ({"pieces": ()}, "waiting side has no King"),
        ({"last_geometries": (Geometry(), Geometry(jumps=((0, 0),)))}, "doesn't fit the board"),
    ],
)
def test_an_impossible_position_is_refused(changes, cause):
    with pytest.raises(InvalidData, match=cause):
        changed(after(ROOK), **changes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"chaser": 1}, "is to follow up can't"),
        ({"chaser": 99}, "is to follow up can't"),
        ({"taken": -1}, "count of follow-ups"),
        ({"taken": 1}, "count of follow-ups"),
        ({"fate": FateState(1, ("rook",), True)}, "change its form can't"),
        ({"fate": FateState(3, ("king",), True)}, "change its form can't"),
        ({"fate": FateState(3, ("rook",), False)}, "change its form can't"),
    ],
)
def test_an_impossible_follow_up_is_refused(changes, cause):
    match = after(*MID_TURN)
    with pytest.raises(InvalidData, match=cause):
        changed(match, follow_up=replace(state_of(match.position).follow_up, **changes))


def test_a_follow_up_that_could_never_end_is_refused():
    with pytest.raises(InvalidData, match="own King unsafe"):
        with_piece_changed(after(*MID_TURN), "a7", square="a1")
