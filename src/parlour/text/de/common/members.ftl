seat-colour =
    { $colour ->
        [red] Rot
        [blue] Blau
        [yellow] Gelb
        [green] Grün
        [white] Weiß
       *[black] Schwarz
    }

seat-empty = Leer

## The line over the board, in a room.

members-list = Wer hier ist
members-seat = { $seat }:
members-score = Punkte
members-score-title = Punktestand in diesem Raum
members-watchers = Zuschauer: { $names }
members-watching = { $count } Zuschauer

## Whether a person is there. Idle is connected but not playing, and away is disconnected.

presence-state =
    { $state ->
        [idle] Inaktiv
        [away] Abwesend
       *[connected] Verbunden
    }
presence-after-name =
    { $state ->
        [idle] (inaktiv)
        [away] (abwesend)
       *[connected] (verbunden)
    }

## After a game.

leaving-ask = Zur Lobby
leaving-question = Zurück zur Lobby?
leaving-keeps-result = Alle anderen kommen mit. Diese Partie bleibt bei den beendeten Partien des Raums.
