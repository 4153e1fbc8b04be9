## The status line, while the connection is down.

ludo-waiting-roll = Seu lançamento está aguardando envio.
ludo-waiting-move = Sua jogada com o peão { $token } está aguardando envio.
ludo-replaying = Isto é um replay. Sua partida continua como você a deixou.
