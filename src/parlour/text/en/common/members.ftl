# A seat, named for its colour: the first four in Ludo, and the last two in chess. Other messages take it as $seat.
seat-colour =
    { $colour ->
        [red] Red
        [blue] Blue
        [yellow] Yellow
        [green] Green
        [white] White
       *[black] Black
    }
    .lower =
        { $colour ->
            [red] red
            [blue] blue
            [yellow] yellow
            [green] green
            [white] white
           *[black] black
        }

seat-empty = Empty

## The line over the board, in a room.

members-list = Who is here
# A screen reader says it before the player's name.
members-seat = { $seat_lower }:
# A screen reader says it before the player's points.
members-score = score
members-score-title = Score in this room
members-watchers = Watching: { $names }
members-watching = { $count } watching

## Whether a person is there. Idle is connected but not playing, and away is disconnected.

presence-state =
    { $state ->
        [idle] Idle
        [away] Away
       *[connected] Connected
    }
presence-after-name =
    { $state ->
        [idle] (idle)
        [away] (away)
       *[connected] (connected)
    }

## After a game.

leaving-ask = Back to the lobby
leaving-question = Back to the lobby?
# It follows the question “Back to the lobby?”
leaving-keeps-result = Everyone goes there too. This game stays in the room’s past games.
