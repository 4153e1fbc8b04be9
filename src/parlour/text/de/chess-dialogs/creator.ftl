## The Piece Creator.

creator-name = Name
creator-first-name = Drache
creator-emoji = Emoji
creator-use-emoji = { $emoji } verwenden
creator-moves = Zieht
creator-attacks = Schlägt
creator-moves-way =
    { $way ->
        [nw] Zieht nach vorn links
        [n] Zieht nach vorn
        [ne] Zieht nach vorn rechts
        [w] Zieht nach links
        [e] Zieht nach rechts
        [sw] Zieht nach hinten links
        [s] Zieht nach hinten
       *[se] Zieht nach hinten rechts
    }
creator-attacks-way =
    { $way ->
        [nw] Schlägt nach vorn links
        [n] Schlägt nach vorn
        [ne] Schlägt nach vorn rechts
        [w] Schlägt nach links
        [e] Schlägt nach rechts
        [sw] Schlägt nach hinten links
        [s] Schlägt nach hinten
       *[se] Schlägt nach hinten rechts
    }
creator-shots = Fernschüsse
creator-shots-note = Schlägt aus der Ferne und bleibt stehen
creator-jumps = Springerzüge
creator-jumps-note = Zum Ziehen und Schlagen
creator-chain = Schlagserie
creator-chain-note = Nach dem Schlagen erneut dran, bis zu dreimal
creator-aura = Kettengeist-Aura
creator-aura-note = Friert die Nachbarn ein
creator-promotion = Umwandlung
creator-promotion-note = Zur Dame, auf der letzten Reihe
creator-revenge = Rache
creator-revenge-note = Überlebt einmal und schlägt zurück
creator-cost = Preis
creator-suggested = Empfohlen: { $cost }
creator-fair-note = Bei der Preisliste „Fair“ gilt der empfohlene Preis.
creator-save = Figur speichern
creator-delete = Figur löschen
creator-discard = Änderungen verwerfen
creator-replaced = Dein Eigenbau wurde ersetzt.
creator-deleted = Dein Eigenbau wurde gelöscht.
creator-discarded = Deine Änderungen wurden verworfen.
