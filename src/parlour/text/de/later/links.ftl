## Links to games, positions and challenges, and the tables that they open.

link-refused = Dieser Link lässt sich nicht öffnen. { $cause }
link-foreign = Er enthält keine Partie von Parlour.
link-cut-short = Er ist unvollständig: Kopiere ihn ganz.
link-damaged = Er ist beschädigt: Lass ihn dir noch einmal schicken.
link-too-long = Er ist länger als jeder Link, den Parlour erstellt.
link-action = Aktion { $number } darin ist nicht erlaubt. { $cause }
link-of-another-game =
    { $game ->
        [ludo] Er ist nicht für Ludo Loop: Öffne ihn in Point Draft Chess.
       *[chess] Er ist nicht für Point Draft Chess: Öffne ihn in Ludo Loop.
    }
link-too-long-to-make = Diese Partie ist zu lang für einen Link. Speichere sie als Datei.
game-not-over = Die Partie ist noch nicht vorbei.
temporary-cannot = Das geht hier nicht. Kehre erst zu deiner eigenen Partie zurück.
temporary-unreadable = Was in diesem Tab offen war, lässt sich nicht wieder öffnen. { $cause }
