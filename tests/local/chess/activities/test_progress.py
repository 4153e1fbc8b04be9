"""Progress is merged on loading, in any order, and a profile needn't have any."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from parlour.content.ladder import opponents
from parlour.content.lessons import all_lessons
from parlour.local.chess.activities.commands import OpenOpponent
from parlour.local.chess.milestones import MILESTONES
from parlour.local.chess.progress import OUTCOMES, STARS, DailyPuzzle, DailyWin, Progress
from parlour.tables import codec
from parlour.tables.chess.commands import Undo
from tests.local.browser import Browser, as_json
from tests.local.chess.activities.helpers import TODAY, progress, with_progress
from tests.local.chess.helpers import EASY, drafting, earned, exported, load, preview
from tests.samples import sample

KEYS, COUNTS = st.sampled_from("abc"), st.integers(0, 2)
DAYS = st.dates(date(2027, 1, 1), date(2027, 1, 3))
PROGRESS = st.builds(
    Progress,
    st.booleans(),
    st.lists(KEYS, unique=True).map(tuple),
    st.dictionaries(KEYS, st.sampled_from(OUTCOMES)),
    st.dictionaries(KEYS, st.sampled_from([STARS[:1], STARS[:2], STARS[::2]])),
    st.dictionaries(DAYS, st.builds(DailyPuzzle, st.booleans(), COUNTS, COUNTS)),
    st.dictionaries(DAYS, st.builds(DailyWin, st.booleans(), COUNTS)),
    lesson_steps=st.dictionaries(KEYS, COUNTS),
)


def contents(each):
    return as_json(each) | {"lessons": sorted(each.lessons)}


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(PROGRESS, PROGRESS)
def test_merging_loses_nothing_and_neither_order_nor_repetition_matters(one, other):
    merged = one.merged_with(other)
    assert contents(merged) == contents(other.merged_with(one))
    assert merged.merged_with(one).merged_with(other) is merged
    assert merged.solved == one.solved | other.solved
    assert merged.streaks.keys() == one.streaks.keys() | other.streaks.keys()
    assert codec.convert(as_json(merged), Progress, "progress") == merged


BEATEN = [(each.key, STARS[:1]) for each in opponents()]
STARRED = [(each.key, STARS) for each in opponents()]
SOLVED = [(f"puzzle {number}", "helped") for number in range(100)]
WON = [(date(2027, 1, day), DailyWin(True, 40)) for day in range(1, 8)]
FEATS = {
    "first-lesson": ("lessons", tuple, ["first"]),
    "every-lesson": ("lessons", tuple, list(all_lessons())),
    "ten-puzzles": ("puzzles", dict, SOLVED[:10]),
    "hundred-puzzles": ("puzzles", dict, SOLVED),
    "first-stage": ("stars", dict, BEATEN[:5]),
    "whole-ladder": ("stars", dict, BEATEN),
    "every-star": ("stars", dict, STARRED),
    "week": ("daily_wins", dict, WON),
}


@pytest.mark.parametrize("key", MILESTONES)
def test_a_milestone_is_earned_by_its_feat_and_not_by_one_step_less(key):
    field, kind, steps = FEATS[key]
    assert key in EASY.with_progress(Progress(**{field: kind(steps)})).achievements
    assert key not in EASY.with_progress(Progress(**{field: kind(steps[:-1])})).achievements


def test_two_devices_together_may_earn_what_neither_had():
    stars = [(each.key, ("win",)) for each in opponents()[:5]]
    here = drafting(profile=with_progress(stars=dict(stars[:3]), lessons=("bomber",)))
    file = exported(drafting(profile=with_progress(stars=dict(stars[3:]), lessons=("newer",))))
    assert any("Adds to your progress" in line for line in preview(here, file))
    load(here, file)
    assert (progress(here).stars, progress(here).lessons) == (dict(stars), ("bomber", "newer"))
    assert earned(here) == {"On the way up"}
    assert not any("progress" in line for line in preview(here, file))


def test_a_profile_from_before_there_was_progress_opens_and_takes_none_away():
    old = {name: value for name, value in as_json(EASY).items() if name != "progress"}
    browser = Browser("chess", profile=old)
    assert (browser.unreadable, browser.local.whats_next.opponent) == (None, None)
    file = codec.parse(exported(browser)) | {"profile": old}
    here = drafting(profile=with_progress(lessons=("bomber",)))
    load(here, file)
    assert progress(here).lessons == ("bomber",)


def test_a_saved_file_keeps_every_kind_of_progress_and_its_ladder_game_with_its_undo():
    browser = drafting()
    load(browser, sample("chess-2-progress.json"))
    assert replace(progress(browser), unfinished={}) == Progress(
        has_skipped_first_lesson=True,
        lessons=("bomber",),
        lesson_steps={"bomber": 2, "giant": 1},
        puzzles={"932a21": "clean", "330199": "helped"},
        stars={"old-fuse": STARS},
        daily_puzzles={TODAY: DailyPuzzle(True, misses=1, hints=0)},
        daily_wins={TODAY: DailyWin(is_assisted=False, turns=1)},
    )
    assert browser.open_temporary(OpenOpponent("doormouse")).view.actions == 4
    browser.send(Undo())
    assert browser.view.actions == 2
