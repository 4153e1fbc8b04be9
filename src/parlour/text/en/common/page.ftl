## What a page says of its connection and its storage.

page-unanswered = Can’t reach Parlour. Your game is safe: try again when Parlour is back.
page-waiting = What you just did is waiting to be sent.
page-updated = Parlour has been updated. Reload the page.
page-reload-is-safe = Your game is safe. If this comes back, the update is still under way: try again later.
page-reload-loses = This browser isn’t storing your game or your seat, so it will be lost.
page-changed-elsewhere = This game went on in another tab, so this one has caught up.
page-not-saving = This browser’s storage is full or turned off. You can play on, but the game will be lost when you close this page.
page-not-keeping-seat = This browser’s storage is full or turned off, so reloading this page would lose your place in the room.
page-not-reading = The browser couldn’t read your saved games.
page-cannot-open = Your saved game can’t be opened.
page-left-alone = It has been left as it is, and until you set it aside nothing new is saved.
page-old-tab-set-aside = What an older tab played has been set aside, under Earlier games.

## Files and playable copies.

page-saved-as = Saved as { $name }.
page-file-unread = The browser can’t read that file.
copy-blank = That copy of Parlour holds no saved game, or is cut short.
copy-damaged = That copy is cut short or damaged.
copy-making = Making the copy…
copy-failed = The copy couldn’t be made. { $cause }
copy-other-unread = The browser couldn’t read the other game.
copy-unreachable = Parlour can’t be reached.
copy-refused = The server answered { $status }.

## Rooms.

page-unreachable = Can’t reach Parlour. Check your connection, and try again.
page-needs-code = Type the room’s code, or paste its link.
page-place-lost = This browser no longer has a place in the room. If you moved it to another device, go on there.
page-link-cut-short = That link is cut short. Copy all of it, or make a new one on the device that has the seat.
page-link-maybe-spent = You are watching, as before. If that link was for a seat, it is used up or too old.
page-setup-not-kept = Your last room’s settings couldn’t be used, so these are the usual ones.
page-score = Score: { $scores }
page-score-of = { $name } { $points }
page-rematch-asked = You have asked for a rematch.
page-rematch-wanted =
    { $names_count ->
        [one] { $names } wants a rematch.
       *[other] { $names_and } want a rematch.
    }

## How a room stands, beside the way back to it.

page-room-own-turn = Your turn
page-room-turn = { $name }’s turn
page-room-own-turn-days = Your turn, { $days } days left
page-room-own-turn-hours =
    { $hours ->
        [0] Your turn, under an hour left
        [one] Your turn, 1 hour left
       *[other] Your turn, { $hours } hours left
    }
page-room-ready = Ready to start
page-room-rematch = Rematch wanted
page-room-with = Room with { $names_and }
page-room-news = A game has ended
page-room-own-late =
    { $game ->
        [ludo] A bot is playing for you
       *[chess] Your time has run out
    }
page-room-late = { $name }’s time has run out
page-room-in-lobby = In the lobby
page-room-finished = Finished
notify-on = Parlour will tell you here when it is your turn.
notify-turn = Room { $code } is waiting for you.
