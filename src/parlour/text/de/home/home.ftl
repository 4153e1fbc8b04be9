## The home page.

home-tagline = Zwei Brettspiele. Beide speichern automatisch.
home-games = Spiele
home-pitch =
    { $game ->
        [ludo] Bring vier Figuren ins Ziel, bevor drei Bots es tun. Kein Feld ist sicher.
       *[chess] Stelle mit deinen Punkten eine Armee aus Bombern, Riesen und Ninjas auf und setze die KI matt.
    }
home-play =
    { $game ->
        [ludo] Ludo spielen
       *[chess] Schach spielen
    }
home-continue-game =
    { $game ->
        [ludo] Ludo fortsetzen
       *[chess] Schach fortsetzen
    }
home-new-room =
    { $game ->
        [ludo] Neuer Ludo-Raum
       *[chess] Neuer Schach-Raum
    }
home-online = Mit Freunden spielen
home-online-note = Online, alle am eigenen Gerät. Ganz ohne Konto.
home-no-such-room = Unter diesem Link gibt es keinen Raum. Vielleicht enthält er einen Tippfehler, oder der Raum ist abgelaufen.
home-try-a-code = Versuch es mit einem Code oder erstelle einen Raum.
home-whats-next = Als Nächstes
home-daily = Schach: Tages-Challenge
home-ladder = Schach: Der Aufstieg
home-offline = Auch offline spielbar.
home-licences = Lizenzen
