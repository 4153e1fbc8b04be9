import pickle

import pytest

from parlour import IllegalAction
from parlour.text import Message
from parlour.text.english import say

OVERSIZED = Message("message-oversized", limit=4000)


def test_a_message_can_hold_another():
    sentence = "The message can’t be read. A message can hold 4,000 characters at most."
    assert say(Message("message-malformed", cause=OVERSIZED)) == sentence


def test_a_players_text_is_never_read_as_a_key_or_a_pattern():
    assert say("data-newer") == "data-newer"
    assert say(Message("message-malformed", cause="{ $limit }")).endswith(" { $limit }")


@pytest.mark.parametrize("message", [Message("no-such-key"), Message("message-oversized")])
def test_a_missing_key_or_value_is_an_error(message):
    with pytest.raises(LookupError):
        say(message)


def test_an_error_reads_as_english_even_from_another_process():
    error = pickle.loads(pickle.dumps(IllegalAction(OVERSIZED)))
    assert (error.message, str(error)) == (OVERSIZED, say(OVERSIZED))
