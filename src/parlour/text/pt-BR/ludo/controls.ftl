## The header, and the panel beside the board.

ludo-room-badge = SALA { $code }
ludo-controls = Controles
ludo-roll-dice = Jogar dado
ludo-no-thanks = Não precisa

## The result.

ludo-result-standings = Posição
ludo-result-finished = Chegadas
ludo-result-captured = Capturas
ludo-result-lost = Perdas
ludo-result-not-counted = Esta partida não confere, então não conta nos registros.
ludo-result-race = Peões na chegada, ao longo de { $rolls } lançamentos
ludo-watch-again = Ver de novo
ludo-play-for-second = Disputar o 2º
ludo-check-dice = Conferir dado

## A replay.

ludo-replay-place = Momento da partida
ludo-replay-action = Ação { NUMBER($actions, useGrouping: 0) } de { NUMBER($length, useGrouping: 0) }
