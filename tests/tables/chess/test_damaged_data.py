"""Saved data with one field changed at random must open and work, or be refused with a cause."""

import copy
import json
from contextlib import suppress
from random import Random

import pytest

from parlour import IllegalAction
from parlour.chess.core.squares import SQUARE_NAMES
from parlour.tables.chess import commands as do
from tests.tables.chess.helpers import as_upload, drafting, exported, reopened, stored
from tests.tables.chess.page import Page
from tests.tables.chess.random_commands import KEYS, NONSENSE
from tests.tables.samples import sample

FILES = ("chess-1-draft.json", "chess-1-follow-up.json")
WORDS = (*KEYS, *SQUARE_NAMES[::5], *NONSENSE, *["white", "black", "neutral"] * 4)


def places(data):
    """Every container with each of its keys."""
    for key in data if type(data) is dict else range(len(data)) if type(data) is list else ():
        yield data, key
        yield from places(data[key])


def mutated(rng, data):
    data = copy.deepcopy(data)
    # Each field is as likely as any other, however many pieces or turns have it.
    by_name = {}
    for holder, key in places(data):
        by_name.setdefault(key if type(key) is str else len(holder), []).append((holder, key))
    holder, key = rng.choice(rng.choice(list(by_name.values())))
    old = holder[key]
    alike = {
        int: lambda: rng.choice((-1, 0, 1, 2, old + 1, rng.randrange(40), 100, 10**9)),
        bool: lambda: not old,
        str: lambda: rng.choice(WORDS),
        list: lambda: rng.choice((old[1:], old[:-1], old + old[-1:], old[::-1], [])),
    }
    if type(old) in alike and rng.random() < 0.85:
        holder[key] = alike[type(old)]()
    elif rng.random() < 0.3:
        del holder[key]
    else:
        holder[key] = rng.choice((None, 1.5, 3, "ABCDE", [], {}))
    return data


def exercise(rng, table):
    """Whatever is offered can be played, and what is saved after it opens again."""
    for _ in range(2):
        view = table.view()
        if job := table.job():
            job.apply(job.fallback())
        elif view.options.legal:
            table.handle(do.Act(rng.choice(view.options.legal).action, is_confirmed=True))
    table.spend(1)
    for command in (
        do.Done(is_confirmed=True),
        do.Undo(),
        rng.choice((do.Rematch(), do.CreateRoom(), do.LeaveRoom())),
    ):
        with suppress(IllegalAction):
            table.handle(command)
    assert reopened(stored(table)).view() == table.view()
    assert drafting().answer(do.PreviewFile(as_upload(exported(table)))).lines


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_record_or_profile_opens_or_is_reported(name):
    file, verdicts = json.loads(sample(name)), set()
    for seed in range(50):
        rng = Random(seed)
        slot = {"record": file["game"], "profile": file["profile"]}
        part = rng.choice(("record", "record", "profile"))
        page = Page({**slot, part: mutated(rng, slot[part])})
        if page.sync.unreadable is None:
            exercise(rng, reopened(page.slot))
        else:
            assert page.sync.unreadable.partition(" can't be opened: ")[2], seed
        verdicts.add(page.sync.unreadable is None)
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_loads_or_is_refused_and_changes_nothing(name):
    file, verdicts = json.loads(sample(name)), set()
    for seed in range(50):
        rng, table = Random(seed), drafting()
        try:
            table.handle(do.LoadFile(as_upload(json.dumps(mutated(rng, file)))))
        except IllegalAction as error:
            verdicts.add(str(error).partition(": ")[0])
            assert stored(table) == stored(drafting())
        else:
            verdicts.add("loaded")
            exercise(rng, table)
    assert verdicts == {"loaded", "That file can’t be loaded"}
