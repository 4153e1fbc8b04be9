"""Fair terms in a room. Above all, nothing of a hidden army reaches anyone else."""

import json

import pytest

from parlour.tables import codec
from parlour.tables.chess.commands import Done
from parlour.tables.chess.table import RECORD, ChessTable
from tests.rooms.helpers import Refused, chess, chess_lobby, play, points, refusal

DRAFTS = [
    [
        ("load-army", {"code": "king:e1,pawn:e2,knight:b1"}),
        ("place", {"kind": "pawn", "square": "d2"}),
        ("relocate", {"origin": "b1", "target": "g1"}),
        ("erase", {"square": "d2"}),
        ("undo-draft", {}),
    ],
    [
        ("random-army", {}),
        ("reset-setup", {}),
        # It is told what was left out. The rest make walls, freeze a friend and check a King.
        ("load-army", {"code": "king:a1,guard:c2,chainer:g1,pawn:h1,rook:e2,wizard:b1"}),
        ("place", {"kind": "bomber", "square": "b1"}),
        ("fill-army", {}),
    ],
]
QUESTIONS = [
    ("copy-army", {}),
    ("export-file", {}),
    ("export-file", {"is_shared": True}),
    ("look-back", {"actions": 0}),
    ("list-moves", {"start": 0}),
    ("find-threats", {"side": "white", "actions": 0}),
    ("share-game", {}),
]
PROBES = [
    ("erase", {"square": "b1"}),
    ("erase", {"square": "b8"}),
    ("place", {"kind": "pawn", "square": "e2"}),
    ("place", {"kind": "pawn", "square": "e7"}),
    ("act", {"action": "e2e4"}),
    ("random-army", {}),
]


def lobby_with(**commands):
    room = chess_lobby()
    for name, fields in commands.items():
        room.tell("Ann", name.replace("_", "-"), **fields)
    return room


def blind_draft(**commands):
    room = lobby_with(set_draft_kind={"kind": "blind"}, **commands)
    room.tell("Ann", "start")
    return room


def for_side(colour, fields):
    turned = str.maketrans("12", "87") if colour == "black" else {}
    squares = {name: fields[name].translate(turned) for name in fields.keys() - {"code", "kind"}}
    return fields | squares


def all_that_reaches(reader, drafter, draft, **terms):
    """Every update, sync, answer, refusal and summary, while the reader tries all that they can."""
    room, heard = blind_draft(**terms), []
    member, colour = room.members[reader], {"Ann": "white", "Ben": "black"}[drafter]

    def listen():
        for copy in (room.copy, room.twin, room.reopened()):
            heard.extend([copy.update(member), copy.sync(member, room.now)])
            heard.append(codec.encode(copy.summary(room.now)))

    for name, fields in [*draft, ("done", {"is_confirmed": True})]:
        room.tell(drafter, name, **(fields if name == "done" else for_side(colour, fields)))
        listen()
        for send, tries in ((room.ask, QUESTIONS), (room.tell, PROBES)):
            for kind, values in tries:
                try:
                    heard.append(send(reader, kind, **values))
                except Refused as error:
                    heard.append(str(error))
                listen()
    return heard


@pytest.mark.parametrize("reader", ["opponent", "Cy"])
@pytest.mark.parametrize(("drafter", "opponent"), [("Ann", "Ben"), ("Ben", "Ann")])
def test_every_message_is_the_same_whatever_the_hidden_army(reader, drafter, opponent):
    reader = opponent if reader == "opponent" else reader
    terms = {"set_neutrals": {"is_on": True}, "set_draft_clock": {"seconds": 300}}
    one, other = (all_that_reaches(reader, drafter, draft, **terms) for draft in DRAFTS)
    assert one == other


def test_a_blind_rematch_shows_neither_of_the_armies_that_it_starts_from():
    room = chess(room=lobby_with(set_draft_kind={"kind": "blind"}))
    room.tell("Ann", "resign")
    for who in ("Ann", "Ben"):
        room.tell(who, "rematch")
    boards = [room.shown_to(who)["view"]["board"] for who in ("Ann", "Ben", "Cy")]
    assert [len(board["pieces"]) for board in boards] == [4, 3, 2]


def test_that_test_would_notice_an_army():
    one, other = (all_that_reaches("Ann", "Ann", draft[:1]) for draft in DRAFTS)
    assert one != other


