## Why a file can’t be loaded.

file-refused = That file can’t be loaded. { $cause }
file-too-large = That file is larger than { $megabytes } MB, which is the most that can be loaded.
file-not-base64 = It didn’t arrive whole.
file-not-text = It isn’t text in UTF-8 or UTF-16, or it has been cut short.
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
copy-game-too-large = This game’s part of that copy is larger than the { $megabytes } MB that can be loaded. Open the copy itself to play its games.

## What a device has no room for.

game-too-long = This game’s moves come to { $megabytes } MB, so no more can be stored. You can still save it, or start another.
game-too-large = Its game is too long to store.
stored-games-too-large = Together, your stored games come to more than the { $megabytes } MB that can be read at once. Nothing is lost. Copy the game of a long room, delete the room and try again.
profile-full = Your records are full, so new results aren’t counted.

## Why a file can’t be saved.

save-too-large = This can’t be saved as a file: it comes to more than the { $megabytes } MB that can be loaded. Nothing is lost.
save-too-large-with-others = Together, your games come to more than the { $megabytes } MB that can be loaded, so no file was saved. Nothing is lost. Copy the game of a long room, delete the room and try again.
backup-too-large =
    { $game ->
        [ludo] Your Ludo comes to more than the { $megabytes } MB that can be loaded. Nothing is lost. Save the game as a file, start another and try again.
       *[chess] Your chess comes to more than the { $megabytes } MB that can be loaded. Nothing is lost. Copy the game of a long room, delete the room and try again.
    }
save-unreadable = No file was saved, since it couldn’t be loaded again. { $cause }
file-adds-online-results =
    { $count ->
        [one] It adds 1 online result to your records.
       *[other] It adds { $count } online results to your records.
    }
