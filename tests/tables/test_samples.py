"""What players have already saved must go on opening, with nothing lost."""

import base64
import json
import zlib

import pytest

from parlour.tables.chess import commands as do
from parlour.tables.chess.profile import Profile
from parlour.tables.ludo.commands import Move
from parlour.tables.ludo.table import LudoTable
from tests.tables.chess.helpers import act, as_upload, drafting, earned, exported, layout, stored
from tests.tables.chess.page import Page
from tests.tables.samples import sample


def holds(new, old):
    """Whether `new` has all of `old`. It may have gained fields."""
    if type(old) is dict:
        return all(key in new and holds(new[key], old[key]) for key in old)
    if type(old) is list:
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def loaded(name):
    table = drafting()
    table.handle(do.LoadFile(as_upload(sample(name))))
    return table


def test_a_ludo_record_opens_in_the_middle_of_its_roll():
    saved, form = json.loads(sample("ludo-1-record.json")), LudoTable.schema.record
    table = LudoTable.open(form.read(saved), None, int)
    assert holds(form.write(table.record()), saved)
    assert (table.view().phase, table.view().die) == ("choose", 6)
    table.handle(Move(1))
    assert table.view().tokens[:2] == ((0, -1, -1, -1), (9, 3, -1, -1))


@pytest.mark.parametrize("name", ["chess-1-draft.json", "chess-1-follow-up.json"])
def test_a_chess_game_opens_whole_from_a_file_and_from_the_browsers_storage(name):
    file = json.loads(sample(name))
    assert holds(json.loads(exported(loaded(name)))["game"], file["game"])
    slot = {"record": file["game"], "profile": file["profile"]}
    page = Page(slot)
    assert page.sync.unreadable is None
    assert holds(page.slot, slot)


def test_a_draft_goes_on_where_it_stopped():
    table = loaded("chess-1-draft.json")
    table.handle(do.Place("archbishop", "h1"))
    view = table.view()
    assert view.army == "giraffe:d1,king:g1,archbishop:h1,giant:a2,witch:e2"
    assert (view.points, view.settings.bans) == (25, ("queen",))


def test_a_follow_up_goes_on_with_its_clocks_rules_and_history():
    table = loaded("chess-1-follow-up.json")
    view = table.view()
    assert view.status.startswith("Follow-up: the Drächen")
    assert view.clock.left == (299_250, 306_000)
    assert (view.settings.power, view.settings.neutrals) == ("shield-totem", True)
    act(table, "end")
    table.handle(do.Undo())
    assert table.view().actions == 4


def test_a_file_brings_its_profile_and_its_parked_room():
    table = loaded("chess-1-follow-up.json")
    profile = table.profile()
    assert earned(table) == {"First crown", "If I die, you die!"}
    assert ([army.name for army in profile.armies], profile.design.cost) == (["Dragon’s den"], 7)
    assert (profile.tally("easy").wins, profile.preferences.flip) == (1, True)
    table.handle(do.JoinRoom("YJHSY"))
    assert (table.view().actions, table.view().turn) == (3, "black")


def test_a_rooms_text_opens_whole_and_plays_on():
    table, text = drafting(profile=Profile(achievements=("first-win",))), sample("chess-1-room.txt")
    table.handle(do.PasteRoom(text))
    saved = json.loads(zlib.decompress(base64.b64decode(text.removeprefix("PDC1:"))))
    assert holds(stored(table)["record"], saved)
    act(table, "e8f8 rook@a1")
    assert "white rook a1" in layout(table)