def test_both_draft_at_once_and_neither_makes_the_others_commands_stale():
    room = blind_draft()
    seen = room.copy.revision
    assert room.lobby["wanted"] == [1, 2]
    room.tell("Ben", "place", kind="rook", square="a8", revision=seen)
    room.tell("Ann", "place", kind="knight", square="b1", revision=seen)
    room.tell("Ben", "done", is_confirmed=True, revision=seen)
    assert (room.lobby["wanted"], points(room)) == ([1], [40, 38])
    assert room.private("Ben")["status"][0].startswith("Ann is still drafting.")
    with refusal("It is Ann’s turn."):
        room.tell("Ben", "erase", square="a8")
    room.tell("Ann", "done", is_confirmed=True, revision=seen)
    assert len(room.shown_to("Cy")["view"]["board"]["pieces"]) == 4
    with refusal("stale"):
        room.tell("Ann", "act", action="b1c3", revision=seen)
    assert room.is_saved_whole()


@pytest.mark.parametrize(("who", "kinds"), [("Ann", "knight"), ("Ben", "rook"), ("Cy", "")])
def test_a_file_of_a_blind_draft_opens_with_only_ones_own_army(who, kinds):
    room = blind_draft()
    room.tell("Ben", "place", kind="rook", square="a8")
    room.tell("Ann", "place", kind="knight", square="b1")
    room.tell("Ann", "done", is_confirmed=True)
    table = ChessTable.resume(RECORD.read(json.loads(room.ask(who, "export-file")["text"])["game"]))
    for colour in ("white", "black"):
        table.handle(colour, Done(is_confirmed=True))
    assert "".join(p.kind.key for p in table.position.all_pieces() if not p.kind.royal) == kinds


def test_a_rematch_keeps_the_terms_and_a_handicap_stays_with_its_player():
    room = chess(room=lobby_with(set_budgets={"budgets": [20, 60]}))
    room.tell("Ann", "resign")
    for who in ("Ann", "Ben"):
        room.tell(who, "rematch")
    assert (room.seated["black"], room.view["settings"]["budgets"]) == ("Ann", [60, 20])


def test_in_a_mirror_black_plays_whites_custom_piece():
    room = lobby_with(set_draft_kind={"kind": "mirror"})
    for who, name in (("Ann", "Fox"), ("Ben", "Owl")):
        room.tell(who, "save-design", design={"name": name})
    room.tell("Ann", "start")
    room.tell("Ann", "load-army", code="king:e1,custom:a1,pawn:a2")
    room.tell("Ann", "done", is_confirmed=True)
    kinds = [each["piece"]["kind"] for each in room.view["board"]["pieces"]]
    assert (room.view["phase"], kinds.count("custom"), room.view["rival"]) == ("play", 2, None)
    room.tell("Ann", "resign")
    for who in ("Ann", "Ben"):
        room.tell(who, "rematch")
    assert room.view["settings"]["custom"]["name"] == "Fox"
    assert "custom:a1" in room.view["palette"]["army"]


def test_the_drafts_clock_takes_the_place_of_the_patience_and_starts_the_game():
    room = lobby_with(set_draft_clock={"seconds": 600})
    room.tell("Ann", "start")
    room.wait(599)
    assert not room.person("Ann")["is_idle"]
    room.wait(601)
    assert (room.view["phase"], room.lobby["is_binding"]) == ("play", True)


def test_a_takeback_shortens_the_stored_game_on_every_server():
    room = play(chess(room=lobby_with(set_takebacks={"is_on": True})), "b2b3 e7e6")
    late = room.reopened()
    known = len(room.log)
    room.wait(200)
    room.tell("Ann", "ask-takeback")
    assert room.lobby["wanted"] == [1, 2]
    with refusal("You are watching"):
        room.tell("Cy", "agree-takeback")
    room.tell("Ben", "agree-takeback")
    assert room.view["actions"] == 0
    assert room.person("Ann")["idle_at"] == 1000 * (room.now + 300)
    play(room, "b2b4 e7e5")
    late.catch_up(room.head, room.log[known:])
    assert late.update(1) == room.copy.update(1)
    assert room.is_saved_whole()
    lines = room.ask("Cy", "list-moves", start=0)["lines"]
    assert "b4" in json.dumps(lines)
    assert "b3" not in json.dumps(lines)


def test_an_agreement_that_crosses_with_a_move_takes_nothing_back():
    room = play(chess(room=lobby_with(set_takebacks={"is_on": True})), "b2b3 e7e6")
    room.tell("Ann", "ask-takeback")
    seen = room.copy.revision
    play(room, "b3b4").tell("Ann", "ask-takeback")
    with refusal("stale"):
        room.tell("Ben", "agree-takeback", revision=seen)
    assert room.view["actions"] == 3
