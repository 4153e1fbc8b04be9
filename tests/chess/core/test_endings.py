import pytest

from parlour import IllegalAction
from parlour.chess import Game
from parlour.chess.core.digests import digest
from parlour.chess.core.endings import Result, result_on_time
from parlour.chess.core.patterns import KNIGHT_LEAP
from parlour.chess.core.status import Status
from tests.chess.helpers import after, piece, result

BACK_RANK_MATE = "white pawn g2, white pawn h2, black rook a1"
STALEMATE = "black queen g3"

# Mate and stalemate


def test_the_bare_positions_are_over():
    assert result(after(BACK_RANK_MATE)) == "black checkmate"
    assert result(after(STALEMATE)) == "draw stalemate"


@pytest.mark.parametrize(
    ("helper", "options", "answer"),
    [
        ("", {"points": (1, 0), "credits": (1, 0)}, "pawn@b1"),
        ("white parasite b2", {}, "b2*a1"),
        ("white super e5 ready", {"power": "curse-dealer"}, "e5*a1"),
        ("white super e5 ready", {"power": "wizard-swap"}, "e5*a1"),
    ],
)
def test_mate_counts_purchases_abilities_and_powers(helper, options, answer):
    match = after(f"{BACK_RANK_MATE}, {helper}", **options)
    assert match.result is None
    assert answer in match.legal()


@pytest.mark.parametrize(
    ("helper", "options", "only"),
    [
        ("", {"points": (1, 0), "credits": (1, 0)}, "pawn@"),
        ("white taser a1, black pawn a2, black knight b1", {}, "a1*"),
        ("white super e5 ready", {"power": "wizard-swap"}, "e5*"),
    ],
)
def test_stalemate_counts_purchases_abilities_and_powers(helper, options, only):
    legal = after(f"{STALEMATE}, {helper}", **options).legal()
    assert {action[: len(only)] for action in legal} == {only}


def test_a_rats_march_is_no_action():
    assert result(after(f"{STALEMATE}, white rat a2")) == "draw stalemate"


def test_a_power_that_charges_as_the_turn_starts_averts_mate():
    layout = "white pawn g2, white pawn h2, black rook a7, white super e5"
    match = after(layout, "e5e4 h8g8 e4e5 g8h8 e5d5 a7a1", power="curse-dealer")
    assert match.legal() == ["d5*a1"]


# Fifty moves


def after_99_quiet_turns(layout, actions, **options):
    match = after(f"black rook b8, {layout}", **options)
    match.position.quiet_turns = 99
    for action in actions.split():
        match.play(action)
    return match


@pytest.mark.parametrize(
    ("layout", "actions"),
    [
        ("", "h1g1"),
        ("white rook d1, black rat d5", "d1d5"),
        ("white pawn d4, black knight e5 shield", "d4e5"),
        ("white shapeshifter d4 as=pawn", "d4d5"),
        ("white checker d4", "d4e5"),
        ("white rat d4", "h1g1"),
    ],
)
def test_the_hundredth_quiet_turn_draws(layout, actions):
    assert result(after_99_quiet_turns(layout, actions)) == "draw fifty-moves"


@pytest.mark.parametrize(
    ("layout", "actions"),
    [
        ("white pawn d4", "d4d5"),
        ("white knighted-pawn d4", "d4f5"),
        ("white rook d1, neutral bear d5", "d1d5"),
        ("white rook a1, neutral trader a4", "a1a4"),
        ("white parasite d4, black knight d5", "d4*d5"),
        ("white rat d4, black knight d5", "h1g1"),
        ("white ninja d4, black knight d5", "d4d5 d5d6"),
    ],
)
def test_progress_restarts_the_count(layout, actions):
    match = after_99_quiet_turns(layout, actions)
    assert (match.result, match.position.quiet_turns) == (None, 0)


def test_mate_outranks_the_fifty_move_draw():
    layout = "white rook a2, black king h5, black pawn g4, black pawn g5, black pawn g6"
    match = after_99_quiet_turns(layout, "a2h2")
    assert result(match) == "white checkmate"


# Repetition


def test_two_like_pieces_that_trade_places_repeat_the_position():
    swap = "a1a2 h8g8 b1a1 g8h8 a2b2 h8g8 b2b1 g8h8"
    match = after("white rook a1, white rook b1", swap)
    assert match.seen[digest(match.position)] == 2


def test_a_position_does_not_repeat_while_a_charge_rises():
    shuffle = "h1g1 h8g8 g1h1 g8h8 " * 2
    assert result(after("white medic d4", shuffle)) == "draw repetition"
    assert result(after("white witch d4", shuffle)) is None


def test_the_key_ignores_the_order_of_a_layout_and_follows_links():
    one = after("white parasite d4, black knight e5", "d4*e5")
    other = after("black knight e5, white parasite d4", "d4*e5")
    assert digest(one.position) == digest(other.position)


@pytest.mark.parametrize("field", Status._fields)
def test_the_key_counts_every_status(field):
    match = after("white rook d4")
    rook, position = piece(match, "d4"), match.position.copy()
    position.replace(
        rook, rook.with_status(rook.status._replace(**{field: True if field == "shield" else 1}))
    )
    assert digest(position) != digest(match.position)


