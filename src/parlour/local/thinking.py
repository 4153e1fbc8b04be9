"""Runs a search a step at a time, in whichever process it has been sent to."""

from collections.abc import Callable, Iterator

from parlour.local.driver import Found
from parlour.tables.table import Stepwise

_begun: dict[str, Iterator[Found]] = {}


def begin(name: str, think: Callable[[], object], pause_every: float) -> Found:
    """Takes the first step, and drops any search that had that name."""
    _begun[name] = _steps_of(think, pause_every)
    return go_on(name)


def go_on(name: str) -> Found:
    """Takes the next step. To stop a search, take no more."""
    return next(_begun[name])


def _steps_of(think: Callable[[], object], pause_every: float) -> Iterator[Found]:
    if isinstance(think, Stepwise):
        for result in think.steps(think.request, pause_every):
            yield Found(result, is_final=False)
    else:
        result = think()
    yield Found(result)
