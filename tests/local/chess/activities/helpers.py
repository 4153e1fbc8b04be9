"""Short ways to open an activity, and to solve it or fail at it."""

from datetime import date

from msgspec.structs import replace

from parlour.chess.ai.defence import Problem, solutions
from parlour.chess.core.turn import legal_actions
from parlour.chess.formats.notation import action_text
from parlour.local.chess.activities.commands import ListActivities, OpenLesson
from parlour.local.chess.profile import Profile
from parlour.local.chess.progress import Progress
from parlour.tables import codec
from parlour.tables.chess.commands import Act, Done, Place, TakeHint
from parlour.tables.chess.table import RECORD, ChessTable
from parlour.text.english import say
from tests.local.chess.helpers import EASY, drafting

TODAY = date(2027, 3, 14)


def with_progress(**parts):
    return replace(EASY, progress=Progress(**parts))


def opened(query, profile=EASY):
    return drafting(profile=profile).open_temporary(query)


def progress(browser):
    return codec.convert(browser.profile, Profile, "profile").progress


def listed(browser, today=TODAY):
    return browser.ask(ListActivities(today))


def table_of(browser):
    return ChessTable.resume(RECORD.read(browser.temporary["record"]))


def said(messages):
    return " ".join(map(say, messages))


def right_actions(table):
    """Every one that meets the goal in time."""
    position, task = table.position, getattr(table.scenario.goal, "task", None)
    problem = Problem(position.turn, table.playing().goal.turns_left, task)
    return [action_text(position, action) for action in solutions(position, problem)]


def hint(browser):
    """The action that it gives, or None."""
    browser.send(TakeHint())
    browser.tell(type="analyse", id=99, revision=browser.revision)
    return next((line.action for line in browser.session.analysing.analysis.think().lines), None)


def wrong_action(table, right):
    legal = (action_text(table.position, each) for each in legal_actions(table.position))
    return next((action for action in legal if action not in right), None)


def attempt(browser, action):
    """Plays it, and lets the defender reply. Returns the last events."""
    events = browser.send(Act(action))
    return reply(browser) or events


def reply(browser):
    """Lets the defender act, if it is to. Returns its last events."""
    events = None
    browser.ready()
    while job := browser.session.job:
        events = browser.finish(job.think())
        browser.ready()
    return events


def solve(browser):
    reply(browser)
    while browser.local.activity.state == "open":
        events = attempt(browser, right_actions(table_of(browser))[0])
    assert browser.local.activity.state == "met"
    return events


def miss(browser):
    """Goes wrong at once, and plays out any follow-up."""
    reply(browser)
    while browser.local.activity.state == "open":
        table = table_of(browser)
        attempt(browser, wrong_action(table, right_actions(table)))
    assert browser.local.activity.state == "missed"


def past_the_first_draft(profile=EASY):
    browser = opened(OpenLesson("first"), profile)
    for kind, square in ("bomber", "a2"), ("rook", "b1"), ("queen", "h2"):
        browser.send(Place(kind, square))
    browser.send(Done())
    return browser
