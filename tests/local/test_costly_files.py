"""No input makes a backend build much more than it was sent, or work by the square of it."""

import json
import zlib
from base64 import b64encode

import pytest

from parlour.errors import InvalidData
from parlour.local import limits
from parlour.local.chess import commands as do
from parlour.local.chess import copied_text
from parlour.local.chess.games import MOST_FOR_TWO
from parlour.local.chess.profile import Preferences, Profile
from parlour.local.chess.results import OUTCOMES, Results
from parlour.local.ludo import commands as at_ludo
from parlour.local.ludo import profile as ludo_profile
from parlour.protocol import messages
from parlour.tables import codec
from parlour.tables.chess.commands import Place
from parlour.tables.files import LARGEST_FILE
from parlour.tables.ludo import replay as ludo_replay
from tests.local.browser import BUILD, Browser, Refused
from tests.local.chess.helpers import (
    ROOKS,
    copied,
    drafting,
    exported,
    for_two,
    load,
    preview,
    refusal,
)
from tests.ludo.helpers import first_command
from tests.memory import peak_memory
from tests.samples import sample, sample_json
from tests.tables.effort import is_linear, lines_run
from tools.costly_files import nested_lists, parked_games, saved_armies


@pytest.mark.parametrize(
    ("file", "cause", "most"),
    [
        (parked_games(), "Unpacked, its games are larger than 6 MB", 2 * LARGEST_FILE),
        (nested_lists("chess", 500_000), "far more lists", 5_000_000),
        (nested_lists("ludo", 500_000), "far more lists", 5_000_000),
    ],
    ids=["parked games", "chess lists", "ludo lists"],
)
def test_a_costly_file_is_refused_before_it_is_built(file, cause, most):
    browser, query = Browser(file.game), file.query

    def ask():
        with pytest.raises(Refused, match=cause):
            browser.ask(query)

    assert peak_memory(ask) < most


@pytest.mark.parametrize("format", [1, 2])
def test_more_armies_than_a_profile_holds_are_refused_before_any_is_read(format, monkeypatch):
    browser, file = drafting(), saved_armies(100, format)
    monkeypatch.setattr(limits, "LARGEST_PROFILE", 2000)
    monkeypatch.delattr("parlour.chess.formats.armies.is_sound")
    with pytest.raises(Refused, match="too many to store"):
        browser.ask(file.query)


def test_packed_games_in_a_hello_share_the_budget_too():
    profile = json.loads(parked_games().text)["profile"]
    assert "larger than 6 MB" in Browser("chess", profile=profile).unreadable


@pytest.mark.parametrize(("padding", "megabytes"), [(420_000, 10), (2_500_000, 42)])
def test_the_budget_grows_with_the_packed_text_up_to_all_that_format_1_held(padding, megabytes):
    profile = json.loads(parked_games(count=49).text)["profile"]
    profile["parked"].append({"room": "ABCDE", "summary": "", "text": "A" * padding})
    assert f"larger than {megabytes} MB" in Browser("chess", profile=profile).unreadable


def test_large_packed_junk_in_a_hello_is_stored_still_packed():
    text = copied_text.pack(json.dumps({"log": [{"junk": 123456}] * 10_000}))
    profile = {"format": 1, "parked": [{"room": "ABCDE", "summary": "", "text": text}]}
    (kept,) = json.loads(exported(Browser("chess", profile=profile)))["others"]
    assert kept["record"] == {"damaged_text": text, "log": []}


def test_packed_junk_within_the_budget_is_not_built():
    browser, query = drafting(), parked_games(unpacked=100_000).query
    assert peak_memory(lambda: browser.ask(query)) < 2 * LARGEST_FILE


