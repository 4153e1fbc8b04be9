## The header, and the panel beside the board.

ludo-room-badge = SALON { $code }
ludo-controls = Commandes
ludo-roll-dice = Lancer
ludo-no-thanks = Non merci

## The result.

ludo-result-standings = Classement
ludo-result-finished = Arrivés
ludo-result-captured = Prises
ludo-result-lost = Pertes
ludo-result-not-counted = Cette partie échoue à la vérification : elle n’est pas comptée.
ludo-result-race =
    { $rolls ->
        [one] Pions arrivés, sur { $rolls } lancer
       *[other] Pions arrivés, sur { $rolls } lancers
    }
ludo-watch-again = Revoir
ludo-play-for-second = Jouer la 2e place
ludo-check-dice = Vérifier le dé

## A replay.

ludo-replay-place = Moment de la partie
ludo-replay-action = Action { NUMBER($actions, useGrouping: 0) } sur { NUMBER($length, useGrouping: 0) }
