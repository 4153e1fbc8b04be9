from itertools import combinations, product
from random import Random

import pytest

from parlour.chess import draft
from parlour.chess.ai.drafting.army import Quota, draft_army
from parlour.chess.ai.levels import DRAFT_CARE
from parlour.chess.core.squares import BLACK, SQUARE_NAMES, WHITE
from parlour.chess.formats.notation import layout_text
from parlour.chess.match import Match
from parlour.chess.pieces import DRAFTABLE
from parlour.chess.pieces.chaos import JESTER
from parlour.chess.pieces.custom import Design
from tests.chess.drafts import drafted, every_pack
from tests.chess.helpers import all_but

THREE_QUEENS = "queen c2, queen d1, queen f2"
CLASSIC = "rook a1, knight b1, bishop c1, queen d1, bishop f1, pawn d2, pawn e2, pawn f2"


def quick(setup, seed=1, quota=None):
    """Without the vetting, which is most of the work."""
    found = draft_army(setup, BLACK, Random(seed), quota=quota, effort=0)
    return found and found.position


def keys(army):
    return [piece.kind.key for piece in army.army(BLACK)]


def spent(army):
    return sum(piece.kind.cost for piece in army.army(BLACK))


def most_spendable(kinds):
    """By trying every mix. Around a King on e8 there are 15 squares, 7 of them at the back."""
    limits = {"giant": 3, "witch": 1, "imitater": 7}
    totals = [0]
    for counts in product(*(range(min(limits.get(k.key, 15), 43 // k.cost) + 1) for k in kinds)):
        mix = {kind.key: count for kind, count in zip(kinds, counts, strict=True)}
        giants = mix.get("giant", 0)
        if sum(counts) + 3 * giants <= 15 and mix.get("imitater", 0) + 2 * giants <= 7:
            totals.append(sum(kind.cost * mix[kind.key] for kind in kinds))
    return max(total for total in totals if total <= 43)


def turns(match):
    """Every way to play the turn out, through the same interface as a player's."""
    for action in match.legal():
        then = match.copy()
        then.play(action)
        is_unfinished = then.result is None and then.position.turn == match.position.turn
        yield from turns(then) if is_unfinished else [then]


def can_win(match, side):
    return any(then.result and then.result.winner == side for then in turns(match))


def test_an_army_spends_40_points_or_all_that_it_can_whatever_is_banned():
    random = Random(1)
    trios = [random.sample(DRAFTABLE, 3) for _ in range(150)]
    for seed, kinds in enumerate(
        [*combinations(DRAFTABLE, 1), *combinations(DRAFTABLE, 2), *trios]
    ):
        allowed = [kind.key for kind in kinds]
        army = quick(drafted(bans=all_but(*allowed)), seed)
        assert min(40, most_spendable(kinds)) <= spent(army) <= 43, allowed
        assert set(keys(army)) <= {"king", *allowed}
        assert SQUARE_NAMES[army.king_of(BLACK)] == "e8", allowed
        assert draft.why_not_done(army, BLACK) is None


def test_an_army_is_one_that_a_person_could_have_drafted():
    settings = {
        "power": "blaster",
        "neutrals": True,
        "custom": Design(cost=9),
        "owners": ("white",),
    }
    for seed in range(20):
        army = quick(drafted(CLASSIC, **settings), seed)
        assert draft.is_sound(army, every_pack(**settings))
        assert "custom" not in keys(army)


def test_whites_army_spends_as_much_and_leaves_blacks_king_out_of_check():
    for seed in range(20):
        setup = drafted(bans=all_but("rook", "queen", "giant"))
        army = draft_army(setup, WHITE, Random(seed), effort=0).position
        assert (army.points[WHITE] <= 3, keys(army)) == (True, ["king"])
        assert draft.why_not_done(army, BLACK) is None


def test_with_everything_banned_the_king_stands_alone():
    assert keys(quick(drafted(bans=all_but()))) == ["king"]


def test_the_king_stays_on_e8_behind_a_screen():
    for seed in range(20):
        army = quick(drafted("rook e2"), seed)
        assert SQUARE_NAMES[army.king_of(BLACK)] == "e8"
        assert draft.why_not_done(army, BLACK) is None


def test_the_king_steps_aside_if_nothing_allowed_can_screen_it():
    sniper = Design(attacks=("n",), shots=True)
    army = quick(drafted("custom e2", custom=sniper, owners=("white",), bans=all_but("imitater")))
    assert SQUARE_NAMES[army.king_of(BLACK)] in ("d7", "d8", "f7", "f8")
    assert draft.why_not_done(army, BLACK) is None


def test_there_is_no_army_if_the_king_has_nowhere_safe_to_stand():
    sniper = Design(cost=1, attacks=("n",), shots=True)
    battery = ", ".join(f"custom {file}2" for file in "abcdefgh")
    assert quick(drafted(battery, custom=sniper, owners=("white",), bans=all_but())) is None


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("white", [CLASSIC, THREE_QUEENS], ids=["classic", "three-queens"])
def test_nobody_wins_with_a_first_action_and_white_forces_no_win_with_a_second(white, seed):
    care = (0, DRAFT_CARE["expert"])[seed]
    start = Match.begin(draft_army(drafted(white), BLACK, Random(seed), care).position, seed)
    assert start.result is None
    for opening in turns(start):
        assert opening.result is None
        replies = list(turns(opening))
        assert not any(reply.result and reply.result.winner == "black" for reply in replies)
        assert not all(can_win(reply, "white") for reply in replies)


def test_an_army_has_one_witch_at_most():
    setup = drafted(bans=all_but("witch", "knight"))
    assert {keys(quick(setup, seed)).count("witch") for seed in range(20)} <= {0, 1}
    assert keys(quick(drafted(bans=all_but("witch")))).count("witch") == 1


def test_a_seed_repeats_its_army_and_another_seed_does_not():
    layouts = [layout_text(quick(drafted(), seed)) for seed in (0, *range(20))]
    assert layouts[0] == layouts[1]
    assert len(set(layouts)) == 20


def test_armies_draw_on_every_allowed_kind():
    seen = {key for seed in range(80) for key in keys(quick(drafted(), seed))}
    assert seen == {"king", *(kind.key for kind in DRAFTABLE)}


@pytest.mark.parametrize("is_wanted", [True, False])
def test_a_quota_decides_whether_there_is_a_jester(is_wanted):
    armies = [quick(drafted(), seed, Quota(JESTER, is_wanted)) for seed in range(20)]
    assert {"jester" in keys(army) for army in armies} == {is_wanted}


def test_a_quota_gives_way_to_a_ban_and_to_spending_enough():
    assert "jester" not in keys(quick(drafted(bans=("jester",)), quota=Quota(JESTER, True)))
    setup = drafted(bans=all_but("jester", "pawn"))
    assert spent(quick(setup, quota=Quota(JESTER, False))) >= 40
