## A room's lobby.

lobby-needs-both-seats = Both seats must be taken.
lobby-designs-fixed = Custom pieces are fixed once the game has started.
lobby-designs-forbidden = The host has forbidden custom pieces.
lobby-slow-has-no-clocks = A slow game has no clocks.
