## A room's lobby.

lobby-needs-both-seats = Both seats must be taken.
lobby-designs-fixed = Custom pieces are fixed once the game has started.
lobby-designs-forbidden = The host has forbidden custom pieces.
lobby-slow-has-no-clocks = A slow game has no clocks.
lobby-terms-draft =
    { $kind ->
        [blind] Blind draft
       *[mirror] Mirror
    }
lobby-terms-handicap = White has { $white } points and Black { $black }
lobby-terms-clock = { $minutes }-minute draft
lobby-terms-takebacks = Takebacks
lobby-terms-none = Blind draft, mirror, handicap and more: all off
