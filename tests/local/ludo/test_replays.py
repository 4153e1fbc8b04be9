import json

import pytest

from parlour.local.temporary import LinkAsFile, OpenLink
from parlour.ludo.bots import BOTS
from parlour.ludo.presets import PRESETS
from parlour.tables.files import ExportFile
from parlour.tables.links import ShareGame, pack, unpack
from parlour.tables.ludo.commands import Roll
from parlour.tables.ludo.playback import Seek, SetPlaying
from parlour.tables.ludo.record import LOCAL_AIDS, ONE_AGAINST_THREE, Scenario
from parlour.tables.ludo.table import LudoTable
from parlour.text.english import say
from tests.local.browser import Browser, Refused


def finished_game():
    """Its table, with its tokens after each action."""
    table = LudoTable.start(
        Scenario(ONE_AGAINST_THREE, LOCAL_AIDS, tuple(sorted(PRESETS["quick"]))), 3
    )
    boards = [table.view().tokens]
    while not table.is_over:
        table._play(table._choice_of(BOTS["classic"]))
        boards.append(table.view().tokens)
    return table, boards


@pytest.fixture(scope="module")
def game():
    table, boards = finished_game()
    return Browser("ludo", record=table.record()), boards


def watching(game):
    return Browser("ludo").open_temporary(OpenLink(game[0].ask(ShareGame()).fragment))


def test_a_link_plays_the_game_to_its_result_and_counts_for_nobody(game):
    (owner, boards), friend = game, watching(game)
    before, seen = friend.storage, [friend.view.tokens]
    friend.ready()
    while job := friend.session.job:
        assert friend.finish(job.think())
        seen.append(friend.view.tokens)
        friend.ready()
    assert (seen, friend.view.result) == (boards, owner.view.result)
    assert (friend.storage, friend.local.temporary.is_playing) == (before, False)


def test_any_place_is_sought_and_a_reload_keeps_it(game):
    boards, friend = game[1], watching(game)
    for wanted, count in ((40, 40), (41, 41), (7, 7), (10**6, len(boards) - 1), (-1, 0)):
        friend.send(Seek(wanted))
        assert friend.view.tokens == boards[count] == friend.reload().view.tokens
        assert (friend.ready(), friend.session.job) == ([], None)


def test_playing_at_the_end_starts_again_and_nobody_rolls(game):
    friend = watching(game)
    friend.send(Seek(10**6))
    friend.send(SetPlaying(True))
    assert (friend.view.tokens, friend.local.temporary.is_playing) == (game[1][0], True)
    with pytest.raises(Refused, match="can’t be done here"):
        friend.send(Roll())


def test_the_summary_names_the_players_and_a_friend_is_not_called_you(game):
    (summary,) = game[0].ask(ShareGame()).summary
    assert say(summary) == "Yellow bot beat you, Blue bot and Green bot."
    assert say(watching(game).view.players[0].label) == "Red"


def test_the_file_of_a_link_is_the_file_of_its_game(game):
    owner = game[0]
    file = Browser("ludo").ask(LinkAsFile(owner.ask(ShareGame()).fragment))
    assert json.loads(file.text) == json.loads(owner.ask(ExportFile()).text)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda linked: {"actions": linked["actions"][:-1]}, "isn’t over"),
        (lambda linked: {"actions": "a"}, "action 1 isn’t legal"),
        (lambda linked: {"actions": "7"}, "actions"),
        (lambda linked: {"scenario": linked["scenario"] | {"seats": []}}, "two"),
    ],
)
def test_a_link_that_is_no_finished_game_is_refused(game, change, cause):
    linked = unpack(game[0].ask(ShareGame()).fragment, "ludo", dict)
    with pytest.raises(Refused, match=cause):
        Browser("ludo").ask(OpenLink(pack("game", "ludo", linked | change(linked))))


def test_an_unfinished_game_has_no_link_since_that_holds_its_seed():
    with pytest.raises(Refused, match="isn’t over"):
        Browser("ludo").ask(ShareGame())
