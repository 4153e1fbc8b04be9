"""A refusal is true, and names the real cause."""

import random
import re

import pytest

from parlour.chess import draft
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.moves import candidates
from parlour.chess.core.squares import SQUARE_NAMES, SQUARES, WHITE, distance, parse_square
from parlour.chess.core.targets import why_no_target
from parlour.chess.explain.refusals import why_not, why_not_bought, why_nowhere
from parlour.chess.formats.notation import action_text
from parlour.chess.pieces.custom import Design
from parlour.chess.settings import Settings
from parlour.text.english import say
from tests.chess.helpers import after, refusal
from tests.chess.random_games import random_action, random_match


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
        ("white taser d4", "d4*h8", "The Taser can stun only the piece directly ahead of it."),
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


@pytest.mark.parametrize(
    ("layout", "action", "sentence"),
    [
        ("white checker d4, black rook e5", "d4e5", "by jumping: pick f6, beyond the Rook."),
        ("white checker d4, black rook e5, black pawn f6", "d4e5", "Pawn on f6 leaves it nowhere"),
        ("white checker b4, black rook a5", "b4a5", "there is no square beyond the Rook."),
        ("white checker d4, black rook e5, black guard g6", "d4e5", "A wall of the Guard on g6"),
        ("white checker d4", "d4f6", "reaches f6 only by jumping an enemy"),
        ("white king b4, neutral trader a4", "b4a4", "The King can't be sold, so it can't move"),
        ("white giant b4, neutral trader a4", "b4a4", "The Giant can't be sold"),
        ("white pawn b3, neutral trader a4", "b3a4", "The Pawn goes to a4 only to capture."),
        ("white pawn d4", "d4e5", "The Pawn goes to e5 only to capture."),
        ("white rat d4", "d4d5", "The Rat moves only by itself."),
        ("white peacekeeper d4, black rook d5", "d4d5", "and the Peacekeeper never captures."),
        ("white taser d4, black rook e4", "d4e4", "only the piece directly ahead of it."),
        ("white parasite d4, neutral bear e5", "d4e5", "The Parasite can infect only an enemy."),
        (
            "white rook d4, black pawn d5, black pawn d7, black peacekeeper c3",
            "d4d7",
            "The Pawn on d5 is in the way.",
        ),
        (
            "white scientist d4 ready, white knighted-pawn d5",
            "d4*d5",
            "The Scientist can mutate only a plain Pawn, not the Knighted Pawn.",
        ),
        ("white scientist d4 ready", "d4*a2", "The Scientist can mutate only an adjacent piece."),
        ("white witch d4 ready, black rook d5", "d4*d5", "a free square, and the Rook is on d5."),
        ("white witch d4 ready", "d4*d6", "The Witch reaches only an adjacent square."),
        ("white cannibal d4, neutral trader d5", "d4*d5", "No ability or power works on a Trader."),
    ],
)
def test_a_pick_is_refused_for_what_the_player_meant_by_it(layout, action, sentence):
    assert sentence in refusal(after(f"{layout}, white pawn a2"), action)


@pytest.mark.parametrize(
    ("power", "square", "sentence"),
    [
        ("pawn-promoter", "a7", "The Super can promote only a piece of its own side."),
        ("pawn-promoter", "b2", "The Super can promote only a plain Pawn, not the Rook."),
        ("transmuter", "h8", "The Super can't transmute the King."),
        ("wizard-swap", "h1", "The Wizard can't swap places with the King."),
        ("shield-totem", "b2", "The Rook already has a shield."),
        ("shield-totem", "e3", "The Super can't shield itself."),
        ("gravity-well", "e8", "A well on e8 would move no piece."),
        ("curse-dealer", "a7", "The Super can't curse the Knight."),
        ("curse-dealer", "d5", "There is no piece on d5 for the Super to curse."),
    ],
)
def test_a_power_says_why_it_refuses_a_target(power, square, sentence):
    match = after("white super e3 ready, white rook b2 shield, black knight a7", power=power)
    assert refusal(match, f"e3*{square}") == sentence


