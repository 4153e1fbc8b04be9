"""A step on the scale of skill, in place of a level."""

import json

import pytest

from parlour.chess.ai.skills import HARD_SKILL, SKILLS, budget_at, draft_care
from parlour.local.chess.commands import SetPreferences
from parlour.local.chess.results import Tally
from parlour.tables.chess.commands import Done
from tests.local.browser import Refused, as_json
from tests.local.chess.helpers import (
    MATE_IN_ONE,
    ROOKS,
    act,
    drafting,
    earned,
    exported,
    load,
    playing,
    preferring,
    refusal,
    tallies,
)


def at_skill(skill):
    return preferring(level="skill", skill=skill)


@pytest.mark.parametrize("skill", [SKILLS[0], SKILLS[-1]])
def test_the_ai_drafts_and_thinks_at_the_chosen_skill(skill):
    browser = drafting(profile=at_skill(skill))
    browser.send(Done(is_confirmed=True))
    browser.ready()
    *_, care, _effort = browser.session.job.think.args
    assert care == draft_care(skill)

    browser = playing(ROOKS)
    browser.send(SetPreferences(at_skill(skill).preferences))
    act(browser, "a1a2")
    browser.reload().ready()
    assert browser.session.job.think.request.player == budget_at(skill)


@pytest.mark.parametrize(
    ("skill", "level"),
    [
        (SKILLS[0], "normal"),
        (HARD_SKILL - 1, "normal"),
        (HARD_SKILL, "hard"),
        (SKILLS[-2], "hard"),
        (SKILLS[-1], "expert"),
    ],
)
def test_a_skill_between_two_levels_counts_as_the_easier(skill, level):
    browser = playing(MATE_IN_ONE, profile=at_skill(skill))
    act(browser, "a1a8")
    assert tallies(browser) == [Tally(level, wins=1)]
    assert ("Giant-killer" in earned(browser)) == (level == "expert")


def test_raising_the_skill_for_the_mate_earns_nothing():
    browser = playing(f"{MATE_IN_ONE}, black pawn c7", profile=at_skill(SKILLS[0]))
    act(browser, "h1h2 c7c6")
    browser.send(SetPreferences(at_skill(SKILLS[-1]).preferences))
    act(browser.reload(), "h2h1 c6c5 a1a8")
    assert tallies(browser) == [Tally("normal", wins=1)]


def test_a_file_brings_its_skill():
    browser = drafting()
    load(browser, exported(playing(ROOKS, profile=at_skill(HARD_SKILL))))
    assert browser.local.preferences == at_skill(HARD_SKILL).preferences
    assert browser.view.seats[1].skill == HARD_SKILL


@pytest.mark.parametrize("skill", [SKILLS[0] - 1, SKILLS[-1] + 1, "3"])
def test_a_skill_off_the_scale_is_refused_by_name(skill):
    browser = drafting()
    preferences = as_json(browser.local.preferences) | {"skill": skill}
    command = {"type": "set-preferences", "preferences": preferences}
    assert "preferences.skill" in refusal(browser, command)

    file = json.loads(exported(playing(ROOKS, profile=at_skill(HARD_SKILL))))
    file["game"]["scenario"]["seats"][1]["skill"] = skill
    with pytest.raises(Refused, match="skill"):
        load(browser, file)
