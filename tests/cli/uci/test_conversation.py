"""The order and the form of the lines, and the clock."""

import io
import itertools
import queue
import sys
import threading

import chess
import chess.engine
import pytest
from typer.testing import CliRunner

from parlour.cli import app
from tests.cli.uci.helpers import START, engine_for, last, talk, warnings

MATE_IN_ONE = "position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"


class Heard(io.StringIO):
    """An output that a test can wait on."""

    def __init__(self):
        super().__init__()
        self._lines = queue.SimpleQueue()

    def write(self, text):
        self._lines.put(text)
        return super().write(text)

    def until(self, part):
        while part not in (line := self._lines.get(timeout=120)):
            assert not line.startswith("bestmove")
        return line


def ticking(seconds):
    """A clock that moves on each time that it is read."""
    return itertools.count(step=seconds).__next__


def test_pondering_outlasts_the_clock_which_runs_from_ponderhit():
    heard = Heard()

    def lines():
        yield "setoption name Ponder value true"
        yield "go ponder wtime 3000 btime 3000"
        heard.until("info depth 4")
        yield "isready"
        heard.until("readyok")
        yield "ponderhit"
        _, move, word, reply = heard.until("bestmove").split()
        board = chess.Board()
        board.push_uci(move)
        assert (word, chess.Move.from_uci(reply) in board.legal_moves) == ("ponder", True)

    engine_for(heard, ticking(1)).run(lines())


def test_a_search_that_ends_while_pondering_reports_its_line_after_ponderhit():
    heard = Heard()

    def lines():
        yield "go ponder depth 1"
        heard.until("info depth 1")
        line = heard.until("info depth 1")  # The search's last word.
        yield "ponderhit"
        assert heard.until("info") == line
        assert heard.until("bestmove").split()[1] == line.split(" pv ")[1].split()[0]

    engine_for(heard, ticking(0)).run(lines())


@pytest.mark.parametrize(
    ("go", "early", "release"),
    [
        ("ponder depth 2", "isready", "ponderhit"),
        ("ponder depth 2", "isready", "stop"),
        ("infinite", "ponderhit", "stop"),
        ("ponder infinite", "ponderhit", "stop"),
    ],
)
def test_a_search_that_has_ended_keeps_its_move_until_it_may_answer(go, early, release):
    heard = Heard()

    def lines():
        yield from (MATE_IN_ONE, f"go {go}")
        heard.until("mate 1")
        heard.until("mate 1")
        yield from (early, "uci")
        heard.until("uciok")
        yield release
        assert heard.until("bestmove") == "bestmove a1a8\n"

    engine_for(heard).run(lines())


def test_an_endless_search_goes_on_to_the_quickest_mate():
    heard = Heard()

    def lines():
        yield from ("position fen 8/5R2/3K4/8/5R2/8/8/1k6 w - - 0 1", "go infinite")
        heard.until("mate 3")

    engine_for(heard).run(lines())


def test_the_time_that_position_took_comes_off_the_next_move_alone():
    readings = itertools.chain([0.0], itertools.repeat(5.0))
    said = talk(
        START, "go movetime 1000 depth 3", "go movetime 1000 depth 3", now=readings.__next__
    )
    first = said[: [line.split()[0] for line in said].index("bestmove")]
    assert (last(first, "time"), last(first, "depth")) == ("5000", "1")
    assert (last(said, "time"), last(said, "depth")) == ("0", "3")


def test_the_move_overhead_ends_a_search_sooner():
    go = "go movetime 1000 depth 3"
    assert last(talk(go), "depth") == "3"
    assert last(talk("setoption name move  OVERHEAD value 1000", go), "depth") == "1"


@pytest.mark.parametrize(
    "go",
    [
        "btime 1000",
        "wtime -5",
        "depth 0",
        "depth -3",
        "nodes -1",
        "mate -1",
        "movetime",
        "wtime #",
        "wtime # movestogo # winc #",
        "movetime 9 depth # nodes # mate #",
        "searchmoves",
    ],
)
def test_every_go_gets_a_score_and_a_move(go):
    said = talk("go " + go.replace("#", "9" * 5000), now=ticking(1))
    assert last(said, "score") == "cp"
    assert chess.Move.from_uci(said[-1].removeprefix("bestmove ")) in chess.Board().legal_moves


def test_a_huge_count_of_quiet_moves_is_read():
    assert talk(MATE_IN_ONE.replace(" 0 ", f" {'9' * 5000} "), "go depth 1")[-1] == "bestmove a1a8"


def test_stop_is_heard_behind_a_second_go_and_each_go_is_answered_once():
    said = talk("stop", "ponderhit", "go depth 50", "go depth 50", "stop", "stop", "isready")
    answers = [line.split()[0] for line in said if not line.startswith("info")]
    assert answers == ["bestmove", "bestmove", "readyok"]


def test_an_interruption_ends_the_search():
    def lines():
        yield "go infinite"
        raise KeyboardInterrupt

    threads = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        engine_for(io.StringIO()).run(lines())
    assert set(threading.enumerate()) <= threads


def test_unknown_words_before_a_command_are_skipped():
    said = talk(
        "joho\t isready ", "register later", "debug on", "", "ucinewgame", "joho quit", "uci"
    )
    assert said == ["readyok"]


@pytest.mark.parametrize(
    "setting",
    ["Hash value 0", "Hash value " + "9" * 5000, "Ponder value 1", "Move Overhead"],
    ids=lambda setting: setting[:20],
)
def test_a_bad_option_is_refused(setting):
    (warning,) = warnings(talk(f"setoption name {setting}"))
    assert warning.startswith("Can't set")


def test_each_line_is_written_whole_while_no_other_can_be():
    class Output(io.StringIO):
        def write(self, text):
            writes.append((text.count("\n"), text[-1], engine._output_lock.locked()))

    writes, engine = [], engine_for(Output())
    engine.run(["go depth 2", "isready", "uci"])
    assert set(writes) == {(1, "\n", True)}


def test_bytes_that_are_not_utf_8_are_only_an_unknown_command():
    sent = b"\xef\xbb\xbfisready\r\n\xff\x1b[2J\nposition startpos moves \xe9\risready\n"
    said = CliRunner().invoke(app, ["chess", "uci"], input=sent).stdout.splitlines()
    assert said == [
        "readyok",
        r"info string Unknown command: \ufffd\x1b[2J",
        r"info string Move 1, '\ufffd', is illegal for White.",
        "readyok",
    ]


def test_python_chess_plays_a_game_with_pondering_and_every_option():
    board, limit = chess.Board(), chess.engine.Limit(depth=3)
    command = [sys.executable, "-m", "parlour", "chess", "uci"]
    with chess.engine.SimpleEngine.popen_uci(command, timeout=120) as engine:
        engine.configure({"Hash": 1, "Move Overhead": 100, "Strength": 10})
        for is_expected in (True, False, True):
            played = engine.play(board, limit, ponder=True, info=chess.engine.INFO_ALL)
            assert played.info["pv"][:2] == [played.move, played.ponder]
            board.push(played.move)
            others = (move for move in board.legal_moves if move != played.ponder)
            board.push(played.ponder if is_expected else next(others))
        move = next(iter(board.legal_moves))
        assert engine.analyse(board, limit, root_moves=[move])["pv"][0] == move
