## The review of a finished game.

review-progress =
    { $state ->
        [running] Aktion { $done } von { $actions } wird geprüft …
        [stopped] Bei Aktion { $done } von { $actions } angehalten.
       *[done] Der helle Teil zeigt die Chancen von Weiß.
    }
review-state =
    { $state ->
        [running] Die Auswertung hat begonnen.
        [stopped] Die Auswertung ist angehalten.
       *[done] Die Auswertung ist fertig.
    }
review-moments-to-come = Hier erscheinen die Momente, die die Partie entschieden haben.
review-no-moments =
    { $state ->
        [stopped] Bisher hat keine Aktion viel verschenkt.
       *[done] Keine einzelne Aktion hat viel verschenkt.
    }
review-moment =
    { $mark ->
        [blunder] Ein Patzer
        [mistake] Ein Fehler
       *[inaccuracy] Eine Ungenauigkeit
    } von { side-name }: Die Chancen sinken von { $before } % auf { $after } %.
review-luck = Danach hat der Zufall eine Figur verändert. Das zählt weder für noch gegen die Aktion.

## What a piece did.

record-victims =
    { $names_count ->
        [0] Nichts
       *[other]
            { $points ->
                [one] { $names_and }: { $points } Punkt
               *[other] { $names_and }: { $points } Punkte
            }
    }
record-life =
    { $fate ->
        [survived] Bis zum Ende
        [infected] { record-turns }, infiziert
        [sold] { record-turns }, verkauft
       *[destroyed] { record-turns }
    }
record-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }

## The analysis board.

analysis-thinking = Die Engine rechnet …
