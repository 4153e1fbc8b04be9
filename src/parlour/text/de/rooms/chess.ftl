## A room's lobby.

lobby-needs-both-seats = Beide Plätze müssen besetzt sein.
lobby-designs-fixed = Sobald die Partie läuft, stehen die Eigenbauten fest.
lobby-designs-forbidden = Der Host hat Eigenbauten verboten.
lobby-slow-has-no-clocks = Eine Fernpartie hat keine Uhren.
lobby-terms-draft =
    { $kind ->
        [blind] Blind-Draft
       *[mirror] Spiegel-Draft
    }
lobby-terms-handicap = Weiß hat { $white } Punkte, Schwarz { $black }
lobby-terms-clock = { $minutes }-Minuten-Draft
lobby-terms-takebacks = Rücknahmen
lobby-terms-none = Blind-Draft, Spiegel, Vorgabe und mehr: alles aus
