import pytest

from parlour import names
from parlour.chess.pieces.custom import Design, flaw_in, why_unplayable
from parlour.errors import IllegalAction
from parlour.tables import codec
from parlour.text.english import say

INVISIBLE = ["", " \t", "\u200b", "\u3164", "\u2800\u2800", "\u202e", "\u115f \ufe0f", "\uffa0"]


@pytest.mark.parametrize("typed", INVISIBLE)
def test_a_name_that_shows_as_nothing_is_no_name(typed):
    assert names.tidy_name(typed, 12) == ""


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("Imp\u202e", "Imp"),
        ("Zoe\u0308", "Zoë"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("שרה", "שרה"),
    ],
)
def test_a_name_is_tidied_and_keeps_what_shows(typed, name):
    assert names.tidy_name(typed, 12) == name


@pytest.mark.parametrize(
    ("typed", "cause"), [("x" * 13, "12 characters"), ("a\x1b[2J", "control"), ("\x9b", "control")]
)
def test_a_bad_name_is_refused_with_its_cause(typed, cause):
    with pytest.raises(IllegalAction, match=cause):
        names.tidy_name(typed, 12)


def test_printable_text_cannot_steer_a_terminal():
    assert names.printable("é\x1b[2J\x9b\u202e\n\ud800") == r"é\x1b[2J\x9b\n\ud800"


def test_no_text_that_is_read_keeps_a_direction_mark():
    design = codec.convert(codec.parse('{"name": "Imp\u202e", "emoji": "\u2067👿"}'), Design, "it")
    assert (design.name, design.emoji) == ("Imp", "👿")


def test_a_piece_with_an_invisible_name_cannot_be_made_but_still_plays():
    design = Design(name="\u3164")
    assert (say(flaw_in(design)), why_unplayable(design)) == ("Your piece needs a name.", None)


def test_a_name_is_measured_once_its_letters_are_composed():
    letter = "\u03b1\u0314\u0342\u0345"
    assert names.tidy_name(" " * 10**5 + letter * 12, 12) == "\u1f87" * 12
    for typed in (letter * 13, "a " * 10**5, "a" + "\u0301" * 10**6):
        with pytest.raises(IllegalAction, match="12 characters"):
            names.tidy_name(typed, 12)
