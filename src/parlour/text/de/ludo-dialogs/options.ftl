### The pages of Ludo's Options that load at the first press.

## Dice. The seed is the secret from which every roll is worked out.

dice-rolls =
    { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfe
    }
dice-plot = So oft fiel jede Augenzahl. { $counts }. Üblich: { $least } bis { $most }.
dice-face-count = { $face }: { $count }
dice-plot-note = Die gestrichelte Linie zeigt, was ein fairer Würfel im Schnitt ergibt. Etwa jeder zwanzigste Balken endet rein zufällig außerhalb des Bandes.
dice-hash = Hash des Seeds
dice-seed = Seed
dice-seed-hidden = Erscheint am Ende der Partie.
dice-check-now = Der Seed hat jeden Wurf schon vor der Partie festgelegt. Speichere die Partie und prüfe alle Würfe mit dem Hash, den du dir zu Beginn notiert hast:
dice-check-later = Der Seed hat jeden Wurf schon vor der Partie festgelegt. Notiere dir jetzt diesen Befehl. Speichere am Ende die Partie, dann prüft er jeden Wurf:

## Records.

ludo-records-wins = Siege
ludo-records-save = Speichern
ludo-records-load = Laden
ludo-records-none = In diesem Browser wurde noch keine Partie beendet.
ludo-records-online = Online
ludo-records-against-people = Gegen Menschen
ludo-records-seed-note = Die Datei enthält den Seed. Wer sie liest, kann also die nächsten Würfe vorhersagen.

## Playing with friends on one device.

ludo-sharing-note = Bis zu vier Personen spielen hier abwechselnd, auf den übrigen Plätzen sitzen Bots.
ludo-sharing-choose = Plätze besetzen
