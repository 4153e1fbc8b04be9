## Joining a room.

room-bad-token = The token should be 32 hexadecimal digits.
room-needs-name = Give a name to join this room.
room-no-longer-member = You are no longer in this room.
room-full = This room is full: it holds { $limit } people.
room-name-blank = Give a name, so that the others know who you are.
room-name-of-bot = That is a bot’s name. Choose another.
room-name-taken = Someone here is called “{ $name }”. Choose another.
room-name-kept =
    “{ $name }” is kept for someone who plays here. If that is you, use “Move to another device” where you last played, { $who ->
        [first] or take another name.
       *[other] or ask the host to remove it.
    }
room-deleted = The host has deleted this room.
room-removed = The host has removed you from this room.
room-moved = Your place in this room has moved to another device.
room-handover-spent = That link works once, for { $minutes } minutes. Make a new one on the device that has the seat.
room-handover-to-player = That link is for { $name }, and this browser has another place in this room.
room-emote-too-soon = Wait a moment before you send another.

## Seats.

room-only-watching = You are watching. Only a player can do that.
room-no-such-seat = There is no { $typed } seat. They are: { $colours }.
room-seats-fixed = Seats can change only in the lobby.
room-seat-taken = { $name } has that seat.
room-slow-seat-kept = { $name } keeps that seat until their time runs out.
room-seated-already = You have a seat in this game already.
room-players-away = Every player is away. You can take a seat once one is back.
room-no-such-bot =
    { $bots_count ->
        [0] This game has no bots online.
       *[other] A bot is { $bots_or }.
    }
room-seat-not-in-game =
    { $colour ->
        [red] Red isn’t in this game.
        [blue] Blue isn’t in this game.
        [yellow] Yellow isn’t in this game.
       *[green] Green isn’t in this game.
    }

## The host's powers.

room-host-only =
    { $action ->
        [start] Only the host, { $name }, can start the game.
        [adjourn] Only the host, { $name }, can go back to the lobby.
        [reseat] Only the host, { $name }, can change another’s seat.
        [remove] Only the host, { $name }, can remove a watcher.
        [delete] Only the first host, { $name }, can delete the room.
       *[configure] Only the host, { $name }, can change the settings.
    }
room-lobby-only =
    { $action ->
        [start] You can start the game only in the lobby.
       *[configure] You can change the settings only in the lobby.
    }
room-no-such-member = They have left this room already.
room-remove-player = { $name } has a seat. Only a watcher can be removed.
room-remove-earlier = You can remove only those who joined after you.
room-no-such-limit = The limit is { $limits_or } seconds, or none.
room-no-such-pace = A slow game has { $days_or } days a move.
room-in-lobby-already = Everyone is in the lobby already.
room-game-is-binding = The game must be played out, resigned or drawn first.

## A room's game.

room-not-started = The game hasn’t started yet.
room-rematch-too-soon = A rematch can follow only a finished game.
room-clock-ran-out = The clock ran out before that arrived.
room-nothing-to-claim = There is no win to claim.
room-claim-on-own-turn = It is your turn, so nobody is keeping you waiting.
room-claim-too-soon = { $name } hasn’t kept you waiting long enough for that.
room-log-short = Its log should have { $expected } more entries, not { $found }.
