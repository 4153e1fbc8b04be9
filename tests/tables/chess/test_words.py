"""What the view says of the draft, the Shop and each piece is true."""

import pytest

from parlour.chess.pieces import DRAFTABLE
from parlour.tables import codec
from parlour.tables.chess import commands as do
from parlour.tables.chess.almanac import guide
from tests.tables.chess.helpers import (
    act,
    as_upload,
    drafting,
    exported,
    in_room,
    layout,
    playing,
    reopened,
    stored,
)


def reason(table, kind):
    return next(ware.reason for ware in table.view().wares if ware.kind == kind)


def standing(table, square):
    return next(each for each in table.view().board.pieces if square in each.squares)


def place(table, kind, squares):
    for square in squares.split():
        table.handle(do.Place(kind, square))


def ban_all_but(table, *keys):
    for kind in DRAFTABLE:
        if kind.key not in keys:
            table.handle(do.SetBan(kind.key, True))


def test_a_kind_that_can_go_nowhere_says_why():
    table = drafting()
    place(table, "witch", "a2")
    assert reason(table, "witch") == "A side can have only one Witch."
    place(table, "pawn", "a1 b1 c1 d1 f1 g1 h1")
    assert reason(table, "imitater") == "Your back rank has no free square for the Imitater."
    assert reason(table, "giant") == "Your home ranks have no free 2×2 block for the Giant."
    place(table, "queen", "b2 c2 d2")
    assert reason(table, "rook") == "The Rook costs 5 points, and you have 4 left."
    assert reason(table, "pawn") is None


@pytest.mark.parametrize(
    ("kind", "squares", "status"),
    [
        (None, "", "The packs and bans leave no piece to draft."),
        ("witch", "a1", "The packs and bans leave no other piece to draft."),
        ("queen", "a1 b1 c1 d1", "You can add no piece for 7 points."),
        (
            "pawn",
            "a1 b1 c1 d1 f1 g1 h1 a2 b2 c2 d2 e2 f2 g2 h2",
            "There is no room for a piece that you can afford.",
        ),
    ],
)
def test_a_draft_that_can_take_no_more_says_why(kind, squares, status):
    table = drafting()
    ban_all_but(table, kind)
    place(table, kind, squares)
    assert table.view().status == f"{status} Press Done to play."


@pytest.mark.parametrize(
    ("army", "kind", "sentence"),
    [
        ("white witch d4", "witch", "A side can have only one Witch."),
        ("white pawn d4", "queen", "The Queen costs 9 points, and you have 6 left."),
        ("black knight g3", "pawn", "Wherever you put the Pawn, your King would not be safe."),
        (
            "white guard b1, white guard e1, white rook g1",
            "imitater",
            "Walls take the last room for the Imitater.",
        ),
    ],
)
def test_the_shop_says_why_a_kind_cannot_be_bought(army, kind, sentence):
    assert reason(in_room(army, points=(6, 0), credits=(1, 0)), kind) == sentence


def test_the_super_is_fixed_in_the_draft():
    table = drafting()
    table.handle(do.SetPower("shield-totem"))
    (fixed,) = table.view().fixed
    assert fixed.piece == standing(table, "e3").piece.id
    assert fixed.reason == "The Super always starts on e3: your draft can't move or remove it."


@pytest.mark.parametrize(
    ("army", "actions", "square", "note"),
    [
        ("white mutant d4, black queen d5", "d4d5", "d5", "also moves like the Queen"),
        (
            "white mutant d4, black knight d5, black rook c6, black pawn a7",
            "d4d5 a7a6 d5c6",
            "c6",
            "also moves like the Rook and the Knight",
        ),
        (
            "white mutant d7, black checker e1, black pawn a7",
            "d7d6 a7a6 h1g1 e1d2 d6d5 d2c3 d5c4 a6a5 c4c3",
            "c3",
            "also moves like a crowned Checker",
        ),
        ("white checker c7, black pawn a7", "c7d8", "d8", "crowned: goes backward too"),
        (
            "white cannibal d4, white pawn c3, white pawn d3, white pawn e3, black pawn a7",
            "d4*c3 a7a6 d4*d3 a6a5 d4*e3",
            "d4",
            "also moves like the Knight",
        ),
        ("white queen d2, black prankster a7", "d2d3", "a7", "now moves like the Queen"),
        ("white guard d4, black prankster a7", "d4d3", "a7", "now steps one square orthogonally"),
        (
            "white mutant d4, black knight d5, black prankster a7",
            "d4d5 h8g8 d5d4",
            "a7",
            "now moves like the King and the Knight",
        ),
        ("white shapeshifter d4 as=rook", "", "d4", "in the form of the Rook"),
    ],
)
def test_a_piece_says_which_moves_it_has_gained(army, actions, square, note):
    table = in_room(army)
    if actions:
        act(table, actions)
    assert note in standing(table, square).notes


def test_a_charged_ability_has_its_button_even_with_no_target():
    table = in_room("white scientist d4 ready, white witch a2, white taser g2")
    buttons = [standing(table, square).button for square in ("d4", "a2", "g2")]
    assert buttons == ["Mutate", None, None]


def test_an_attack_that_a_piece_survives_is_not_called_a_capture():
    table = in_room("white rook d4, black pawn d5 shield, black jester a4, black knight d2")
    captures = [each.label for each in table.view().options.legal if each.manner == "capture"]
    assert sorted(captures) == [
        "Attack the Jester",
        "Break the Pawn’s shield and bounce back",
        "Capture the Knight",
    ]


def test_the_checkers_diagram_captures_beside_it_and_lands_beyond():
    checker = next(article for article in guide().almanac if article.key == "checker")
    cells = {(cell.file, cell.rank): (cell.mark, cell.is_zone) for cell in checker.diagram}
    near, far = ("both", False), (None, True)
    assert cells == {(-1, 1): near, (1, 1): near, (-2, 2): far, (2, 2): far}
    assert checker.zone == "lands after a capture"


def test_a_game_told_in_earlier_words_still_loads_reviews_and_undoes():
    table = playing("white rook d1, black pawn d5 shield")
    act(table, "d1d5 h8g8")
    told = "White's Rook on d1 breaks the shield of Black's Pawn on d5, and bounces back."
    earlier = "Black's Pawn on d5 loses its shield to the Rook's attack."
    slot = codec.parse(codec.dump(stored(table)).replace(told, earlier))
    loaded = drafting()
    loaded.handle(do.LoadFile(as_upload(exported(reopened(slot)))))
    assert loaded.answer(do.Review(1)).told.story == (earlier,)
    loaded.handle(do.Undo())
    assert "d5 shield" in layout(loaded)
