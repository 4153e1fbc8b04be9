"""How a game stands, in words: the status line, its cautions, and a game's line in a list."""

from typing import Final

from parlour.chess import draft
from parlour.chess.ai.drafting.arranging import white_wins_at_once
from parlour.chess.core.check import is_in_check
from parlour.chess.core.endings import QUIET_TURNS, REPETITIONS
from parlour.chess.core.moves import is_at_limit
from parlour.chess.core.position import Position
from parlour.chess.core.squares import BLACK, PLAYER_NAMES, WHITE, Side, opponent
from parlour.chess.explain import story
from parlour.chess.explain.refusals import why_nowhere
from parlour.tables.chess import rearranging
from parlour.tables.chess.draft_order import Phase
from parlour.tables.chess.drafting import DraftPhase
from parlour.tables.chess.ending import headline_of
from parlour.tables.chess.goals import GoalView
from parlour.tables.chess.playing import PlayPhase
from parlour.tables.chess.rearranging import Revealed
from parlour.text import Message

_DRAW_WARNING_TURNS: Final = 20


def goal_of(phase: Phase) -> GoalView | None:
    if isinstance(phase, PlayPhase):
        return phase.goal
    goal = phase.scenario.goal
    return GoalView(goal.side, goal.turns, "open") if goal else None


def summary_of(phase: Phase) -> Message:
    side = PLAYER_NAMES[phase.position.turn]
    if isinstance(phase, DraftPhase):
        return Message("summary-drafting", side=side)
    if phase.result:
        return story.ending(phase.result)[0]
    return Message("summary-playing", side=side, actions=len(phase.history.entries))


def status_of(phase: Phase, reader: Side | None) -> tuple[Message, ...]:
    line = _in_draft(phase, reader) if isinstance(phase, DraftPhase) else _in_play(phase, reader)
    if (goal := goal_of(phase)) is None:
        return line
    if phase.scenario.is_defended:
        is_long = phase.scenario.goal is not None and phase.scenario.goal.turns > 1
        is_counted = is_long and goal.state == "open" and goal.turns_left > 0
        return (*line, Message("status-turns-left", turns=goal.turns_left)) if is_counted else line
    return *line, Message("status-goal", side=goal.side, turns=goal.turns_left, state=goal.state)


def _in_draft(phase: DraftPhase, reader: Side | None) -> tuple[Message, ...]:
    scenario, side = phase.scenario, phase.position.turn
    colour = PLAYER_NAMES[side]
    if side not in scenario.people:
        return (Message("status-ai-drafting", side=colour),)
    if reader not in phase.drafters:
        players = tuple(map(scenario.name_of, phase.drafters))
        if phase.is_blind:
            return (Message("status-drafting-blind", players=players),)
        if phase.revealed:
            return (Message("status-rearranging", player=players[0]),)
        drafting = (Message("status-drafting", player=players[0], side=colour),)
        return *drafting, *_on_the_terms(phase, side)
    if phase.revealed and (line := _on_the_reveal(phase, phase.revealed)):
        return line
    return *_on_the_terms(phase, side), *_to_the_drafter(phase, side)


def _on_the_terms(phase: DraftPhase, side: Side) -> list[Message]:
    other = phase.scenario.name_of(opponent(side))
    if phase.is_blind:
        return [Message("status-blind-ready" if phase.done else "status-blind", player=other)]
    is_mirrored = phase.scenario.terms.draft == "mirror" and side == WHITE
    return [Message("status-mirror")] if is_mirrored else []


def _on_the_reveal(phase: DraftPhase, revealed: Revealed) -> tuple[Message, ...]:
    setup = phase.position
    if revealed.leeway == "none":
        return Message("status-mirrored"), Message("status-done-to-play")
    if reason := rearranging.why_incomplete(setup, revealed):
        return (reason,)
    if reason := draft.why_unplayable(setup, BLACK):
        return reason, Message("status-must-rearrange", leeway=revealed.leeway)
    if white_wins_at_once(setup):
        return (Message("status-may-rearrange"),)
    return (Message("status-done-to-play"),) if revealed.leeway == "rearrange" else ()


def _to_the_drafter(phase: DraftPhase, side: Side) -> tuple[Message, ...]:
    scenario, colour = phase.scenario, PLAYER_NAMES[side]
    if reason := draft.why_overspent(phase.position, side):
        return (reason,)
    if reason := _why_army_is_complete(phase.position, side):
        if phase.is_blind:
            is_last = bool(phase.done)
        else:
            is_last = phase.is_last_army or opponent(side) not in scenario.people
        return reason, Message("status-done-to-play") if is_last else Message("status-done")
    pick = Message("status-pick-a-piece", side=colour)
    return (pick,) if WHITE in scenario.people else (Message("status-you-play-black"), pick)


