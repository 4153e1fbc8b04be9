## The draft's buttons. They share a row, so keep them short.

drafting-done = Fertig
drafting-done-question = Draft beenden?
drafting-done-anyway = Trotzdem fertig
drafting-undo = Rückgängig: letzte Änderung zurücknehmen
drafting-erase = Löschen
drafting-reset = Reset
drafting-fill = Auffüllen
drafting-random = Zufallsarmee

## The pieces to draft or buy.

palette-name = Figuren
palette-filter = Figuren anzeigen
palette-all = Alle
palette-cost = Preis
palette-locked = gesperrt

## What is offered on an empty board.

offer-armies = Fertige Armeen
offer-armies-heading = Oder nimm eine fertige Armee
offer-use-army = „{ $name }“ aufstellen
offer-custom-piece = Eigenbau
offer-lesson = Erste Lektion
offer-lesson-heading = Neu hier?
offer-lesson-start = In 2 Minuten lernen
