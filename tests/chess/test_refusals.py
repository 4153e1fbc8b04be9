"""A refusal is true, and names the real cause."""

import pytest

from tests.chess.helpers import after, refusal


@pytest.mark.parametrize(
    ("layout", "action", "sentence"),
    [
        ("black bomber g2, white rook g5", "g5g2", "would die in the Bomber's blast."),
        ("white king d4, black kamikaze d5", "d4d5", "would die in the Kamikaze's blast."),
        ("white king d4, black jester d5", "d4d5", "would die by the Jester's revenge."),
        ("black rook g7", "h1g1", "would be in check from the Rook on g7."),
        ("black rook a1", "h1g1", "would still be in check from the Rook on a1."),
        ("black rook a1, black bishop b8", "h1h2", "would be in check from the Bishop on b8."),
        ("black prankster f3", "h1g2", "would be in check from the Prankster on f3."),
        (
            "black prankster a1, white rook c3",
            "c3c4",
            "would be in check from the Prankster on a1, which would copy that move.",
        ),
    ],
)
def test_a_danger_to_the_king_is_named(layout, action, sentence):
    assert refusal(after(f"{layout}, white pawn a4"), action) == f"Your King {sentence}"


def test_ones_own_blaster_is_named():
    match = after("white super g2 ready, white pawn a2", power="blaster")
    assert refusal(match, "a2a3") == "Your King would die in the Blaster's blast."


def test_a_hunter_is_named_where_it_stands_now():
    match = after("black hunter f3, white rook g3", "h8h7", turn="black")
    assert refusal(match, "g3g1") == (
        "Your King would be in check from the Hunter on f3, once it reaches g2."
    )


@pytest.mark.parametrize(
    ("layout", "action", "sentence"),
    [
        ("", "d4d5", "There is no piece on d4."),
        ("black rook d4", "d4d5", "The Rook on d4 belongs to Black."),
        ("neutral bear d4", "d4d5", "The Bear on d4 belongs to neither side."),
        ("white rook d4", "d4e5", "The Rook can't move to e5."),
        ("white rook d4", "d4d4", "The Rook can't move to d4."),
        ("white shapeshifter d4 as=rook", "d4e5", "The Shapeshifter can't move to e5."),
        ("white rook d4", "d4*d5", "The Rook has no ability to use."),
        ("white rook d4", "d4h8", "A King is never captured: checkmate it."),
        ("white taser d4", "d4*h8", "The Taser can't use its ability on h8."),
        ("white witch d4", "d4*d5", "The Witch is ready in 2 turns."),
        ("white giant c4", "d4d5", "The Giant is named by its top-left square, c4."),
        (
            "white taser d4, black giant c6",
            "d4*d5",
            "The Giant is named by its top-left square, c6.",
        ),
        ("white rook d4, black pawn d5, black pawn d6", "d4d8", "The Pawn on d5 is in the way."),
        ("white pawn d4, black rook d5", "d4d5", "The Rook on d5 is in the way."),
        ("white giant c3, black pawn c4, white rook d4", "c3c4", "The Rook on d4 is in the way."),
        ("white rook d4, white chainer c3", "d4d5", "The Rook is frozen by the Chainer on c3."),
        ("white rook d4, black guard e6", "d4d8", "A wall of the Guard on e6 is in the way."),
        (
            "white rook d4, black pawn d7, black peacekeeper c3",
            "d4d7",
            "The Rook is pacified by the Peacekeeper on c3, and can't attack.",
        ),
        (
            "white giant c3, black guard b3, black pawn c4, black peacekeeper e1",
            "c3c4",
            "The Giant is pacified by the Peacekeeper on e1, and can't attack.",
        ),
        ("", "end", "There is no follow-up to decline, and no passing."),
        ("", "O-O", "'O-O' is not an action. Actions look like e2e4, d4*e5, knight@b1 or end."),
        ("white giant c3, neutral trader c5", "c3c6", "The Giant can't move to c6."),
        ("", "pawn@b2", "A purchase needs a Shop credit. Sell a piece to a Trader to get one."),
    ],
)
def test_an_action_that_is_not_on_offer_is_explained(layout, action, sentence):
    assert refusal(after(f"{layout}, white pawn a2"), action) == sentence


def test_a_stun_tells_how_long_it_lasts():
    match = after("white taser d4, black rook d5", "d4*d5")
    assert refusal(match, "d5a5") == "The Rook is stunned for 2 more turns."


def test_a_curse_is_blamed_only_for_what_it_stops():
    layout = "white super e3 ready, black rook a7, white pawn a6, white peacekeeper b6"
    match = after(layout, "e3*a7", power="curse-dealer")
    assert refusal(match, "a7d7") == "The Rook is cursed: it reaches only one square this turn."
    assert refusal(match, "a7a6").startswith("The Rook is pacified")


def test_two_walls_that_shelter_a_giant_together_are_blamed():
    match = after("white cannibal c4, black giant c6, black guard b5, black guard e5")
    assert refusal(match, "c4*c6") == "A wall of the Guard on e5 is in the way."


def test_a_wizard_on_a_wall_is_told_of_that_wall():
    layout = "white super e3 ready, black guard d3, black peacekeeper f2, black pawn a7"
    match = after(layout, power="wizard-swap")
    assert refusal(match, "e3*a7") == "A wall of the Guard on d3 is in the way."


@pytest.mark.parametrize(
    ("action", "sentence"),
    [
        ("dragon@a1", "There is no kind of piece called 'dragon'."),
        ("rat@a1", "The Rat isn't on offer in this game."),
        ("queen@a1", "The Queen costs 9 points, and you have 5 left."),
        ("witch@a1", "A side can have only one Witch."),
        ("pawn@a3", "Pieces start on your home ranks, 1 and 2."),
        ("imitater@a2", "The Imitater starts on the back rank only."),
        ("giant@a1", "A Giant is placed by its top-left square: a2 to g2."),
        ("giant@g2", "The King on h1 is in the way."),
        ("pawn@c1", "There is a wall in the way."),
    ],
)
def test_a_refused_purchase_is_explained(action, sentence):
    match = after("white witch d4, white guard d1", points=(5, 0), credits=(1, 0))
    assert refusal(match, action) == sentence


def test_an_open_follow_up_is_pointed_out():
    match = after("white ninja d4, black pawn d5", "d4d5")
    assert (
        refusal(match, "h1g1") == "Take one of the follow-ups of the Ninja on d5, or end the turn."
    )


def test_a_finished_game_says_so():
    assert refusal(after(""), "h1g1") == "The game is over."