def _in_play(play: PlayPhase, reader: Side | None) -> tuple[Message, ...]:
    position, scenario, side = play.position, play.scenario, play.position.turn
    if play.result:
        return (Message("status-over", headline=headline_of(play.result, scenario)),)
    if play.is_settled and play.goal:
        return (Message("status-settled", state=play.goal.state),)
    if play.is_stopped:
        return (Message("status-paused"),)
    offer = [*_on_the_takeback(play, reader), *_on_the_offer(play, reader)]
    chaser = position.find(position.chaser)
    if side not in scenario.people:
        line = Message("status-ai-thinking", side=PLAYER_NAMES[side])
    elif chaser and side == reader:
        return *offer, Message("status-your-follow-up", piece=chaser.kind.name)
    elif chaser:
        return *offer, Message("status-their-follow-up", player=scenario.name_of(side))
    elif scenario.is_at_one_device:
        line = Message("status-side-to-move", side=PLAYER_NAMES[side])
    elif side == reader:
        line = Message("status-your-move")
    else:
        line = Message("status-their-move", player=scenario.name_of(side))
    check = [Message("status-check")] if is_in_check(position, side) else []
    return *_ai_army(play), *offer, *check, line


def _ai_army(play: PlayPhase) -> list[Message]:
    """The AI's army is named until a person has moved."""
    scenario = play.scenario
    bots = [seat.colour for seat in scenario.seats if seat.bot]
    if scenario.idea is None or not bots:
        return []
    if any(entry.side not in bots for entry in play.history.entries):
        return []
    return [Message("status-army-idea", side=bots[-1], idea=Message(f"idea-{scenario.idea}"))]


def draft_cautions(phase: DraftPhase, side: Side) -> tuple[Message, ...]:
    setup = phase.position
    cautions = draft.cautions(setup, side)
    if (
        (points := setup.points[side]) > 0
        and phase.leeway(side) == "change"
        and side not in phase.done
    ):
        has_shop = any(piece.kind.buys for piece in setup.all_pieces())
        kept, lost = "caution-points-carry-over", "caution-points-lost"
        cautions.append(Message(kept if has_shop else lost, points=points))
    return tuple(cautions)


def play_cautions(play: PlayPhase) -> tuple[Message, ...]:
    if play.result is not None or play.scenario.is_defended:
        return ()
    history, cautions = play.history, []
    digests = (entry.digest for entry in reversed(history.entries) if entry.digest)
    if history.match.seen[next(digests, history.opening.digest)] == REPETITIONS - 1:
        cautions.append(Message("caution-repetition"))
    turns_left = QUIET_TURNS - play.position.quiet_turns
    if turns_left <= _DRAW_WARNING_TURNS:
        cautions.append(Message("caution-fifty-moves", moves=(turns_left + 1) // 2))
    return tuple(cautions)


def _on_the_takeback(play: PlayPhase, reader: Side | None) -> list[Message]:
    name_of = play.scenario.name_of
    if play.takeback.standing is not None:
        side = PLAYER_NAMES.index(play.takeback.standing)
        key = "status-you-ask-takeback" if side == reader else "status-asks-takeback"
        return [Message(key, player=name_of(side))]
    if reader is not None and play.takeback.declined == PLAYER_NAMES[reader]:
        return [Message("status-declined-takeback", player=name_of(opponent(reader)))]
    return []


def _on_the_offer(play: PlayPhase, reader: Side | None) -> list[Message]:
    if play.offers.standing is not None:
        side = PLAYER_NAMES.index(play.offers.standing)
        if side == reader:
            return [Message("status-you-offer-draw")]
        return [Message("status-offers-draw", player=play.scenario.name_of(side))]
    if reader is not None and play.offers.declined == PLAYER_NAMES[reader]:
        return [Message("status-declined-draw", player=play.scenario.name_of(opponent(reader)))]
    is_new = play.resign_offer and play.resign_offer.made_at == len(play.history.entries)
    if is_new and reader is not None and play.can_accept_resignation(reader):
        return [Message("status-offers-to-resign", player=play.scenario.name_of(opponent(reader)))]
    return []


def _why_army_is_complete(setup: Position, side: Side) -> Message | None:
    points, shop = setup.points[side], setup.rulebook.shops[side]
    if any(why_nowhere(setup, side, kind) is None for kind in shop):
        return None
    if points == 0:
        return Message("status-points-spent")
    wanted = [kind for kind in shop if not is_at_limit(setup, side, kind)]
    if not wanted:
        return Message("status-no-other-kind") if shop else Message("status-no-kind")
    if all(setup.rulebook.price(kind) > points for kind in wanted):
        return Message("status-too-few-points", points=points)
    return Message("status-no-room")