@pytest.mark.parametrize("options", [{"turn": "black"}, {"points": (0, 1)}, {"credits": (1, 0)}])
def test_the_key_counts_the_turn_and_the_points_and_credits(options):
    assert after("white rook d1", **options).seen != after("white rook d1").seen


def test_the_key_counts_a_form_and_a_learned_pattern():
    assert after("white shapeshifter d4").seen != after("white shapeshifter d4 as=imitater").seen
    match = after("white mutant d4")
    mutant, position = piece(match, "d4"), match.position.copy()
    position.replace(mutant, mutant.with_pattern(mutant.pattern | KNIGHT_LEAP))
    assert digest(position) != digest(match.position)


@pytest.mark.parametrize(("kind", "repeats"), [("imitater", True), ("prankster", False)])
def test_the_last_move_counts_only_if_a_piece_copies_it(kind, repeats):
    match = after(f"white {kind} d4, black knight b8", "h1g1 b8a6 g1h1 a6b8")
    assert (match.seen[digest(match.position)] == 2) == repeats


@pytest.mark.parametrize(
    ("layout", "actions", "released"),
    [
        ("white rook d4, neutral trader a4", "", "d21fc80dfdefa271"),
        ("white cannibal d4, black pawn d5", "d4*d5", "9cedfe06718c7918"),
        (
            "white cannibal d4, black pawn d5, black pawn c5, black pawn e5",
            "d4*d5 h8g8 d4*c5 g8h8 d4*e5",
            "5b06272d7a5a8b3c",
        ),
        ("white mutant d4 shield, black knight d5, black witch a7", "d4d5", "e22c062fc766113d"),
        ("white parasite d4, black knight e5, black jester a7", "d4*e5", "cf37b9211182f6e7"),
        ("white taser d4, black hunter d5", "d4*d5", "428ec47812095525"),
        ("white ninja d4, black pawn d5, black pawn a7", "d4d5 d5d6", "6cf0d1c7829c68bc"),
        ("white super e3 ready, black rook a8", "e3*a8", "38bcd35ae3d3e707"),
        (
            "white checker a7, black prankster d4, white shapeshifter a1 as=giraffe",
            "a7b8",
            "30321e7617b7c44d",
        ),
    ],
)
def test_the_keys_that_released_games_hold_do_not_change(layout, actions, released):
    assert digest(after(layout, actions, power="curse-dealer").position) == released


# Insufficient material


@pytest.mark.parametrize(
    "layout",
    [
        "",
        "white knight d4",
        "black bishop d4",
        "neutral bear d4, neutral trader a4",
        "white knight d4, neutral bear d5",
        "white bishop c1, white bishop e1, black bishop f8",
        "white bishop f1, black bishop c8",
        "white taser d2",
        "white peacekeeper d2, white taser e2, black peacekeeper d7",
    ],
)
def test_too_little_to_mate_draws(layout):
    assert result(after(layout, points=(9, 9))) == "draw insufficient-material"


@pytest.mark.parametrize(
    "layout",
    [
        "white pawn d4",
        "white giraffe d4",
        "white knight d4, black knight d6",
        "white shapeshifter d4 as=knight",
        "white shapeshifter d4 as=taser",
        "white bishop c1, white shapeshifter e1 as=bishop",
        "white bishop c1, white bishop f1",
        "white bishop c1, black knight b8",
        "white bishop c1, black taser b8",
        "white knight c1, white peacekeeper d1",
        "black bishop d5, neutral trader a4",
        "white bishop c1, black bishop f8, neutral trader a4",
        "white taser d2, neutral trader a4",
    ],
)
def test_anything_more_plays_on(layout):
    assert after(layout).result is None


def test_a_shop_credit_on_either_side_plays_on():
    assert after("", credits=(0, 1)).result is None


def test_a_last_knight_is_sold_and_the_game_goes_on_until_the_credit_is_spent():
    match = after("white knight c3, neutral trader a4", "c3a4 h8g8 pawn@a2")
    assert match.result is None


def test_a_game_that_lacks_material_takes_no_action():
    game = Game(after("white taser d2"))
    assert game.legal() == []
    with pytest.raises(IllegalAction, match="over"):
        game.play("d2d3")


# Running out of time


@pytest.mark.parametrize(
    ("layout", "options", "winner"),
    [
        ("white queen d2", {}, None),
        ("white queen d2, neutral bear d5, neutral trader a4", {"points": (0, 40)}, None),
        ("white queen d2", {"credits": (1, 0)}, None),
        ("black queen d7", {"turn": "black"}, None),
        ("white queen d2", {"credits": (0, 1)}, "black"),
        ("white queen d2, black knight d7", {}, "black"),
        ("white queen d2, black peacekeeper d7", {}, "black"),
        ("white queen d2", {"turn": "black"}, "white"),
    ],
)
def test_a_fallen_flag_loses_except_to_a_bare_king_with_no_credit(layout, options, winner):
    assert result_on_time(after(layout, **options).position) == Result(winner, "timeout")
