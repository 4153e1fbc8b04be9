## The header, and the panel beside the board.

ludo-room-badge = SALA { $code }
ludo-controls = Controles
ludo-roll-dice = Tirar dado
ludo-no-thanks = No, gracias

## The result.

ludo-result-standings = Lugar
ludo-result-finished = Meta
ludo-result-captured = Comidas
ludo-result-lost = Perdidas
ludo-result-not-counted = Esta partida no supera la comprobación, así que no cuenta.
ludo-result-race = Fichas en la meta, a lo largo de { $rolls } tiradas
ludo-watch-again = Ver otra vez
ludo-play-for-second = Jugar por el 2.º
ludo-check-dice = Verificar dados

## A replay.

ludo-replay-place = Momento de la partida
ludo-replay-action = Acción { NUMBER($actions, useGrouping: 0) } de { NUMBER($length, useGrouping: 0) }
