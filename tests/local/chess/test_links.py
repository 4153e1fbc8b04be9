"""Games, positions and challenges as links, and the temporary tables that they open."""

import base64
import json
import random
import zlib

import pytest
from msgspec.structs import replace

from parlour.chess.pieces.custom import Design
from parlour.local.chess.commands import AdjustArmy, NewGame, SetPreferences
from parlour.local.chess.profile import Preferences
from parlour.local.chess.study import ListPieces, OpenBoard, ShareChallenge, SharePosition
from parlour.local.temporary import LinkAsFile, OpenLink
from parlour.tables import links
from parlour.tables.chess.commands import (
    Act,
    Done,
    ListMoves,
    LoadArmy,
    LookBack,
    RandomArmy,
    Resign,
    SetNeutrals,
    SetPower,
    TakeHint,
    Undo,
)
from parlour.tables.clocks import TimeControl
from parlour.tables.links import ShareGame
from parlour.text.english import say
from tests.local.browser import Refused
from tests.local.chess.helpers import (
    EASY,
    MATE_IN_ONE,
    ROOKS,
    act,
    draft_army,
    drafting,
    earned,
    layout,
    load,
    playing,
    preferring,
)

IMP = Design("Imp", "👹", 3, ("n",), ("n",))


def won(**options):
    browser = playing(f"{MATE_IN_ONE}, black pawn c4", **options)
    act(browser, "a1b1 c4c3 b1b8")
    return browser


def link_of(browser, query=None):
    return f"https://example.org/chess#{browser.ask(query or ShareGame()).fragment}"


def opened(link):
    return drafting(seed=50).open_temporary(OpenLink(link))


def boards(browser):
    return [browser.ask(LookBack(count)) for count in range(browser.view.actions + 1)]


def standing(browser):
    return sorted(
        f"{p.piece.side} {p.piece.kind} {p.piece.square}" for p in browser.view.board.pieces
    )


def content_of(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.partition("=")[2])))


def forged(envelope):
    text = envelope if isinstance(envelope, bytes) else json.dumps(envelope).encode()
    return f"#game={base64.urlsafe_b64encode(zlib.compress(text) + bytes(3)).decode()}"


@pytest.mark.parametrize("seed", range(4))
def test_a_game_with_luck_in_it_replays_from_its_link_just_as_it_went(seed):
    owner, rng = drafting(seed), random.Random(seed)
    for command in (SetNeutrals(True), SetPower("transmuter"), RandomArmy(), Done(True)):
        owner.send(command)
    owner.think()
    while owner.view.ending is None and owner.view.actions < 40:
        options = [each.action for each in owner.view.options.legal]
        lucky = [each for each in options if "*" in each]
        owner.send(Act(rng.choice(lucky or options), is_confirmed=True))
        owner.think()
    if owner.view.ending is None:
        owner.send(Resign())
    friend = opened(link_of(owner))
    assert (boards(friend), friend.view.ending) == (boards(owner), owner.view.ending)
    assert friend.ask(ListMoves(0)) == owner.ask(ListMoves(0))
    assert friend.ask(ListPieces()) == owner.ask(ListPieces())
    assert link_of(friend) == link_of(owner)


def test_a_temporary_table_leaves_the_stored_game_and_the_profile_as_they_were():
    friend = playing(ROOKS, control=TimeControl(60, 0), profile=preferring(level="expert"))
    before = friend.storage
    friend.open_temporary(OpenLink(link_of(won())))
    friend.open_temporary(OpenBoard("practice", 2, "white"))
    friend.ready()
    friend.wait(100)
    act(friend, "b1b8")
    assert say(friend.view.ending.headline) == "Checkmate — White wins"
    assert (earned(friend), friend.storage) == (set(), before)
    assert friend.leave_temporary().view.clock.left == (60_000, 60_000)


def test_a_preference_that_is_changed_at_a_temporary_table_lasts():
    friend = opened(link_of(won()))
    friend.send(SetPreferences(Preferences(level="hard", threats=True)))
    assert friend.view.seats[1].bot == "easy"
    assert friend.leave_temporary().local.preferences.threats


def test_a_replay_takes_no_move_and_starts_no_game():
    friend = opened(link_of(won()))
    for command in (Undo(), AdjustArmy(), NewGame()):
        with pytest.raises(Refused):
            friend.send(command)


def test_trying_again_keeps_the_moves_so_far_and_survives_a_reload():
    owner = won()
    owner.open_temporary(OpenBoard("practice", 1, "black"))
    assert (owner.seat, owner.view.actions, owner.view.seats[0].bot) == ("black", 1, "easy")
    act(owner, "h7h6 b1b8")
    assert owner.reload().view.actions == 3
    assert say(owner.leave_temporary().view.ending.headline) == "Checkmate — White wins"


