## The status line, while the connection is down.

ludo-waiting-roll = Your roll is waiting to be sent.
ludo-waiting-move = Your move of token { $token } is waiting to be sent.
ludo-replaying = A replay. Your own game waits as you left it.
