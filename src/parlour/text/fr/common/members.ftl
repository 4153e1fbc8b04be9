# A seat. Its .dative says whose turn it is: à Rouge, aux Blancs.
seat-colour =
    { $colour ->
        [red] Rouge
        [blue] Bleu
        [yellow] Jaune
        [green] Vert
        [white] Blancs
       *[black] Noirs
    }
    .lower =
        { $colour ->
            [red] rouge
            [blue] bleu
            [yellow] jaune
            [green] vert
            [white] blancs
           *[black] noirs
        }
    .dative =
        { $colour ->
            [red] à Rouge
            [blue] à Bleu
            [yellow] à Jaune
            [green] à Vert
            [white] aux Blancs
           *[black] aux Noirs
        }

seat-empty = Libre

## The line over the board, in a room.

members-list = Qui est là
members-seat = { $seat_lower } :
members-score = score
members-score-title = Score dans ce salon
members-watchers = Spectateurs : { $names }
members-watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }

## Whether a person is there. Idle is connected but not playing, and away is disconnected.

presence-state =
    { $state ->
        [idle] Ne réagit plus
        [away] Hors ligne
       *[connected] En ligne
    }
presence-after-name =
    { $state ->
        [idle] (ne réagit plus)
        [away] (hors ligne)
       *[connected] (en ligne)
    }

## After a game.

leaving-ask = Retour en salle d’attente
leaving-question = Revenir en salle d’attente ?
leaving-keeps-result = Tout le monde y retourne avec vous. Cette partie reste dans les parties terminées du salon.
