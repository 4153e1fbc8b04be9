## The tabs of the Options. Four share a phone's width, so they are very short.

# The name of the row of tabs.
ludo-tabs = Page
# The seats and the rules of the next game.
ludo-tab-game = Game
ludo-tab-dice = Dice
# The wins so far, and saved files.
ludo-tab-records = Saves

## Setting a game up. $colour is a ludo-colour.

ludo-presets = Presets
ludo-seats = Seats
ludo-seat-name = { $colour }’s name
ludo-seat-occupant = { $colour }’s seat
ludo-seat-person = Person
# “These” are the seats and the rules.
ludo-start-set-up = Start a game with these

## Preferences. H and M are keys of the keyboard, and are the same in every language.

ludo-speed = Speed
ludo-speed-note = Tap the board to skip an animation.
ludo-speed-relaxed = Relaxed
ludo-speed-normal = Normal
ludo-speed-fast = Fast
ludo-auto-roll = Auto-roll
ludo-auto-roll-note = Rolls for you.
ludo-auto-move = Auto-move
ludo-auto-move-note = Moves when there is only one choice.
ludo-hints = Hints
# It marks that token with a star.
ludo-hints-note = Stars the Sharp bot’s choice. Key: H.
ludo-shapes = Shapes
ludo-shapes-note = A shape for each colour.
ludo-sound-note = Key: M.

## A room's settings.

# It goes under “Speed”.
ludo-room-speed-note = Of the bots and the animations
ludo-play-on = Play on
ludo-play-on-note = After a win, for second and third place
