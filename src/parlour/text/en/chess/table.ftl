side-name =
    { $side ->
        [white] White
       *[black] Black
    }
two-sentences = { $first } { $second }

## The status line. A $player is a member's name, or else their side's.

status-ai-drafting = { side-name } is drafting its army…
status-drafting = { $player } is drafting { side-name }’s army…
status-drafting-blind =
    { $players_count ->
        [one] { $players } is still drafting. The armies are hidden until then.
       *[other] { $players_and } are drafting. The armies are hidden until both are done.
    }
status-blind = { $player } can’t see your army.
status-blind-ready = { $player } is done.
status-mirror = Black gets the same army.
status-mirrored = You play Black, with the same army as White.
status-rearranging = { $player } is rearranging Black’s army…
status-must-rearrange =
    { $leeway ->
        [change] No arrangement helps, so you may change your pieces.
       *[rearrange] Move your pieces, then press Done.
    }
status-may-rearrange = White could win at once. You may move your pieces before you press Done.
status-you-play-black = You play Black.
status-pick-a-piece =
    { $side ->
        [white] Pick a piece, then a square on rank 1 or 2.
       *[black] Pick a piece, then a square on rank 7 or 8.
    }
status-points-spent = Your points are spent.
status-no-kind = The packs and bans leave no piece to draft.
status-no-other-kind = The packs and bans leave no other piece to draft.
status-too-few-points =
    { $points ->
        [one] You can add no piece for { $points } point.
       *[other] You can add no piece for { $points } points.
    }
status-no-room = There is no room for a piece that you can afford.
status-done = Press Done.
status-done-to-play = Press Done to play.
status-check = Check!
status-army-idea = { side-name }’s army is { $idea }.
status-your-move = Your move.
status-their-move = { $player } is to move.
status-side-to-move = { side-name } to move.
status-your-follow-up = Follow-up: the { $piece } may act again, or you can end the turn.
status-their-follow-up = { $player } may act again with the same piece.
status-ai-thinking = { side-name } is thinking…
status-paused = The clocks are paused.
status-you-offer-draw = You have offered a draw.
status-offers-draw = { $player } offers a draw.
status-declined-draw = { $player } declined the draw.
status-you-ask-takeback = You have asked to take back your move.
status-asks-takeback = { $player } asks to take back their last move.
status-declined-takeback = { $player } declined the takeback.
status-offers-to-resign = { $player } offers to resign. Accept or play on.
status-over = { $headline }.
status-turns-left =
    { $turns ->
        [one] This is your last turn.
       *[other] You have { $turns } turns.
    }
status-settled =
    { $state ->
        [met] Solved.
       *[missed] Not solved.
    }
goal-settled = This position is finished.
scenario-goal = A puzzle needs a set position, and a goal for its player of at most { $most } turns.
status-goal =
    { $state ->
        [met] The goal is met.
        [missed] The goal is missed.
       *[open]
            { $turns ->
                [one] Goal: { side-name } to win in 1 turn.
               *[other] Goal: { side-name } to win within { $turns } turns.
            }
    }

caution-points-carry-over = Unspent points ({ $points }): they carry over to the Shop.
caution-points-lost = Unspent points ({ $points }): they are lost when you press Done.
caution-repetition = This position has stood twice. A third time is a draw.
caution-fifty-moves =
    { $moves ->
        [one] A draw in { $moves } move, unless a piece is taken or a Pawn moves.
       *[other] A draw in { $moves } moves, unless a piece is taken or a Pawn moves.
    }

## A game's line in a list.

summary-drafting = { side-name } is drafting
summary-playing =
    { $actions ->
        [one] { side-name } to move, after { $actions } action
       *[other] { side-name } to move, after { NUMBER($actions, useGrouping: 0) } actions
    }

## The log. A game saved in format 1 holds finished sentences.

log-turn-ended = { side-name } ends the turn.
log-check = Check.
log-checkmate = Checkmate.
log-verbatim = { $text }
log-still-replaying = This game is so long that its earlier moves are replayed in parts. Try again.
log-does-not-replay = The earlier moves can’t be replayed under today’s rules.

## Refusals.

game-not-started = The game hasn’t started yet. Finish the draft with Done.
game-over = The game is over.
not-your-turn = It is { $player }’s turn.
seat-is-the-ais = The AI plays { side-name }.
clocks-paused = The clocks are paused. Resume them to play on.
pause-without-clocks = This game has no clocks.
pause-not-allowed = This game’s clocks can’t be paused.
hints-not-allowed = Hints are only for games against the AI.
hint-not-taken = The engine looks at an unfinished game only once a hint has been taken.
practice-after-the-end = That position has ended the game. Go back an action to play on.
challenge-needs-an-army = Draft an army first.
undo-not-allowed = Undo is only for games against the AI.
undo-nothing = There is nothing to undo.
draw-not-offered = No draw is on offer.
draw-offered-already = You have offered a draw already. Wait for a move.
takeback-not-allowed = This game has no takebacks.
takeback-nothing = There is no move to take back.
takeback-asked-already = You have asked already. Wait for a move.
takeback-answer-first = Your opponent has asked first. Answer them.
takeback-not-asked = Nobody is asking for a takeback.
resignation-not-offered = Your opponent isn’t offering to resign.
history-out-of-range = The game has had { NUMBER($actions, useGrouping: 0) } actions.
first-position-unreadable = This game’s first position can’t be read.

## Why a scenario or a saved game can't be played.

scenario-seats = A game of chess has two seats: White’s, then Black’s.
scenario-bot = { side-name }’s seat has a level or a strength that the AI doesn’t have.
scenario-skill = { side-name }’s seat needs a skill from { $least } to { $most }.
scenario-skill-unused = { side-name }’s seat has a skill, so its bot must be “skill”.
scenario-army-not-allowed = The settings don’t allow a fixed army. { $cause }
record-bad-clock = The clock is set to a time that is out of range.
record-bad-draft = The draft holds pieces or points that its settings don't allow.
record-bad-result = Its result doesn’t fit the way that the game ended.
record-log-out-of-order = The log must be one opening position, then turns.
record-no-first-position = The game has no first position.
record-code-without-two-people = A game between two people needs a room, and no other has one.
