## The Piece Almanac.

almanac-chapters = Kapitel
almanac-chapter =
    { $group ->
        [standard] Standard
        [spawned] Gerufen
        [neutral] Neutral
        [power] Helden
        [custom] Eigenbau
       *[badges] Symbole
    }
almanac-articles = Einträge
almanac-use = Einsatz:
almanac-beat = Gegenmittel:
almanac-worth =
    { $group ->
        [standard] Wert: { NUMBER($points, minimumFractionDigits: 1) } Punkte
        [custom] Geschätzter Wert: { NUMBER($points, minimumFractionDigits: 1) } Punkte
       *[special] Gemessener Wert: { NUMBER($points, minimumFractionDigits: 1) } Punkte
    }
almanac-locked = Gesperrt. Zum Freischalten: { $task }
almanac-classic-cost = Klassisch: { $cost } Pkt.
almanac-fair-cost = Fair: { $cost } Pkt.
almanac-badge =
    { $badge ->
        [check] Steht im Schach oder gibt Schach
        [shield] Vor einem Treffer geschützt
        [stun] Betäubt, die Zahl nennt die restlichen Züge
        [frozen] Von einem Kettengeist eingefroren
        [walled] Im Draft vom eigenen Wächter eingemauert
        [pacified] Besänftigt: kann nicht angreifen
        [curse] Verflucht: reicht nur ein Feld weit
        [life] Hat ein Extraleben
        [charge] Lädt auf, die Zahl nennt die restlichen Züge; golden, sobald bereit
        [cooldown] Kein Folgezug, die Zahl nennt die restlichen Züge
        [link] Infiziert: reißt den Parasiten mit in den Tod
        [form] Ein Formwandler in dieser Gestalt
        [copy] Ein Scherzbold und die Figur, deren Züge er gerade kopiert
       *[grown] Hat neue Züge gelernt
    }
diagram-title = Reichweite: { $kind }
diagram-mark =
    { $mark ->
        [move] zieht nur
        [capture] schlägt nur
       *[both] zieht und schlägt
    }

## Achievements and results.

results-progress = { $earned } von { $count } freigeschaltet. Erfolge gibt es gegen die KI und unter „Mehr spielen“.
results-earned = (freigeschaltet)
results-unearned = (gesperrt)
results-unlocks = Schaltet { $kind_acc } frei.
results-online = Online
results-level = Stufe
results-draws = Remis
results-losses = Niederl.
results-people = Gegen Menschen
results-skill-note = Eine Stärke unter { $hard } zählt als „Normal“, ab { $hard } als „Schwer“ und bei { $most } als „Profi“.
