## The status line, while the connection is down.

ludo-waiting-roll = Votre lancer est en attente d’envoi.
ludo-waiting-move = Le déplacement de votre pion { $token } est en attente d’envoi.
ludo-replaying = Relecture. Votre partie vous attend telle que vous l’avez laissée.
