## A saved game, in a line.

ludo-summary =
    { $rules_count ->
        [0] { $players }. Keine Hausregeln. { $state }
       *[other] { $players }. { $rules }. { $state }
    }
ludo-summary-won = { $name } hat gewonnen.
ludo-summary-unfinished =
    { $rolls ->
        [one] Nicht beendet, nach { $rolls } Wurf.
       *[other] Nicht beendet, nach { $rolls } Würfen.
    }
ludo-replaced = Deine vorige Partie findest du im Menü.

## Checking it against its seed.

ludo-everything-fits =
    Alles stimmt: { $rolls ->
        [one] { $rolls } Wurf
       *[other] { $rolls } Würfe
    } und { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
ludo-seed-misfits = Der Seed passt nicht: Sein Hash ist { $hash }, nicht { $claimed }.
ludo-seed-doubted = Die Partie setzt eine Datei fort, deren Seed nicht zu seinem Hash passte.
ludo-roll-misfits = Wurf { NUMBER($roll, useGrouping: 0) } (Eintrag { NUMBER($entry, useGrouping: 0) } im Protokoll) passt nicht. { $cause }
ludo-move-misfits = Der Zug zu Wurf { NUMBER($roll, useGrouping: 0) } (Eintrag { NUMBER($entry, useGrouping: 0) } im Protokoll) passt nicht. { $cause }
ludo-log-out-of-turn = { $turn } war dran, nicht { $logged }.
ludo-log-wrong-die = Der Seed ergibt eine { $die }, im Protokoll steht eine { $logged }.
ludo-position-misfits =
    { $rolls ->
        [one] Die gespeicherte Stellung ist nicht die, zu der { $rolls } Wurf geführt hat.
       *[other] Die gespeicherte Stellung ist nicht die, zu der die { $rolls } Würfe geführt haben.
    }
ludo-too-long-to-check = Die Partie hat mehr als { $actions } Aktionen, daher lässt sie sich nur mit „parlour ludo verify“ prüfen.
ludo-rolls-unchecked =
    { $rolls ->
        [one] Die Partie wurde vor dem Ende aus einem Raum gespeichert, daher lässt sich ihr erster Wurf nicht prüfen.
       *[other] Die Partie wurde vor dem Ende aus einem Raum gespeichert, daher lassen sich ihre ersten { $rolls } Würfe nicht prüfen.
    }

## What loading it would do.

ludo-file-unchecked = { $cause } Sie zählt nicht für die Statistik.
ludo-file-misfits = Die Partie besteht die Prüfung nicht und zählt daher nicht für die Statistik. { $cause }
ludo-file-is-on-board = Das ist die Partie, die gerade auf dem Brett ist.
ludo-file-replaces = Die Datei ersetzt die Partie auf dem Brett.
ludo-file-replaces-for-now = Die Datei ersetzt die Partie auf dem Brett, die du aber zurückholen kannst.
ludo-file-adds =
    { $games ->
        [one] Die Datei ergänzt die Statistik um { $games } beendete Partie ({ $names }).
       *[other] Die Datei ergänzt die Statistik um { $games } beendete Partien ({ $names }).
    }
ludo-file-more-people =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
ludo-file-adds-nothing = Alle Ergebnisse aus der Datei sind schon da.
ludo-file-sets-preferences = Die Einstellungen unter „Optionen“ werden aus der Datei übernommen.

## The records of wins.

ludo-unnamed = Namenlos
ludo-too-many-records = Die Datei enthält zu viele Ergebnisse, um sie zu deinen hinzuzufügen.
ludo-impossible-wins = Die Zahl der Siege muss zwischen null und der Zahl der Partien liegen.