def test_text_that_is_damaged_at_its_end_still_spends_the_budget():
    packed = b64encode(zlib.compress(bytes(LARGEST_FILE * 2 // 3))[:-4] + b"oops").decode()
    inflater = copied_text.Inflater(LARGEST_FILE)
    with pytest.raises(InvalidData, match="damaged"):
        inflater.inflate(packed)
    with pytest.raises(copied_text.TooLarge):
        inflater.inflate(packed)


def test_lists_in_a_message_are_not_built():
    text = f'{{"type":"hello","record":[{"[]," * 300_000}[]]}}'
    assert peak_memory(lambda: messages.read(text, BUILD)) < 5 * len(text)


def ids(count):
    return [f"{number:012}" for number in range(count)]


def old_totals(count):
    counts = [{"row": "easy", "column": "wins", "number": 1}]
    return [{"counts": counts, "games": [id], "unnamed": 0} for id in ids(count)]


def ludo_results(count, people=("Ann", "Ben")):
    return {id: {"people": people or [id], "winner": None} for id in ids(count)}


PROFILES = {
    "armies": ("chess", lambda n: json.loads(saved_armies(n).text)["profile"]),
    "counted": ("chess", lambda n: {"format": 1, "counted": ids(n)}),
    "old totals": ("chess", lambda n: {"format": 2, "results": {"old_totals": old_totals(n)}}),
    "results": ("chess", lambda n: Profile(results=Results(dict.fromkeys(ids(n), OUTCOMES[0])))),
    "people": ("ludo", lambda n: {"format": 2, "results": ludo_results(n, people=())}),
    "ludo's old totals": ("ludo", lambda n: {"format": 2, "old_totals": old_totals(n)}),
    "tallies": ("ludo", lambda n: {"tallies": [{"name": id, "games": 1} for id in ids(n)]}),
}


@pytest.mark.parametrize(("game", "profile_of"), PROFILES.values(), ids=PROFILES)
def test_merging_profiles_is_linear(game, profile_of):
    def merging(size):
        browser = Browser(game, profile=profile_of(size // 2 + 1))
        slot = {"record": browser.record, "profile": profile_of(size)}
        text = codec.encode({"format": 3, "slots": {game: slot}})
        return lambda: (preview(browser, text), load(browser, text))

    assert is_linear(merging, size=120)


def test_a_command_of_chess_costs_no_more_on_a_full_device():
    def cost(results, games):
        profile = Profile(results=Results(dict.fromkeys(ids(results), OUTCOMES[0])))
        browser = drafting(profile=profile)
        for _ in range(games):
            browser.send(do.CreateRoom())
        commands = (Place("pawn", "a2"), do.SetPreferences(Preferences(sound=False)))
        return lines_run(lambda: [browser.send(command) for command in commands])

    cost(1, 1)
    assert cost(5000, MOST_FOR_TWO) < 1.1 * cost(1, 1)


def test_a_command_of_ludo_costs_no_more_with_many_results():
    def cost(results):
        browser = Browser("ludo", profile={"format": 2, "results": ludo_results(results, ())})
        preferences = at_ludo.SetPreferences(ludo_profile.Preferences(sound=False))
        commands = (first_command(browser.private), preferences)
        lines = lines_run(lambda: [browser.send(command) for command in commands])
        assert len(browser.local.tallies) == min(results, ludo_profile.MOST_ROWS)
        return lines

    cost(1)
    assert cost(2000) < 1.1 * cost(1)


def test_ludo_shows_the_people_who_have_played_most(monkeypatch):
    monkeypatch.setattr(ludo_profile, "MOST_ROWS", 2)
    results = ludo_results(2) | {"a": {"people": ["Cy"], "winner": "Cy"}}
    browser = Browser("ludo", profile={"format": 2, "results": dict(reversed(results.items()))})
    assert [row.name for row in browser.local.tallies] == ["Ann", "Ben"]


def test_a_preview_replays_only_so_much_of_ludo(monkeypatch):
    monkeypatch.setattr(ludo_replay, "MOST_ACTIONS", 3)
    lines = preview(Browser("ludo"), sample("ludo-2-file.json"))
    assert "It has more than 3 actions" in " ".join(lines)


def test_a_record_whose_fixed_part_is_huge_is_refused():
    file = sample_json("chess-2-file.json")
    file["game"]["scenario"]["seats"][0]["name"] = "x" * 300_000
    with pytest.raises(Refused, match="far larger than any game’s"):
        preview(drafting(), json.dumps(file))


def test_a_page_can_make_the_backend_hold_only_so_many_stored_games(monkeypatch):
    browser = for_two(ROOKS)
    paste = do.PasteRoom(copied(browser))
    for _ in range(3):
        browser.send(do.CreateRoom())
    monkeypatch.setattr(limits, "MOST_FETCHED", codec.size(browser.records["ABCDE"]))
    assert "can be read at once" in refusal(browser, paste)
    browser.send(do.JoinRoom("ABCDE"))
    assert browser.local.code == "ABCDE"
