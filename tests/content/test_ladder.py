"""The Ladder's opponents can be played, and each of their stars can be won."""

import re

import pytest
from msgspec.structs import replace

from bench.ladder import scale, shelter, wins
from bench.ladder.games import set_up
from parlour.chess import draft
from parlour.chess.ai.arena import Score
from parlour.chess.ai.skills import SKILLS
from parlour.chess.core.squares import BLACK, WHITE
from parlour.chess.formats import armies
from parlour.chess.match import Match
from parlour.chess.pieces import SPECIAL
from parlour.chess.pieces.powers import POWERS
from parlour.content.conditions import Won
from parlour.content.ladder import opponents
from parlour.text.english import say
from tools.client import WEB

STORED_IN_PROFILES = """
    old-fuse doormouse rat-mother sir-highneck constable-static
    mayor-honeypaw clockwork-drummer madame-mirror professor-fizz captain-cinder
    the-itch granny-hex lord-tumble the-undertow matron-tortoise
    warden-frost toll-troll velvet-moth abbot-gallop hollow-crown
"""
SPECIAL_KEYS = {kind.key for kind in SPECIAL}
WINS = wins.stored()

each_opponent = pytest.mark.parametrize("opponent", opponents(), ids=lambda each: each.key)


def special_kinds(opponent):
    return {key for key, _ in armies.parse(opponent.army).pieces} & SPECIAL_KEYS


def test_no_key_changes():
    assert [each.key for each in opponents()] == STORED_IN_PROFILES.split()


def test_four_stages_of_five_lead_up_to_expert():
    assert [each.stage for each in opponents()] == sorted([1, 2, 3, 4] * 5)
    assert [each.skill in SKILLS for each in opponents()] == [
        each.level == "skill" for each in opponents()
    ]
    assert opponents()[-1].skill == SKILLS[-1]


def test_every_kind_and_power_is_shown():
    assert set().union(*map(special_kinds, opponents())) == SPECIAL_KEYS
    assert {each.terms.power for each in opponents()} == {None, *POWERS}
    assert any(each.terms.neutrals for each in opponents())


def test_the_first_stage_brings_in_a_few_kinds_at_a_time():
    met = set()
    for opponent in opponents()[:5]:
        new = special_kinds(opponent) - met
        met |= new
        assert len(new) in (2, 3)
        assert set(opponent.terms.kinds) == met


def test_every_face_is_its_own_and_has_icons():
    source = (WEB / "src" / "chess" / "icons.ts").read_text(encoding="utf-8")
    icons = set(re.findall(r'^  "?([a-z-]+)"?: ', source, re.MULTILINE))
    faces = {each.face for each in opponents()}
    assert len(faces) == len(opponents())
    assert {key for face in faces for key in face} <= icons


def test_every_opponent_has_words_of_its_own():
    said = [(each.name, each.line, each.beaten, each.advice) for each in opponents()]
    assert len({say(message) for four in said for message in four}) == 4 * len(opponents())
    assert all(say(each.condition.task) for each in opponents())


@each_opponent
def test_its_army_is_fielded_whole_within_its_terms(opponent):
    setup = set_up(opponent)
    assert set(draft.army_code(setup, BLACK).split(",")) == set(opponent.army.split(","))
    assert setup.points == (opponent.terms.budget, 0)
    assert draft.why_unplayable(setup, BLACK) is None


@each_opponent
def test_no_battery_mates_it_at_once(opponent):
    assert list(shelter.quick_wins(opponent, seed=1, drafts=20, turns=1)) == []


def test_a_shielded_queen_would_mate_at_once_without_the_ban_on_the_medic():
    last = opponents()[-1]
    unbanned = replace(last, terms=replace(last.terms, bans=()))
    assert "medic" in next(shelter.quick_wins(unbanned, seed=1, turns=1))


@each_opponent
def test_a_new_player_can_win_under_its_condition(opponent):
    win = WINS[opponent.key]
    setup = set_up(opponent, win.draft)
    assert draft.why_unplayable(setup, WHITE) is None
    assert opponent.condition.allows(setup)
    match, turns, mover = Match.begin(setup, win.seed), 0, BLACK
    opening = match.position
    for action in win.actions.split():
        turns += (mover, match.position.turn) == (BLACK, WHITE)
        mover = match.position.turn
        match.play(action)
    assert match.result.winner == "white"
    assert opponent.condition.is_met(Won(opening, match.position, turns))


def test_the_scale_links_opponents_through_the_skill_that_they_share():
    even, ten_to_one = Score(500, 0, 500), Score(1000, 0, 100)
    fitted = scale.fit([{1: even, 3: ten_to_one}, {3: even}])
    assert [each.elo for each in fitted.opponents] == pytest.approx([0, 400], abs=2)
    assert fitted.even_skill(200) == pytest.approx(2, abs=0.01)
    assert fitted.even_skill(-100) is None
