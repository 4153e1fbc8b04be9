from random import Random

import pytest

from parlour import IllegalAction
from parlour.chess import pieces, settings
from parlour.chess.core.digests import digest
from parlour.chess.core.kinds import Counter, Kind
from parlour.chess.core.patterns import KING_STEP
from parlour.chess.formats import state
from parlour.tables import codec
from parlour.tables.chess import commands as do
from parlour.tables.chess import history
from parlour.tables.chess.history import CHECKPOINT_SPACING
from parlour.tables.chess.table import RECORD
from tests.chess.helpers import all_but
from tests.samples import sample_json
from tests.tables.chess.helpers import (
    MEMBERS,
    ROOKS,
    act,
    as_assisted,
    layout,
    own_view,
    refusal,
    reopened,
    stored,
    table_at,
    tell,
)
from tests.tables.effort import lines_run

PAWNS = ", ".join(f"white pawn {file}2, black pawn {file}7" for file in "abcdef")
CROWD = f"{PAWNS}, white knight a1, white knight b1, black knight a8, black knight b8"
MORPH = "white shapeshifter a1, black pawn a2, neutral bear d4, black pawn h7"


def played_on(table, actions, seed=1):
    """Takes random actions that keep the game going. Returns the board before and after each."""
    random, boards = Random(seed), [table.view().board]
    for _ in range(actions):
        match = table.history.match
        for action in random.sample(legal := match.legal(), len(legal)):
            (trial := match.copy()).play(action)
            if trial.result is None:
                break
        act(table, action)
        boards.append(table.view().board)
    return boards


def boards_of(table):
    return [table.answer(do.LookBack(count)).board for count in range(table.view().actions + 1)]


@pytest.mark.parametrize("reopen", [False, True], ids=["live", "reopened"])
@pytest.mark.parametrize(
    "actions",
    ["a1a4", "pawn@a2", "h3*g4", "c1c2 c2c4", "c1c2", "c1c2 end b8b7", "f5*f6 b8b7"],
)
def test_undo_restores_points_credits_counters_and_pieces(actions, reopen):
    layout = (
        "white rook a1, neutral trader a4, white witch h3 ready, white ninja c1, black pawn c2, "
        "white taser f5, black knight f6, black rook b8"
    )
    table = table_at(layout, points=(5, 0), credits=(1, 0))
    before = state.state_of(table.position), table.view(), own_view(table)
    act(table, actions)
    table = reopened(stored(table)) if reopen else table
    tell(table, do.Undo())
    assert (state.state_of(table.position), table.view(), own_view(table)) == before
    assert refusal(table, do.Undo()) == "There is nothing to undo."


def test_undo_goes_back_one_turn_at_a_time():
    table = table_at(ROOKS)
    act(table, "a1a2 b8b7")
    before = stored(table)
    act(table, "a2a3 b7b6")
    tell(table, do.Undo())
    act(table, "a2a4 b7b5")
    tell(table, do.Undo())
    assert stored(table) == as_assisted(before)


def test_undo_does_not_reroll_luck():
    table = table_at(MORPH)
    act(table, "h1g1 h8g8 a1a2")
    first = stored(table)
    assert len(first["log"][-1]["luck"]) == 2
    tell(table, do.Undo())
    act(table, "a1a2")
    assert stored(table) == as_assisted(first)


def test_undo_takes_back_a_repetition_too():
    table = table_at(ROOKS)
    act(table, "a1a2 b8b7 a2a1 b7b8")
    tell(table, do.Undo())
    act(table, "a2a1 b7b8")
    assert table.result is None


def test_a_game_that_takes_another_course_after_an_undo_looks_back_over_the_new_one():
    table = table_at(CROWD)
    boards = played_on(table, CHECKPOINT_SPACING + 2)
    tell(table, do.Undo(), do.Undo())
    boards = boards[:-5] + played_on(table, 6, seed=2)
    assert boards_of(table) == boards


