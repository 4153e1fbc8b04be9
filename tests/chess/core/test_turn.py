"""The order of a turn, and what legality is judged on."""

import pytest

from parlour import IllegalAction
from parlour.chess.core.events import Destroyed, Rearranged, Survived
from parlour.chess.core.hooks import MARCH, PURSUIT, Hooks, Upkeep
from parlour.chess.core.kinds import Kind
from parlour.chess.core.moves import candidates
from parlour.chess.core.patterns import STILL
from parlour.chess.core.squares import WHITE
from parlour.chess.core.turn import advance, after_upkeep, foresee, is_safe
from parlour.chess.formats.notation import find_action, layout_text
from parlour.chess.formats.state import state_of
from tests.chess.helpers import after, all_but, in_check, piece, pieces, result, turn
from tests.chess.random_games import random_match

# Order


def test_every_upkeep_runs_by_its_stage_and_then_as_defined():
    ran = []

    def kind(key, stage):
        upkeep = Upkeep(stage=stage, run=lambda effects, pieces: ran.append(key))
        return Kind(key=key, pattern=STILL, hooks=Hooks(upkeep=upkeep))

    kinds = [kind("last", PURSUIT), kind("first", MARCH), kind("second", MARCH)]
    position = after("").position
    for square, each in enumerate(reversed(kinds)):
        position.add(WHITE, each, square)
    advance(position, find_action(position, "h1h2"))
    assert ran == ["first", "second", "last"]


def test_rats_march_before_the_blaster_fires():
    layout = "white super e3 ready, white rat d4, white rat f1"
    assert pieces(after(layout, "h1h2", power="blaster")) == "white super e3, white rat d5"


def test_rats_march_before_hunters_follow():
    match = after("white rat d4, black hunter d3", "h8g8 h1g1", turn="black")
    assert pieces(match) == "black hunter d4, white rat d5"


def test_hunters_follow_before_the_blaster_fires():
    layout = "white super e3, black hunter g5, white rook f5"
    match = after(layout, "h1g1 h8g8 f5f2", power="blaster")
    assert pieces(match) == "white super e3"


def test_the_upkeep_waits_for_the_follow_up():
    match = after("white ninja d4, black pawn d5, white rat a2", "d4d5")
    assert pieces(match) == "white rat a2, white ninja d5"
    match.play("end")
    assert pieces(match) == "white rat a3, white ninja d5"


def test_an_infected_rat_marches_with_its_new_side_at_once():
    match = after("white parasite d4, black rat e5", "d4*e5")
    assert pieces(match) == "white parasite d4, white rat e6"


def test_an_infected_pieces_stun_counts_down_with_its_new_side():
    match = after("white taser d4, white parasite e4, black knight d5", "d4*d5 h8g8 e4*d5")
    assert piece(match, "d5").status.stun == 0


def test_the_morph_comes_before_the_bears_walk():
    layout = "white shapeshifter d4, black pawn d5, neutral bear d6"
    assert after(layout, bans=all_but("chainer")).play("d4d5").luck == ("chainer",)


def test_nothing_runs_once_a_king_is_destroyed():
    layout = "white pawn f7 shield, black bomber g8, white rat a2, neutral bear d4"
    match = after(layout, "f7g8")
    assert pieces(match) == "white rat a2, neutral bear d4, white pawn g8"
    assert (turn(match), match.legal()) == ("black", [])


def test_the_same_seed_gives_the_same_luck():
    def walks(seed):
        match = after("neutral bear d4, white pawn a2, black pawn a7", seed=seed)
        return [match.play(action).luck for action in ("a2a3", "a7a6", "h1g1", "h8g8")]

    assert walks(1) == walks(1) != walks(2)


@pytest.mark.parametrize(
    ("luck", "bear", "kind"),
    [
        ({"form": "queen", "square": "b5"}, "b5", "queen"),
        ({"form": "king", "square": "e3"}, "a1", "pawn"),
        ({"form": "dragon", "square": "z9"}, "a1", "pawn"),
    ],
    ids=["not on offer", "impossible", "unknown"],
)
def test_recorded_luck_counts_if_the_board_can_take_it(luck, bear, kind):
    layout = "neutral bear a1, white super e3 ready, white pawn d4, black king a8"
    position = after(layout, power="transmuter").position
    played = advance(position, find_action(position, "e3*d4"), None, lambda what, _: luck[what])
    assert {f"neutral bear {bear}", f"white {kind} d4"} <= {*layout_text(played).split(", ")}


