## Why a room's game can't start.

lobby-needs-a-player = Someone must take a seat.
lobby-needs-a-second = A game needs a second player, or a bot.
