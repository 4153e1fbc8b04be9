"""What must hold at every step of every game. PARLOUR_RANDOM_GAMES says how many to play."""

import os
import random
from dataclasses import replace

import pytest

from parlour.chess.core.actions import USE, origin_of, target_of, verb_of
from parlour.chess.core.check import is_in_check
from parlour.chess.core.events import Attacked, Destroyed, Rearranged, Sold, Splashed, Used
from parlour.chess.core.moves import candidates, piece_actions, victims
from parlour.chess.core.squares import PLAYERS, SQUARE_NAMES, SQUARES, ahead, distance, opponent
from parlour.chess.core.turn import is_legal
from parlour.chess.explain import story
from parlour.chess.explain.refusals import why_not
from parlour.chess.formats.notation import action_text, find_action
from parlour.chess.formats.state import state_of
from parlour.chess.pieces import DRAFTABLE, SPAWNED, chaos, custom, standard, trickery
from parlour.text import english
from tests.chess.helpers import restored
from tests.chess.random_games import play_out, random_match, random_settings, random_setup

GAMES = int(os.environ.get("PARLOUR_RANDOM_GAMES", "100"))
LONGEST_GAME = 5000

# Can be captured. Its wall, off the board, keeps its square from being one, as a King's never is.
DECOY = replace(standard.KING, royal=False, walls=((0, 8),))


def could_be_captured(position, side):
    """Check the slow way: put a decoy in the King's place, and look through every enemy action."""
    trial = position.copy()
    king = trial.piece_at(trial.king_of(side))
    trial.remove(king)
    decoy = trial.add(side, DECOY, king.square)
    for piece in trial.army(opponent(side)):
        if trial.is_held(piece):
            continue
        if piece.kind is trickery.RAT:
            if ahead(piece.side, piece.square) == decoy.square and not trial.is_pacified(piece):
                return True
        elif any(takes(trial, piece, action, decoy) for action in piece_actions(trial, piece)):
            return True
    return False


def takes(position, piece, action, decoy):
    if verb_of(action) == USE:
        return piece.kind.key == custom.KEY and target_of(action) == decoy.square
    is_stomp = piece.kind is chaos.GIANT and distance(origin_of(action), target_of(action)) == 2
    return not is_stomp and decoy in victims(position, action)


def replay(board, events):
    for event in events:
        if isinstance(event, Rearranged):
            replay(board, event.moves)
        elif isinstance(event, Destroyed | Sold):
            del board[event.piece.id]
        elif not isinstance(event, Used | Attacked | Splashed):
            board[event.piece.id] = event.piece


def board_of(match):
    return {piece.id: piece.state() for piece in match.position.all_pieces()}


def assert_no_overlap(position):
    claimed = [(square, piece) for piece in position.all_pieces() for square in piece.footprint]
    standing = [
        (square, position.occupant(square)) for square in SQUARES if position.occupant(square)
    ]
    assert sorted(claimed, key=lambda claim: claim[0]) == standing


def assert_refusals_are_sentences(position, rng):
    own = rng.choice(position.army(position.turn))
    guess = f"{SQUARE_NAMES[own.square]}{rng.choice(('', '*'))}{rng.choice(SQUARE_NAMES)}"
    for text in (guess, action_text(position, rng.choice(candidates(position)))):
        action = find_action(position, text)
        if action is None or not is_legal(position, action):
            assert is_sentence(why_not(position, text))


def is_sentence(message):
    text = english.say(message)
    return text[0].isupper() and text.endswith(".") and "  " not in text


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_keeps_every_invariant(seed):
    match, rng = random_match(seed), random.Random(seed)
    rulebook, board = match.position.rulebook, board_of(match)
    twin = restored(match, seed=seed)
    for number, (action, outcome) in enumerate(play_out(match, rng)):
        position = match.position
        assert number < LONGEST_GAME
        assert_no_overlap(position)
        assert all(map(is_sentence, story.tell(outcome.events, rulebook)))
        replay(board, outcome.events)
        assert board == board_of(match)

        assert twin.play(action) == outcome
        assert twin.result == match.result
        if position.chaser or match.result or number % 8 == 0:
            assert state_of(twin.position) == state_of(position)
            assert (twin.seen, twin.draws) == (match.seen, match.draws)
            twin = restored(match, seed=seed)
            assert twin.result == match.result

        if not position.has_lost_a_king:
            for side in PLAYERS:
                assert is_in_check(position, side) == could_be_captured(position, side)
        if match.result is None:
            assert_refusals_are_sentences(position, rng)
    assert match.legal() == []
    assert is_sentence(story.ending(match.result)[1])


@pytest.mark.parametrize("seed", range(3 * GAMES))
def test_the_fast_check_test_is_right_wherever_a_king_stands(seed):
    """Play seldom puts a King behind a wall or in an odd piece's reach, so try every square."""
    rng = random.Random(seed)
    settings = random_settings(rng)
    kinds = (*DRAFTABLE, *SPAWNED, custom.build(settings.custom))
    position = random_setup(rng, settings, kinds)
    for side in PLAYERS:
        king = position.piece_at(position.king_of(side))
        for square in SQUARES:
            if position.occupant(square) is None:
                trial = position.copy()
                trial.replace(king, king.at(square))
                assert is_in_check(trial, side) == could_be_captured(trial, side)