@pytest.mark.parametrize(
    ("field", "value"),
    [("action", "a1b3"), ("action", "a1a3"), ("side", "black"), ("digest", None)],
)
def test_a_game_whose_log_no_longer_replays_goes_on_without_undo(field, value):
    table = table_at(ROOKS)
    act(table, "a1a2 b8b7")
    record = stored(table)
    record["log"][1][field] = value
    table = reopened(record)
    act(table, "a2a3 b7b6")
    assert "can’t be replayed" in refusal(table, do.Undo())
    assert table.view().actions == 4


def test_a_log_that_leads_to_another_position_is_not_undone():
    table = table_at(ROOKS)
    act(table, "a1a2 b8b7 a2a3 b7b6")
    record = stored(table)
    del record["log"][-2:]
    assert "can’t be replayed" in refusal(reopened(record), do.Undo())


def test_any_earlier_board_is_shown_in_any_order_and_nothing_changes():
    table = table_at(CROWD, MEMBERS)
    boards, view = played_on(table, 40), table.view()
    stories = [entry.story for entry in table.history.entries]
    for source in (table, reopened(stored(table))):
        for count in (17, 40, 16, 0, 15, 39, 32):
            past = source.answer(do.LookBack(count))
            assert past.board == boards[count]
            assert (past.line and past.line.story) == (None, *stories)[count]
        assert source.view() == view


@pytest.mark.parametrize("count", [-1, 1])
def test_history_has_no_board_outside_the_game(count):
    with pytest.raises(IllegalAction, match="has had 0 actions"):
        table_at(ROOKS).answer(do.LookBack(count))


# Replay doesn't depend on what chance could choose today


@pytest.fixture
def add_a_kind(monkeypatch):
    """Gives a function that puts a new kind, with a counter of its own, in every pool of forms."""

    def add():
        kind = Kind(
            key="throwaway", cost=3, pattern=KING_STEP, counter=Counter(key="steps", limit=5)
        )
        monkeypatch.setitem(pieces.PACKS, "chaos", (kind, *pieces.PACKS["chaos"]))
        for module, name in ((pieces, "DRAFTABLE"), (pieces, "FORMS"), (state, "FORMS")):
            monkeypatch.setattr(module, name, (*getattr(module, name), kind))
        settings.rulebook_for.cache_clear()
        return kind

    yield add
    settings.rulebook_for.cache_clear()


def test_a_released_game_replays_undoes_and_reviews_once_a_kind_is_added(add_a_kind):
    record = sample_json("chess-morphs.slot.json")["record"]
    for words in ("takes the form of", "turns into"):
        assert words in codec.encode(record)
    boards = boards_of(reopened(record))
    kind = add_a_kind()
    table = reopened(record)
    assert kind in table.position.rulebook.forms
    assert boards_of(table) == boards
    while own_view(table).can_undo:
        tell(table, do.Undo())
        assert table.view().board == boards[table.view().actions]
    assert table.view().actions == 0


def test_a_morph_replays_as_it_was_though_the_same_seed_would_now_choose_another(add_a_kind):
    table = table_at(MORPH)
    act(table, "a1a2")
    add_a_kind()
    fresh = table_at(MORPH)
    act(fresh, "a1a2")
    assert layout(fresh) != layout(table)
    assert reopened(stored(table)).answer(do.LookBack(1)).board == table.view().board


def test_luck_replays_though_chance_could_no_longer_choose_it():
    """Today a Transmuter never makes a Queen."""
    start = "white super e3 ready, black pawn a7, white pawn b2"
    table = table_at(start, power="transmuter", bans=all_but("queen", "rook"))
    act(table, "e3*a7")
    record = codec.parse(codec.encode(stored(table)).replace('"rook"', '"queen"'))
    with_queen = reopened(record)
    record["log"][1]["digest"] = digest(with_queen.position)
    table = reopened(record)
    assert "black queen a7" in layout(table)
    assert table.answer(do.LookBack(1)).board == table.view().board


