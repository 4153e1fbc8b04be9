## The header, and the panel beside the board.

ludo-room-badge = RAUM { $code }
ludo-controls = Bedienung
ludo-roll-dice = Würfeln
ludo-no-thanks = Nein danke

## The result.

ludo-result-standings = Rang
ludo-result-finished = Ziel
ludo-result-captured = Treffer
ludo-result-lost = Verluste
ludo-result-not-counted = Diese Partie besteht die Prüfung nicht und zählt daher nicht.
ludo-result-race = Figuren im Ziel, im Lauf von { $rolls } Würfen
ludo-watch-again = Noch mal ansehen
ludo-play-for-second = Um Platz 2
ludo-check-dice = Würfe prüfen

## A replay.

ludo-replay-place = Stelle in der Partie
ludo-replay-action = Aktion { NUMBER($actions, useGrouping: 0) } von { NUMBER($length, useGrouping: 0) }
