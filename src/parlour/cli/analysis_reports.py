"""What `parlour chess analyse` prints."""

from rich.console import Console
from rich.table import Column, Table

from parlour.chess.ai.analysis import Line, Report


def as_data(report: Report) -> dict[str, object]:
    lines = [_line_data(line) for line in report.lines]
    return {**lines[0], "nodes": report.nodes, "depth": report.depth, "lines": lines}


def print_table(report: Report) -> None:
    table = Table("Action", Column("Score", justify="right", no_wrap=True), "Line")
    for line in report.lines:
        table.add_row(line.actions[0], _verdict(line), " ".join(line.actions))
    Console().print(table)
    print(
        f"Depth {report.depth}, {report.nodes:,} nodes. Scores are in Pawns, for the side to move."
    )


def _line_data(line: Line) -> dict[str, object]:
    ends = {"wins_in": line.wins_in, "loses_in": line.loses_in}
    return {"action": line.actions[0], "score": line.score, **ends, "line": line.actions}


def _verdict(line: Line) -> str:
    if line.wins_in:
        return f"wins in {line.wins_in}"
    return f"loses in {line.loses_in}" if line.loses_in else f"{line.score / 100:+.2f}"
