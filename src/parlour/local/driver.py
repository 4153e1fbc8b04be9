"""A session behind calls that take and give only plain data, so that it can run in any process."""

from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.local.session import Session
from parlour.protocol.messages import Analysed, BackendMessage
from parlour.tables.table import Hurry, Job
from parlour.text import Message


class Search(NamedTuple):
    """An analysis, or a job that is too slow to run inline, without its tie to the table."""

    id: int
    think: Callable[[], Any]
    fallback: Callable[[], Any]
    deadline: float
    longest_wait: float
    hurry: Hurry[Any] | None = None

    def within(self, seconds: float) -> Callable[[], Any]:
        return self.think if self.hurry is None else self.hurry.within(seconds)


class Found(NamedTuple):
    result: Any
    shortfall: Message | None = None
    """Why it may be worse than usual. The player is to be told."""
    is_final: bool = True
    """Otherwise it is only the best so far."""


class Output(NamedTuple):
    messages: list[BackendMessage]
    wake_in: float | None
    """Seconds until `wake` should be called."""
    search: Search | None
    """The one that the table awaits. Any with another id is void."""
    analysis: Search | None
    """Likewise the one that the page awaits."""


class Driver:
    """Runs the session's cheap jobs, and hands out the others."""

    def __init__(self, session: Session, search_id: int = 0) -> None:
        """`search_id` is the latest one, if the session has been handed over."""
        self.session = session
        self.search_id = search_id
        self._job = session.job

    def finish(self, search_id: int, result: object, shortfall: Message | None = None) -> Output:
        if self._job is None or search_id != self.search_id:
            return self.output([])
        return self.output(self.session.finish(self._job, result, shortfall))

    def report(self, analysis_id: int, found: Found) -> Output:
        analysed = Analysed(analysis_id, found.result, found.is_final, found.shortfall)
        return self.output(self.session.report(analysed))

    def output(self, replies: list[BackendMessage]) -> Output:
        """Takes what a call of the session gave."""
        session = self.session
        while (job := session.job) and job.deadline is None:
            replies += session.finish(job, job.think())
        if job is not self._job:
            self._job, self.search_id = job, self.search_id + 1
        return Output(replies, session.wake_in(), self.search, self.analysis)

    @property
    def search(self) -> Search | None:
        job: Job[Any] | None = self._job
        if job is None or job.deadline is None:
            return None
        wait = job.deadline if job.longest_wait is None else min(job.longest_wait, job.deadline)
        fallback = job.fallback or job.think
        return Search(self.search_id, job.think, fallback, job.deadline, wait, job.hurry)

    @property
    def analysis(self) -> Search | None:
        if self.session.analysing is None:
            return None
        asked, (think, deadline, hurry) = self.session.analysing
        return Search(asked.id, think, hurry.within(0), deadline, deadline, hurry)
