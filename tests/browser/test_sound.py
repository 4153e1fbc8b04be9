"""What reaches the speaker and the motor. web/tests/shell/sound.test.ts measures the sounds."""

import pytest

from parlour.tables.clocks import TimeControl
from tests.browser.chess.driver import Chess
from tests.browser.ludo import Ludo
from tests.browser.pages import NOTE_SOUNDS
from tests.local.chess.helpers import ROOKS, for_two

NOTE_VIBRATIONS = "window.vibrations = []; navigator.vibrate = (times) => vibrations.push(times)"
STOPPED_CLOCK = "performance.now = () => window.now ?? 0"

WATCH_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.audio = this;
  }
}"""
SUSPEND = "() => audio.suspend().then(() => audio.state)"
RUNNING = "() => window.audio?.state === 'running'"

# As in Safari before 16.4 and Firefox before 120.
NO_USER_ACTIVATION = "delete Navigator.prototype.userActivation"


def test_a_press_or_the_next_sound_resumes_it(pages):
    position = {"red": [10], "dice": (6, 6)}
    scripts = [WATCH_AUDIO, NO_USER_ACTIVATION]
    ludo = Ludo.open(pages, position, preferences={"sound": True}, scripts=scripts)
    page = ludo.page
    ludo.roll_button.click()
    page.wait_for_function(RUNNING)
    ludo.spot_of(1)

    assert page.evaluate(SUSPEND) == "suspended"
    ludo.turn.click()
    page.wait_for_function(RUNNING)

    # The press's own call to resume does nothing, which leaves it to the sound of the move.
    assert page.evaluate(SUSPEND) == "suspended"
    page.evaluate("audio.resume = () => Promise.resolve(delete audio.resume)")
    ludo.token(1).dispatch_event("click")
    page.wait_for_function(RUNNING)


def heard(page, count):
    """The length of each sound so far, once there have been that many."""
    page.wait_for_function("count => sounds.length >= count", arg=count)
    return [round(sound["seconds"], 2) for sound in page.evaluate("sounds")]


def test_a_move_and_a_check_are_heard_at_the_volume_until_the_sound_is_turned_off(pages):
    chess = Chess.open(pages, for_two(ROOKS), scripts=[NOTE_SOUNDS])
    chess.move("a1a2")
    knock, *_ = heard(chess.page, 1)
    chess.move("b8b1")
    assert heard(chess.page, 3) == [knock, knock, 0.55]
    chess.press("Options", "Settings")
    chess.field("Volume").fill("30")
    heard(chess.page, 4)
    first, *_, sample = chess.page.evaluate("sounds")
    assert sample["gain"] == pytest.approx(first["gain"] / 4, rel=0.1)
    chess.choose("Sound", "OFF")
    chess.press("Close")
    chess.move("h1h2")
    chess.shows("h2, white king")
    assert len(heard(chess.page, 4)) == 4


def test_a_phone_vibrates_for_a_capture_and_not_for_a_move_until_that_is_turned_off(pages):
    layout = "white rook a1, black rook b7, black pawn a4, white pawn b2"
    chess = Chess.on_a_phone(pages, for_two(layout), scripts=[NOTE_VIBRATIONS])
    chess.move("a1a4 b7b6")
    assert chess.page.evaluate("vibrations") == [[14]]
    chess.press("Options", "Settings")
    chess.choose("Vibration", "OFF")
    chess.press("Close")
    chess.move("a4a3 b6b2")
    chess.shows("b2, black rook")
    assert chess.page.evaluate("vibrations") == [[14]]


def test_a_clock_that_runs_low_is_heard(pages):
    game = for_two(ROOKS, control=TimeControl(3600, 0))
    chess = Chess.open(pages, game, scripts=[NOTE_SOUNDS, STOPPED_CLOCK])
    chess.move("a1a2")
    heard(chess.page, 1)
    chess.page.evaluate("window.now = 3_595_000")
    assert heard(chess.page, 2)[1:] == [0.47]
