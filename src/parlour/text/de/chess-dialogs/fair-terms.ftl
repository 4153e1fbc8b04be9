## The Fair terms page. It loads with the other dialog pages.

fair-terms-closed = Lege das zu Beginn einer Partie fest, bevor Weiß fertig aufgestellt hat.
fair-terms-draft =
    { $kind ->
        [blind] Niemand sieht die andere Armee, bis beide fertig sind
        [mirror] Weiß stellt auf, Schwarz bekommt die gleiche Armee
       *[open] Schwarz stellt nach Weiß auf und sieht die weiße Armee
    }
fair-terms-handicap = Jede Seite hat ihr eigenes Budget
fair-terms-no-handicap = Im Spiegel-Draft sind die Budgets gleich
fair-terms-clock = Pro Seite. Danach wird die Armee automatisch vervollständigt
fair-terms-minutes =
    { $minutes ->
        [one] 1 Minute
       *[other] { $minutes } Minuten
    }
fair-terms-takebacks = Ein Zug wird zurückgenommen, wenn beide zustimmen
fair-terms-for-two = In Partien mit Freunden gibt es auch Blind-Draft, Draft-Uhr und Rücknahmen.
