## The page's heading and its ways out.

# Very short. "Point Draft Chess" is the game's name.
chess-heading =
    { $purpose ->
        [replay] Replay
        [practice] Practice
        [challenge] Challenge
        [analysis] Analysis
        [editor] Editor
        [lesson] Lesson
        [puzzle] Puzzle
        [ladder] Ladder
        [daily] Daily draft
       *[game] Point Draft Chess
    }
chess-fullscreen = Fullscreen
chess-exit-fullscreen = Exit fullscreen
# The name of the row of links under the panels.
chess-more = More
chess-new-tab = Opens in a new tab

## The pills above the status line. Keep them very short.

pill-phase =
    { $phase ->
        [setup] Phase: Setup
        [play] Phase: Play
       *[over] Phase: Game over
    }
pill-turn = Turn: { side-name }
pill-points = Points left: { $points }
pill-room = Room { $code }

## The clocks. A $name is a player's, a side's or the AI's.

# Very short: the computer's name, on its clock and beside its level.
chess-ai = AI
chess-you = You
clock-of = { $name }’s clock
clock-own = Your clock
clock-pause = Pause clocks
clock-resume = Resume clocks

## The board, for a screen reader.

board-name = Chessboard
board-square = { $square }, { $piece }
board-square-empty = { $square }, empty
# A square that a Guard has walled off.
board-wall = wall

## The question over the board, about an action.

question-which = Which one?
# The $action is an option-… message, or "End turn".
question-anyway = { $action } anyway
# "It" is the player's own piece on the square that they pressed.
question-select = Select it instead

## Beside the board.

tools-threats = Threats
# After the worst threat: how many others there are.
tools-more-threats = +{ $count } more
tools-arrows = Draw arrows
# Very short. It follows a side's name and the pieces that it has captured.
tools-lead = leads by { $points }
inspector-idle = Point at or tap any piece to see its rule and reach.
inspector-piece = { CAP($piece) } on { $square }
inspector-locked = locked. To unlock: { $task }
# A button that opens a piece's lesson, or a board to try a custom piece on.
inspector-try = Try it
inspector-try-kind = Try it: { $kind }
moves-name = Game log
moves-idle = What happens will be told here.
# A screen reader says it before each move.
moves-side =
    { $side ->
        [white] white
       *[black] black
    }
toast-unlocked = { $kind } unlocked

## What a gamepad's buttons do. Keep them very short.

gamepad-name = Gamepad buttons
# Moves the focus.
gamepad-move = Move
gamepad-pick = Pick
# Erases a piece in the draft, or draws an arrow in play.
gamepad-erase = Erase or draw
gamepad-switch = Board or controls
# Steps through the game's moves.
gamepad-history = History

## Buttons in play, and the questions that they ask. They share a row, so keep them short.

play-shop = Shop ({ $credits })
play-ability = { $ability } ({ $square })
play-accept-resignation = Accept resignation
# New game, where five buttons share a row.
play-new-game = New game
play-resign = Resign
play-resign-question = Resign?
play-resign-own = You lose this game.
play-resign-side = { side-name } loses this game.
# A drawn game.
play-draw = Draw
play-agree-draw-question = Agree a draw?
play-both-must-agree = Both players must agree.
play-offer-draw = Offer draw
play-offer-draw-question = Offer a draw?
play-offer-draw-to-ai = The AI accepts unless it stands better.
play-accept-draw = Accept
play-decline-draw = Decline
play-take-back = Take back
play-take-back-question = Take back the last move?
play-allow-takeback = Allow takeback
play-decline-takeback = Decline takeback
play-claim = Claim the win
play-hand-over = Pass the device to { side-name }
play-handed-over = { side-name } is ready

## After a game.

after-analysis = Analysis board
after-adjust = Adjust army
after-go-back = Go back
