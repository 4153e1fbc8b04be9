## The status line, while the connection is down.

ludo-waiting-roll = Dein Wurf ist noch nicht gesendet.
ludo-waiting-move = Dein Zug mit Figur { $token } ist noch nicht gesendet.
ludo-replaying = Eine Wiedergabe. Deine eigene Partie bleibt so, wie du sie verlassen hast.
