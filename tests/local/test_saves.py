import pytest

from parlour.local.saves import NotFetched, Saves
from parlour.protocol.saves import Index, IndexEntry
from parlour.tables.files import MOST_SAVED_GAMES
from parlour.tables.records import FORMAT
from tests.local.browser import Browser


def index_of(*ids):
    return Index(FORMAT, "open", tuple(IndexEntry(id, "") for id in ids))


def test_a_record_is_kept_only_if_it_was_asked_for_and_only_for_one_request():
    saves = Saves(index_of("a", "b"))
    with pytest.raises(NotFetched):
        saves.fetch(["a"])
    for id in ("a", "b"):
        saves.receive(id, {"id": id})
    assert [*saves.fetch(["a"])] == [{"id": "a"}]
    with pytest.raises(NotFetched) as raised:
        saves.fetch(["a", "b"])
    assert raised.value.ids == ("b",)
    saves.forget_fetched()
    with pytest.raises(NotFetched):
        saves.fetch(["a"])


def test_an_index_can_list_only_so_many_games():
    index = index_of(*map(str, range(MOST_SAVED_GAMES + 1)))
    assert "games" in Browser("chess", index=index, records={"open": None}).unreadable
