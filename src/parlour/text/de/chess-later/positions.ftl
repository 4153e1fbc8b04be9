## Why a position from a layout or a saved game can’t be set up.

position-no-such-square = { $name } ist kein Feld: Die Felder reichen von a1 bis h8.
position-no-such-kind = Es gibt keine Figurenart namens { $name }.
position-super-needs-power = Ein Superheld braucht eine Superkraft.
position-negative = Punkte, Gutscheine und Zähler dürfen nicht negativ sein.
position-too-large = Eine Zahl in der Stellung ist zu groß.
position-no-waiting-king = Die Seite, die nicht am Zug ist, hat keinen König.
position-bad-id = Die Figur auf { $square } hat keine eigene Nummer.
position-bad-count = Ein Zähler der Figur auf { $square } liegt außerhalb des erlaubten Bereichs.
position-bad-link = Die Figur auf { $square } ist an eine gebunden, von der sie nicht infiziert worden sein kann.
position-bad-pattern = Die Gangart einer Figur passt nicht auf das Brett.
position-bad-side = { CAP($piece_nom) } auf { $square } kann nicht { position-side } sein.
position-bad-form = { CAP($piece_nom) } auf { $square } kann nicht die Gestalt { $form_gen } annehmen.
position-off-board = { CAP($piece_nom) } auf { $square } würde über das Brett hinausragen.
position-overlap = { CAP($piece_nom) } auf { $square } überschneidet sich dort mit { $other_dat }.
position-second =
    { CAP($piece_nom) } auf { $square } ist zu viel: { $side ->
        [white] Weiß hat schon { $kind_einen }.
        [black] Schwarz hat schon { $kind_einen }.
       *[neutral] Es gibt schon { $kind_einen }.
    }
position-side =
    { $side ->
        [white] weiß
        [black] schwarz
       *[neutral] neutral
    }
position-bad-follow-up = Die Figur, die einen Folgezug machen soll, kann das nicht.
position-bad-follow-up-count = Die Zahl der Folgezüge liegt außerhalb des erlaubten Bereichs.
position-bad-fate = Die Figur, die ihre Gestalt ändern soll, kann das nicht.
position-unsafe-follow-up = Der angefangene Zug lässt den eigenen König in Gefahr.

## The position editor.

editor-ready = Füge Figuren hinzu oder wähle eine auf dem Brett, um sie zu versetzen oder ihren Zustand zu ändern.
editor-flaw = Noch nicht möglich: { $flaw }
editor-refused = Diese Stellung ist nicht möglich. { $cause }
editor-has-no-game = Diese Stellung wird noch aufgebaut.
editor-empty-square = Auf { $square } steht keine Figur.
editor-no-such-state = { CAP($kind_nom) } kann den Zustand { $state } nicht haben.
