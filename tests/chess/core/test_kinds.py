"""What a kind gets from its record alone, and the text that the record then needs."""

from dataclasses import replace

import pytest

from parlour.chess.ai.transpositions import key_of
from parlour.chess.core.digests import digest
from parlour.chess.core.effects import Effects
from parlour.chess.core.hooks import hooks_of
from parlour.chess.core.kinds import Counter, Kind
from parlour.chess.core.patterns import KING_STEP
from parlour.chess.core.squares import BLACK, WHITE, parse_square
from parlour.chess.formats.state import restore, state_of
from parlour.chess.pieces.powers import POWERS
from parlour.chess.settings import Settings, rulebook_for
from parlour.text import Message, english
from tests.chess.helpers import after

KINDS = rulebook_for(Settings()).kinds | POWERS
MISER = Kind(key="miser", pattern=KING_STEP, counter=Counter(key="coins", limit=500))
D4 = parse_square("d4")


def with_kind(kind):
    position = after("").position
    rulebook = position.rulebook
    position.rulebook = replace(rulebook, kinds={**rulebook.kinds, kind.key: kind})
    return position


def with_a_miser(*amounts):
    position = with_kind(MISER)
    miser = position.add(WHITE, MISER, D4)
    for amount in amounts:
        miser = Effects(position, None).count(miser, amount)
    return position


@pytest.mark.parametrize(
    ("amounts", "count"), [((), 0), ((2, 3), 5), ((499, 2), 500), ((2, -3), 0)]
)
def test_a_new_counter_keeps_within_its_limits_and_is_saved(amounts, count):
    position = with_a_miser(*amounts)
    assert restore(state_of(position), position.rulebook).piece_at(D4).status.counter == count


@pytest.mark.parametrize("key", [digest, key_of])
def test_a_new_counter_tells_positions_apart(key):
    assert key(with_a_miser(1, 1)) == key(with_a_miser(2)) != key(with_a_miser(1))


def test_a_change_of_form_resets_the_counter():
    miser = with_a_miser(2).piece_at(D4)
    assert miser.turned_into(MISER, KINDS["cannibal"]).status.counter == 0


def test_a_new_loyal_kind_is_saved_with_a_second_and_with_a_piece_linked_to_it():
    squire = Kind(key="squire", pattern=KING_STEP, loyal=True)
    position = with_kind(squire)
    master = position.add(WHITE, squire, D4)
    position.add(WHITE, squire, D4 + 1)
    Effects(position, None).convert(position.add(BLACK, KINDS["pawn"], D4 + 2), master)
    assert digest(restore(state_of(position), position.rulebook)) == digest(position)


@pytest.mark.parametrize("key", KINDS)
def test_a_kinds_rule_is_under_the_key_that_the_build_wants_an_icon_for(key):
    family = "power" if key in POWERS else "kind"
    assert KINDS[key].rule == (Message(f"{family}-{key}-rule"),)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_catalogue_has_all_the_text_that_a_record_calls_for(kind):
    texts = [kind.name, *kind.rule]
    if kind.zone:
        texts.append(kind.zone_label)
    if kind.harms_neighbours or kind.friendly_fire:
        texts.append(Message(kind.caution, kind=kind.name, square="a1", friends=("a", "b")))
    if kind.counter:
        texts += kind.counter.label, kind.counter.note(1)
    if ability := hooks_of(kind).ability:
        texts.append(ability.name)
    assert all(map(english.say, texts))
