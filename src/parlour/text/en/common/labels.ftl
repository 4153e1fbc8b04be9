## Words that every page shares.

label-language = Language
label-close = Close
label-cancel = Cancel
label-back = Back
label-delete = Delete
label-undo = Undo
label-save = Save
label-options = Options
label-settings = Settings
label-result = Result
label-new-game = New game
label-rematch = Rematch
label-hint = Hint
label-on = ON
label-off = OFF
label-none = None
label-loading = Loading…
label-reload = Reload
label-past-games = Past games
label-play-with-friends = Play with friends
label-share = Share
label-ok = OK
# Puts a notice away.
label-dismiss = Dismiss
# The link to the home page.
label-all-games = All games
# Leaves a replay or a puzzle, for the player's own game.
label-own-game = Your game
label-save-game = Save this game as a file
# Verbs, on the buttons beside a finished game. Very short.
label-review = Review
label-replay = Replay
# An online room.
label-room = Room
# The results of all of a room's games.
label-score = Score

## Stepping through a game.

step-first = First position
step-back = Step back
step-pause = Pause the replay
step-forward = Step forward
step-last = Last position

## Headings of columns of results. Very short.

label-player = Player
label-games = Games
label-wins = Wins