def test_a_shot_names_what_stops_it():
    layout = "white custom d1, black pawn d4, black rook d7, black knight f2"
    match = after(layout, custom=Design(attacks=("n",), shots=True))
    assert refusal(match, "d1d7") == "The Pawn on d4 is in the way."
    assert refusal(match, "d1f2").startswith("The Knight isn't on any line")


def test_a_checker_is_told_where_to_land_in_a_follow_up_too():
    match = after("white checker b2, black pawn c3, black pawn e5", "b2d4")
    assert refusal(match, "d4e5") == "The Checker captures by jumping: pick f6, beyond the Pawn."


def random_positions():
    for seed in range(30):
        match, rng = random_match(seed), random.Random(seed)
        for _ in range(seed % 15):
            if match.result is None:
                match.play(random_action(rng, match.position))
        if match.result is None:
            yield match.position


def test_no_reason_is_contradicted_by_a_random_position():
    claims = {
        "is cursed": lambda position, piece: piece.is_cursed,
        "is pacified": lambda position, piece: position.is_pacified(piece),
        "is frozen": lambda position, piece: position.is_frozen(piece),
        "is ready in": lambda position, piece: not piece.is_charged,
        "can't be sold": lambda position, piece: not piece.is_for_sale,
        "can't use its ability": lambda position, piece: False,
    }
    reasons = set()
    for position in random_positions():
        offered = {action_text(position, action) for action in candidates(position)}
        names = "|".join(say(kind.name) for kind in position.rulebook.kinds.values())
        for piece, text in picks(position):
            if text in offered:
                square, ability = parse_square(text[-2:]), hooks_of(piece.form).ability
                assert "*" not in text or not why_no_target(position, piece, ability, square)
                continue
            reason = say(why_not(position, text))
            reasons.add(re.sub(rf"{names}|[a-h]?\d", "", reason))
            for words, holds in claims.items():
                assert words not in reason or holds(position, piece), (text, reason)
            for name, square in re.findall(rf"[Tt]he ({names}) on ([a-h]\d)", reason):
                assert say(position.occupant(parse_square(square)).kind.name) == name, (
                    text,
                    reason,
                )
            for landing in re.findall(r"pick ([a-h]\d)", reason):
                assert text[:2] + landing in offered, (text, reason)
    assert len(reasons) > 25


def picks(position):
    """Each own piece, with each move or use on a square that is near it or holds a piece."""
    for piece in position.army(position.turn):
        for square in SQUARES:
            if distance(piece.square, square) <= 2 or position.occupant(square) is not None:
                for star in ("", "*") if hooks_of(piece.form).ability else ("",):
                    yield piece, f"{SQUARE_NAMES[piece.square]}{star}{SQUARE_NAMES[square]}"


def test_an_action_of_any_length_is_refused_in_a_sentence():
    reason = refusal(after("white rook a1"), "x" * 10_000)
    assert re.match("'x{198}… is not an action", reason)


def test_a_kind_that_can_go_nowhere_says_why():
    setup = draft.new_setup(Settings())
    kinds = setup.rulebook.kinds

    def place(key, squares):
        for square in squares.split():
            draft.place(setup, WHITE, kinds[key], parse_square(square))

    def reason(key):
        return say(why_nowhere(setup, WHITE, kinds[key]))

    place("witch", "a2")
    assert reason("witch") == "A side can have only one Witch."
    place("pawn", "a1 b1 c1 d1 f1 g1 h1")
    assert reason("imitater") == "Your back rank has no free square for the Imitater."
    assert reason("giant") == "Your home ranks have no free 2×2 block for the Giant."
    place("queen", "b2 c2 d2")
    assert reason("rook") == "The Rook costs 5 points, and you have 4 left."
    assert why_nowhere(setup, WHITE, kinds["pawn"]) is None
    place("pawn", "e2 f2 g2")
    draft.erase(setup, WHITE, parse_square("b2"))
    place("pawn", "b2 h2")
    assert reason("pawn") == "Your home ranks have no free square for the Pawn."


@pytest.mark.parametrize(
    ("layout", "kind", "sentence"),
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
def test_the_shop_says_why_a_kind_cannot_be_bought(layout, kind, sentence):
    position = after(layout, points=(6, 0), credits=(1, 0)).position
    assert say(why_not_bought(position, position.rulebook.kinds[kind])) == sentence
