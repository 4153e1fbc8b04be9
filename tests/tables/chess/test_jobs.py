import pickle

import pytest

from parlour.tables import codec
from parlour.tables.chess import commands as do
from parlour.tables.chess.view import View
from tests.tables.chess.helpers import (
    act,
    as_upload,
    at_level,
    drafting,
    exported,
    playing,
    reopened,
    stored,
)
from tests.tables.chess.page import Page

ROOKS = "white rook a1, black rook b8"
SEED = 0x5EED_0123_4567_89AB_CDEF_0123_4567_89AB


def after(table, command):
    slot = stored(table)
    slot["record"]["seed"] = f"{SEED:032x}"
    table = reopened(slot)
    table.handle(command)
    return table


@pytest.mark.parametrize(
    "command",
    [
        do.Undo(),
        do.NewGame(),
        do.Rematch(),
        do.Resign(),
        do.CreateRoom(),
        do.LoadFile(as_upload(exported(playing(ROOKS)))),
    ],
    ids=lambda command: type(command).__name__,
)
def test_an_answer_to_a_position_that_has_gone_is_dropped(command):
    page = Page(stored(playing("white rook a1, black rook b8, black pawn h7")))
    page.send(do.Act("a1a2"))
    page.ready()
    job = page.session.job
    (update,) = page.send(command)
    page.ready()
    assert page.finish(job, "b8b7") == []
    assert Page(page.slot).view == update.view


def test_an_army_for_a_draft_that_has_gone_is_dropped():
    page = Page(stored(drafting()))
    page.send(do.Done(is_confirmed=True))
    page.ready()
    job = page.session.job
    page.send(do.NewGame())
    page.ready()
    assert page.finish(job, job.think()) == []


@pytest.mark.parametrize(
    ("table", "command"),
    [
        (drafting(), do.Done(is_confirmed=True)),
        (playing(ROOKS), do.Act("a1a2")),
        (playing(ROOKS), do.Hint()),
    ],
    ids=["army", "action", "hint"],
)
def test_neither_a_view_nor_a_job_holds_the_seed(table, command):
    table = after(table, command)
    job = table.job()
    sent = pickle.dumps((job.think, job.fallback))
    shown = codec.dump(codec.encode(table.view(), View)).encode()
    for form in (SEED.to_bytes(16, "little"), f"{SEED:x}".encode(), str(SEED).encode()):
        assert form not in sent + shown


def test_a_job_gives_the_same_answer_in_another_process():
    job = after(drafting(), do.Done(is_confirmed=True)).job()
    assert pickle.loads(pickle.dumps(job.think))() == job.think()


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_every_level_has_a_fallback_that_plays_on(level):
    table = playing(ROOKS, profile=at_level(level))
    act(table, "a1a2")
    job = table.job()
    job.apply(job.fallback())
    assert (table.view().turn, table.view().actions) == ("white", 2)
