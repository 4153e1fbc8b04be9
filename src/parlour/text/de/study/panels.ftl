## The review. A $move is a piece's icon and its action in short notation, such as d1–d5.

review-name = Auswertung
review-tab-moments = Momente
review-tab-moves = Züge
review-tab-pieces = Figuren
review-close = Auswertung schließen
review-stop = Stopp
review-resume = Weiter
review-show = Zeigen
review-try-again = Ab hier neu versuchen
review-mark =
    { $mark ->
        [blunder] Patzer
        [mistake] Fehler
       *[inaccuracy] Ungenauigkeit
    }
review-allowed = Darauf hatte { side-name } die Antwort { $move }.
review-better = Besser war { $move }.
review-graph = Die Chancen von Weiß.
review-graph-point =
    { $quarter ->
        [0] Zu Beginn { $chances } %.
        [1] Nach einem Viertel { $chances } %.
        [2] Nach der Hälfte { $chances } %.
        [3] Nach drei Vierteln { $chances } %.
       *[4] Am Ende { $chances } %.
    }

## The table of what each piece did.

record-army = Armee
record-piece = Figur
record-destroyed = Beute
record-lived = Im Spiel

## The analysis board.

analysis-name = Analyse
analysis-lines = Die besten Varianten der Engine
analysis-best = Am besten: { $move }, { $score }.
analysis-edit = Bearbeiten
analysis-play = Ab hier spielen
analysis-play-as = mit { side-name }
analysis-turn-board = Brett drehen und Seite wechseln

## The position editor.

editor-name = Stellungseditor
editor-analyse = Analyse
editor-clear = Leeren
editor-turn = Am Zug
editor-side = Farbe der neuen Figur
editor-purses = Punkte und Gutscheine
editor-points = Punkte von { side-name }
editor-credits = Gutscheine von { side-name }
