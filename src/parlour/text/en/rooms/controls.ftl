## Leaving a game for the lobby.

leaving-game-kept = This game is kept until at least { $date }. A saved copy lets you go on with it on one device.
leaving-loses-game = This unfinished game will be lost.
leaving-end-game = End this game for everyone
leaving-take-back = Take everyone back

## Moving to another device.

moving-ask = Move to another device
moving-link = Your private link
moving-heading = Private: only for you
moving-open-network = Open to this network

## Emotes, which are short greetings.

emote-menu = Emotes
emote-mute = Mute emotes

## The warning to someone who keeps the others waiting.

warning-section = Warning
warning-stay = I’m here
warning-return = I’m back

## The score, and the past games. The first four head columns, so they are very short.

standings-won = Won
standings-drawn = Drawn
standings-lost = Lost
standings-points = Points
standings-save = Save as CSV
history-more = Show more
deleting-ask = Delete this room
deleting-confirm = Delete for everyone
