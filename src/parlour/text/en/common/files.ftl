## Why a file can’t be loaded.

file-refused = That file can’t be loaded. { $cause }
file-too-large = That file is larger than { $megabytes } MB, so it isn’t a saved game.
file-not-base64 = It didn’t arrive whole.
file-not-text = It isn’t text in UTF-8 or UTF-16, or it has been cut short.
file-number-too-long = It holds a number of more than { $digits } digits.
file-is-empty = It is empty.
file-damaged = It is cut short or damaged: it isn’t valid JSON from line { $line }, column { $column }.
file-is-blank-copy = It is a copy of Parlour that holds no saved game, or it is cut short.
file-is-foreign = It wasn’t saved by { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
}.
file-lacks-game = This copy or backup was saved with no game of { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
} in it.
