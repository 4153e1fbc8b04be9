"""Sound comes back after the browser has suspended it."""

from tests.browser.ludo import Ludo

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