def test_a_refused_action_changes_nothing():
    match = after("white rook g5, black bomber g2, neutral bear d4")
    before = state_of(match.position), match.seen.copy(), match.draws
    with pytest.raises(IllegalAction):
        match.play("g5g2")
    assert (state_of(match.position), match.seen, match.draws) == before


# Legality


@pytest.mark.parametrize(
    ("layout", "action"),
    [
        ("white pawn h3, white rook g1, black bomber g4", "g1g4"),
        ("white pawn h3, white rook f1, black bomber f5, black bomber g4", "f1f5"),
        ("white knight h4, black jester f5", "h4f5"),
        ("white pawn h3, white cannibal g3", "g3*h3"),
        ("white knight h4, neutral trader f5, white pawn a2", "h4f5"),
    ],
    ids=["blast", "chain of blasts", "revenge", "lunch", "sale"],
)
def test_an_action_may_not_cost_the_king_its_screen(layout, action):
    assert action in after(layout).legal()
    assert action not in after(f"{layout}, black rook h7").legal()


def test_a_link_may_not_cost_the_king_its_screen():
    layout = "white parasite h3, black knight g4, white cannibal f4"
    assert "f4*g4" in after(layout, "h3*g4 h8g8").legal()
    assert "f4*g4" not in after(f"{layout}, black rook h7", "h3*g4 h8g8").legal()


def test_a_blast_may_answer_a_check():
    match = after("black rook a1, black bomber b2, white rook b5", "b5b2")
    assert pieces(match) == ""


@pytest.mark.parametrize("check", ["", "black knight b6"], ids=["calm", "in check"])
class TestKingsInABlast:
    RAID = "white king c4, white rook d1, black bomber d5"

    def test_ones_own_is_illegal(self, check):
        assert "d1d5" not in after(f"{self.RAID}, {check}").legal()

    def test_both_are_illegal(self, check):
        assert "d1d5" not in after(f"{self.RAID}, black king e6, {check}").legal()

    def test_both_win_if_a_shield_saves_ones_own(self, check):
        layout = f"{self.RAID.replace('c4', 'c4 shield')}, black king e6, {check}"
        assert result(after(layout, "d1d5")) == "white king-destroyed"

    def test_the_enemys_wins(self, check):
        layout = f"{self.RAID.replace('c4', 'a4')}, black king e6, {check}"
        assert result(after(layout, "d1d5")) == "white king-destroyed"


def test_an_enemy_kings_shield_takes_the_blast():
    match = after("black king h8 shield, white rook g3, black bomber g7, black pawn a7", "g3g7")
    assert (result(match), piece(match, "h8").status.shield) == (None, False)


def test_the_threat_of_a_blast_is_no_check():
    assert not in_check(after("white bomber g2, black rook g7"))


def test_a_pinned_piece_gives_check():
    assert in_check(after("black bishop h5, white king e2, white rook h1"))


def test_an_enemy_hunters_step_can_make_a_move_illegal():
    match = after("black hunter f3, white rook g3", "h8h7", turn="black")
    assert "g3g1" not in match.legal()
    assert "g3g5" in match.legal()


def test_a_capture_must_be_legal_without_its_follow_up():
    assert "a3a2" not in after("black rook a1, black pawn a2, white ninja a3").legal()


def test_a_follow_up_must_be_legal_too():
    match = after("black rook h6, black pawn h3, white ninja g3", "g3h3")
    assert match.legal() == ["end", "h3h2", "h3h4", "h3h5"]


def test_a_follow_up_opens_only_if_one_is_legal():
    layout = "white checker f2, black pawn g3, black pawn g5"
    assert turn(after(layout, "f2h4")) == "white"
    assert turn(after(f"{layout}, black rook h7", "f2h4")) == "black"


def test_what_is_foreseen_of_an_action_is_what_its_events_tell():
    outcomes = set()
    for seed in range(60):
        position = random_match(seed).position
        for action in candidates(position):
            events = []
            is_legal = is_safe(after_upkeep(position, action, events), position.turn)
            has_effects = any(isinstance(e, Destroyed | Survived | Rearranged) for e in events)
            assert foresee(position, action) == (is_legal, has_effects)
            outcomes.add((is_legal, has_effects))
    assert len(outcomes) == 4
