## The header, and the panel beside the board.

# In capitals, and very short. $code is the room's code.
ludo-room-badge = ROOM { $code }
ludo-controls = Controls
ludo-roll-dice = Roll dice
# Turns down the offer of Auto-move.
ludo-no-thanks = No thanks

## The result.

# These four head columns, so they are very short. The last three count a player's tokens that
# reached the finish, the rivals' tokens that they captured, and their own that were captured.
ludo-result-standings = Standings
ludo-result-finished = Finished
ludo-result-captured = Captured
ludo-result-lost = Lost
ludo-result-not-counted = This game doesn’t check out, so it isn’t counted.
# The caption of a graph of the whole game.
ludo-result-race = Tokens finished, over { $rolls } rolls
ludo-watch-again = Watch again
# The others go on, for second place. Short.
ludo-play-for-second = Play for 2nd
ludo-check-dice = Check the dice

## A replay.

# The name of the slider.
ludo-replay-place = Place in the game
ludo-replay-action = Action { NUMBER($actions, useGrouping: 0) } of { NUMBER($length, useGrouping: 0) }
