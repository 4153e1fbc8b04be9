## The status line, while the connection is down.

ludo-waiting-roll = Tu tirada está pendiente de envío.
ludo-waiting-move = Tu jugada con la ficha { $token } está pendiente de envío.
ludo-replaying = Es una repetición. Tu partida te espera tal como la dejaste.
