## Words that every page shares.

label-language = Language
label-close = Close
label-cancel = Cancel
label-back = Back
label-delete = Delete
label-undo = Undo
label-save = Save
label-options = Options
label-new-game = New game
label-rematch = Rematch
label-hint = Hint
label-on = ON
label-off = OFF
label-none = None
label-loading = Loading…
label-reload = Reload
label-try-again = Try again
label-past-games = Past games
label-play-with-friends = Play with friends
label-share = Share