def test_no_luck_is_drawn_in_a_replay_where_there_was_none_to_draw(add_a_kind):
    table = table_at(MORPH, bans=all_but())
    act(table, "a1a2")
    assert len(table.history.entries[0].luck) == 1
    add_a_kind()
    assert reopened(stored(table)).answer(do.LookBack(1)).board == table.view().board


# A long game


def test_the_snapshot_and_the_work_of_a_step_do_not_grow_with_the_game():
    def cost_of_a_step(repeats):
        table = table_at(ROOKS)
        act(table, "a1a2 b8b7")
        record = stored(table)
        record["log"] += [{**entry, "digest": "0"} for entry in record["log"][1:]] * repeats
        table = reopened(record)
        work = lines_run(
            lambda: (act(table, "a2a3"), table.view(), own_view(table), table.record())
        )
        return work, len(codec.encode(table.record().snapshot))

    cost_of_a_step(50)
    assert cost_of_a_step(50) == cost_of_a_step(500)


def test_undo_and_review_replay_only_from_the_nearest_checkpoint():
    table = table_at(CROWD)
    played_on(table, 6 * CHECKPOINT_SPACING)
    twin = reopened(stored(table))
    whole = lines_run(twin.history.check)
    for source in (table, twin, twin.continued(twin.record())):
        assert lines_run(lambda source=source: source.history.position_after(70)) < whole / 10
    assert lines_run(lambda: tell(table, do.Undo())) < whole / 4


def continued(twin, record):
    return twin.continued(RECORD.read(record))


@pytest.mark.parametrize("actions", [0, 1, 4, 30])
def test_a_table_that_takes_up_later_actions_is_as_one_opened_afresh(actions):
    table = table_at(CROWD)
    played_on(table, CHECKPOINT_SPACING - 2)
    before = stored(table)
    twin = reopened(before)
    played_on(table, actions)
    later = continued(twin, stored(table))
    assert (stored(later), later.view()) == (stored(table), table.view())
    assert later.history.match.seen == table.history.match.seen
    later.history.check()
    assert stored(twin) == before


def test_taking_up_an_action_keeps_the_pieces_that_it_left_alone():
    table = table_at(CROWD)
    twin = reopened(stored(table))
    act(table, "a2a3")
    king = twin.position.king_of(0)
    assert continued(twin, stored(table)).position.occupant(king) is twin.position.occupant(king)


@pytest.mark.parametrize(
    "change", [{"action": "a2a4"}, {"action": "a2a8"}, {"digest": "0"}, {"luck": ["d4"]}]
)
def test_a_later_record_opens_from_its_snapshot_if_its_actions_lead_elsewhere(change):
    table = table_at(CROWD)
    twin = reopened(stored(table))
    act(table, "a2a3")
    record = stored(table)
    record["log"][-1] |= change
    later, afresh = continued(twin, record), reopened(record)
    assert stored(later) == record
    assert later.history.match.seen == afresh.history.match.seen
    assert later.history.match.draws == afresh.history.match.draws


@pytest.mark.parametrize(
    "go_back", [lambda table: tell(table, do.Undo()), lambda table: table.answer(do.LookBack(39))]
)
def test_a_long_game_at_one_device_goes_back_at_the_first_try(go_back, monkeypatch):
    monkeypatch.setattr(history, "MOST_REPLAYED", CHECKPOINT_SPACING)
    table = table_at(CROWD)
    played_on(table, 2 * CHECKPOINT_SPACING + 8)
    twin = reopened(stored(table))
    assert go_back(twin) == go_back(table)
    assert stored(twin) == stored(table)


def test_a_long_game_that_a_room_opened_late_is_replayed_in_parts(monkeypatch):
    monkeypatch.setattr(history, "MOST_REPLAYED", CHECKPOINT_SPACING)
    table = table_at(CROWD)
    played_on(table, 2 * CHECKPOINT_SPACING + 8)
    table.reseat(MEMBERS)
    twin = reopened(stored(table))
    for _ in range(2):
        with pytest.raises(IllegalAction, match="replayed in parts"):
            twin.answer(do.LookBack(39))
    assert twin.answer(do.LookBack(39)) == table.answer(do.LookBack(39))
