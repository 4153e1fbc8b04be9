"""The daily challenge follows from the date, and a released date never changes."""

import zlib
from datetime import date, timedelta
from math import gcd

import pytest
from msgspec.structs import replace

from parlour.chess import draft
from parlour.chess.core.squares import BLACK
from parlour.chess.deployment import deploy
from parlour.chess.formats import armies
from parlour.content import daily
from parlour.content.puzzles import all_puzzles

FIRST = daily.seasons()[0]
DAYS = [date(2027, 1, 1) + timedelta(number) for number in range(365)]


def checksum():
    drafts = map(daily.draft_on, DAYS)
    terms = [
        (
            each.army,
            each.skill,
            each.terms.budget,
            each.terms.bans,
            each.terms.power,
            each.terms.neutrals,
        )
        for each in drafts
    ]
    return zlib.crc32(repr(([daily.puzzle_on(day).layout for day in DAYS], terms)).encode())


def test_the_released_dates_keep_their_challenges():
    """If this fails, restore the season or the puzzles. Never change the number."""
    assert checksum() == 1822629865


def test_more_puzzles_and_a_later_season_change_no_earlier_date(monkeypatch, request):
    before = checksum()
    more = (*all_puzzles(), *(replace(each, id=f"new {each.id}") for each in all_puzzles()))
    later = replace(
        FIRST, starts=date(2028, 1, 1), puzzles=len(more), armies=FIRST.armies[:2], skill=5
    )
    monkeypatch.setattr(daily, "all_puzzles", lambda: more)
    monkeypatch.setattr(daily, "seasons", lambda: (FIRST, replace(later, twists=FIRST.twists[1:2])))
    daily._puzzles_of.cache_clear()
    request.addfinalizer(daily._puzzles_of.cache_clear)
    assert checksum() == before
    assert daily.draft_on(date(2028, 1, 1)).skill == 5


def test_no_puzzle_comes_twice_in_five_months_and_no_twist_two_days_running():
    assert len({daily.puzzle_on(day) for day in DAYS[:150]}) == 150
    assert all(
        daily.draft_on(day).terms != daily.draft_on(day + timedelta(1)).terms for day in DAYS
    )


@pytest.mark.parametrize("season", daily.seasons(), ids=lambda season: str(season.starts))
def test_every_army_is_fielded_whole_under_every_twist(season):
    assert season.puzzles <= len(all_puzzles())
    assert gcd(len(season.armies), len(season.twists)) == 1
    for number in range(len(season.armies) * len(season.twists)):
        set_draft = daily.draft_on(season.starts + timedelta(number))
        settings = set_draft.settings
        setup = draft.new_setup(settings)
        assert deploy(setup, BLACK, armies.parse(set_draft.army), settings) is None
        assert set_draft.terms.sentences, "Every day has a twist."
        assert draft.why_unplayable(setup, BLACK) is None
