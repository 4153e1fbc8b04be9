"""Each person's wins, and restoring them from a backup."""

import json
from dataclasses import replace

import pytest

from parlour import IllegalAction
from parlour.tables import codec
from parlour.tables.ludo.commands import ExportFile, LoadFile, PreviewFile
from parlour.tables.ludo.profile import FinishedGame, Preferences, Profile, Tally
from parlour.tables.ludo.table import LudoTable
from tests.tables.effort import is_linear
from tests.tables.ludo.test_files import TEXT, sent
from tests.tables.samples import sample


def stored(name):
    return codec.decode(json.loads(sample(name)), Profile, "profile")


def after(profile, *games):
    """Each game is an id and whether Ann won."""
    for id, has_won in games:
        profile = profile.with_game(FinishedGame(id, ("Ann",), "Ann" if has_won else None))
    return profile


def totalled(ids, wins, games=None):
    """A profile that knows Ann's games only by their totals."""
    return Profile(tallies=(Tally("Ann", games or len(ids), wins),), counted=tuple(ids))


def backup(profile):
    document = json.loads(TEXT)
    del document["hash"]
    return sent(json.dumps({**document, "profile": codec.encode(profile, Profile)}).encode())


def test_stored_names_that_differ_only_in_case_share_a_row():
    assert stored("ludo-1-profile.json").totals == (Tally("Ann", 3, 2), Tally("Unnamed", 1, 0))
    assert stored("ludo-1-profile-with-games.json").totals == (
        Tally("Ann", 2, 1),
        Tally("Bo", 1, 1),
    )


SHARED = after(totalled("ab", 1), ("c", True))


@pytest.mark.parametrize(
    ("one", "other", "games", "wins"),
    [
        pytest.param(Profile(), SHARED, 3, 2, id="a new browser"),
        pytest.param(after(SHARED, ("d", True)), SHARED, 4, 3, id="an older backup"),
        pytest.param(
            after(SHARED, ("d", True)), after(SHARED, ("e", True), ("f", False)), 6, 4, id="both on"
        ),
        pytest.param(totalled("ab", 1), totalled("cde", 3), 5, 4, id="totals apart"),
        pytest.param(totalled("ab", 1), totalled("abc", 2), 3, 2, id="totals within"),
        pytest.param(totalled("abc", 3), totalled("abd", 3), 4, 4, id="totals across"),
        pytest.param(totalled("cd", 4, 4), totalled("bc", 3, 3), 4, 4, id="ids forgotten"),
        pytest.param(totalled("ab", 1), after(Profile(), ("a", True)), 2, 1, id="in both forms"),
    ],
)
def test_merging_counts_each_game_once_either_way_round(one, other, games, wins):
    for first, second in ((one, other), (other, one)):
        merged = first.merged(second)
        assert merged.totals == (Tally("Ann", games, wins),)
        assert merged.merged(second) == merged == merged.merged(first)


def test_a_backup_restores_the_records_once_and_the_preview_says_so():
    table, content = LudoTable.open(None, None, int), backup(stored("ludo-1-profile.json"))
    assert table.answer(PreviewFile(content)).lines[3:] == (
        "It adds 3 finished games to the records of Ann, Unnamed.",
        "It sets the preferences on the Play page.",
    )
    table.handle(LoadFile(content))
    view = table.view()
    assert (view.tallies[0], view.preferences.speed) == (Tally("Ann", 3, 2), "fast")
    assert table.answer(PreviewFile(content)).lines[3:] == ("Its records are all here already.",)
    assert (table.handle(LoadFile(content)), table.view()) == ((), view)
    assert "profile" not in json.loads(table.answer(ExportFile()).text)


def test_preferences_that_were_chosen_here_stay():
    own = Profile(preferences=Preferences(shapes=True))
    assert own.merged(stored("ludo-1-profile.json")).preferences == own.preferences


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 2}, "newer version"), ({"counted": ("a" * 1_000_000,)}, "too many")],
    ids=["newer", "huge"],
)
def test_a_backup_with_a_bad_profile_changes_nothing(change, cause):
    table = LudoTable.open(None, SHARED, int)
    before = table.view()
    with pytest.raises(IllegalAction, match=cause):
        table.handle(LoadFile(backup(replace(SHARED, **change))))
    assert table.view() == before


def test_a_preview_takes_work_in_step_with_the_number_of_people():
    def previewing(people):
        profile = Profile(tallies=tuple(Tally(f"P{n}", 1, 1) for n in range(people)))
        return lambda: LudoTable.open(None, profile, int).answer(PreviewFile(backup(profile)))

    assert is_linear(previewing, size=200)