@pytest.mark.parametrize(
    "query", [ShareGame(), OpenBoard("analysis", 0, "white"), SharePosition(0), ListPieces()]
)
def test_an_unfinished_game_is_neither_shared_nor_studied(query):
    with pytest.raises(Refused, match="isn’t over"):
        playing(ROOKS).ask(query)


def test_a_link_holds_no_lock_and_no_custom_piece_that_did_not_play():
    settings = content_of(link_of(won(custom=IMP)))["content"]["settings"]
    assert (settings["custom"], settings["locked"]) == (None, [])


def test_a_past_game_is_saved_as_a_file_that_loads_and_counts_as_the_same_game():
    owner = playing(MATE_IN_ONE)
    owner.send(TakeHint())
    act(owner, "a1a8")
    other = drafting()
    load(other, other.ask(LinkAsFile(link_of(owner))).text)
    assert (layout(other), other.view.ending) == (layout(owner), owner.view.ending)
    assert other.ask(ShareGame()).id == owner.ask(ShareGame()).id


@pytest.mark.parametrize(
    "typed",
    ["{}", "Look: <{}>.", "{}&review", "{} what a game", "{} ", "({})", "wrapped"],
)
def test_a_link_opens_as_people_send_it(typed):
    link = link_of(won())
    wrapped = "\r\n> ".join(link[at : at + 70] for at in range(0, len(link), 70))
    assert link[-1].isalnum()
    assert opened(wrapped if typed == "wrapped" else typed.format(link)).view.actions == 3


def changed(**fields):
    envelope = content_of(link_of(won()))
    return forged(envelope | {"content": envelope["content"] | fields})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda link: link[:-40], "cut short"),
        (lambda link: link[:60] + link[64:], "damaged|cut short"),
        (lambda link: link.partition("=")[0] + "=", "cut short"),
        (lambda link: "hello", "holds no game"),
        (lambda link: link + "A" * 100_000, "longer than any"),
        (lambda link: forged(b" " * 5_000_000), "longer than any"),
        (lambda link: forged(b"\xff"), "damaged"),
        (lambda link: forged(content_of(link) | {"format": 3}), "newer"),
        (lambda link: forged(content_of(link) | {"game": "ludo"}), "open it in Ludo Loop"),
        (lambda link: changed(actions=["a1b1", "h8h1"]), "action 2 isn’t legal"),
        (lambda link: changed(actions=["a1b1"] * 3001), "actions"),
        (lambda link: changed(seats=[{"colour": "white"}] * 2), "White|white"),
        (lambda link: changed(result={"winner": "black", "reason": "checkmate"}), "result"),
        (lambda link: changed(result={"winner": None, "reason": "checkmate"}), "result"),
    ],
)
def test_a_damaged_link_is_refused_with_its_cause(damage, cause):
    with pytest.raises(Refused, match=f"^That link can’t be opened.*({cause})"):
        opened(damage(link_of(won())))


def test_no_link_is_made_that_could_not_be_opened(monkeypatch):
    monkeypatch.setattr(links, "LONGEST_CODE", 100)
    with pytest.raises(Refused, match="Save it as a file"):
        link_of(won())


def test_in_a_challenge_the_ai_fields_the_army_whole_whatever_the_friend_has_unlocked():
    owner = drafting(profile=replace(EASY, design=IMP, achievements=("joke",)))
    owner.send(LoadArmy("king:d1,jester:c1,slime:a2,custom:b2,giant:g2,prices:fair"))
    friend = opened(link_of(owner, ShareChallenge("white")))
    blacks = [
        "black giant g8",
        "black jester c8",
        "black king d8",
        "black rival b7",
        "black slime a7",
    ]
    assert standing(friend) == [*blacks, "white king e1"]
    assert (friend.view.settings.prices.name, say(friend.view.rival.name)) == ("fair", "Imp")
    assert not friend.private.are_settings_open
    draft_army(friend, "king:e1,rook:a1,prices:fair")
    assert (friend.view.phase, standing(friend)[:5]) == ("play", blacks)
    friend.send(Resign())
    friend.send(AdjustArmy())
    assert (friend.view.phase, standing(friend)) == (
        "setup",
        [*blacks, "white king e1", "white rook a1"],
    )


def test_a_bare_king_is_no_challenge():
    with pytest.raises(Refused, match="Draft an army first"):
        drafting().ask(ShareChallenge("white"))


def test_a_table_that_cannot_be_opened_again_says_so():
    browser = opened(link_of(won()))
    browser.temporary["record"]["seed"] = "x"
    assert "can’t be opened again" in browser.reload().unreadable
