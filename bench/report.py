"""Prints figures beside their budgets."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Column, Table

from bench.game import Figure


def report(rows: Sequence[tuple[str, Figure]]) -> int:
    """Returns the exit status: 1 if any figure misses its budget."""
    table = Table(
        "Of", "Measure", Column("Result", justify="right"), Column("Budget", justify="right"), ""
    )
    for subject, figure in rows:
        verdict = "[red]over" if figure.is_over else "[green]ok"
        table.add_row(
            subject, figure.name, *figure.amounts(), "" if figure.budget is None else verdict
        )
    Console().print(table)
    return int(any(figure.is_over for _, figure in rows))
