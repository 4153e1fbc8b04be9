"""The bystander benchmark must run, and must notice a slow or a wrong answer."""

import pytest

from bench import bystander, costly
from bench.bystander import Span, slowest
from tools.costly_files import CostlyFile, saved_armies


def test_it_times_a_room_and_a_local_table_beside_each_load(monkeypatch):
    monkeypatch.setattr(bystander, "_IDLE_SECONDS", 0)
    rows = list(bystander.figures({"Frames": costly.oversized_frames}))
    assert [subject for subject, _ in rows] == ["Idle"] * 2 + ["Frames"] * 3
    assert all(figure.value > 0 for _, figure in rows)


def test_an_answer_counts_against_every_load_that_it_overlaps():
    answers = [Span(0, 1), Span(2, 5), Span(6, 8), Span(20, 29)]
    loads = Span(0, 1), Span(4, 7), Span(7, 19), Span(10, 11)
    assert [slowest(answers, load) for load in loads] == [1000, 3000, 2000, 9000]


def test_a_file_that_the_server_never_read_fails_the_benchmark(server):
    costly.preview(saved_armies(3), server)
    with pytest.raises(RuntimeError, match="expected answer"):
        costly.preview(CostlyFile("chess", " " * 7_000_000), server)
