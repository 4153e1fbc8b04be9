## Why an action is refused. The $kind acts, and an $other stands on the $square.

not-an-action = { $text } ist keine Aktion. Aktionen sehen so aus: e2e4, d4*e5, knight@b1 oder end.
no-passing = Es gibt keinen Folgezug abzulehnen, und Aussetzen geht nicht.
follow-up-first = Mach einen Folgezug mit { $other_dat } auf { $square } oder beende den Zug.
square-empty = Auf { $square } steht keine Figur.

piece-not-yours =
    { $side ->
        [white] { CAP($kind_nom) } auf { $square } gehört Weiß.
        [black] { CAP($kind_nom) } auf { $square } gehört Schwarz.
       *[neutral] { CAP($kind_nom) } auf { $square } gehört keiner Seite.
    }
piece-misnamed = { CAP($other_nom) } wird mit dem oberen linken Feld angegeben: { $square }.
piece-stunned =
    { $turns ->
        [one] { CAP($kind_nom) } ist noch { $turns } Zug lang betäubt.
       *[other] { CAP($kind_nom) } ist noch { $turns } Züge lang betäubt.
    }
piece-frozen = { CAP($kind_nom) } wurde { $other_von } auf { $square } eingefroren.
piece-pacified = { CAP($kind_nom) } wird { $other_von } auf { $square } besänftigt und kann nicht angreifen.
piece-cursed = { CAP($kind_nom) } ist verflucht und kommt in diesem Zug nur ein Feld weit.

move-out-of-reach = { CAP($kind_nom) } kann nicht nach { $square } ziehen.
move-walled = Eine Mauer { $other_gen } auf { $square } steht im Weg.
move-never-captures = { CAP($other_nom) } auf { $square } steht im Weg, und { $kind_nom } schlägt nie.
move-not-for-sale = { CAP($kind_nom) } ist unverkäuflich und kann daher nicht { $other_zu } auf { $square } ziehen.
move-onto-king = Ein König wird nie geschlagen: Setze ihn matt.
move-only-by-itself = { CAP($kind_nom) } zieht nur von selbst.
move-only-by-power = { CAP($kind_nom) } bewegt sich nur per Superkraft.
move-only-by-jump = { CAP($kind_nom) } erreicht { $square } nur mit einem Sprung über einen Gegner auf ein freies Feld.
move-only-to-capture = { CAP($kind_nom) } zieht nur zum Schlagen nach { $square }.

jump-off-board = { CAP($kind_nom) } schlägt durch Überspringen, und hinter { $victim_dat } ist kein Feld mehr.
jump-blocked = { CAP($kind_nom) } schlägt durch Überspringen, und { $other_nom } auf { $square } besetzt das Landefeld.
jump-beyond = { CAP($kind_nom) } schlägt durch Überspringen: Wähle { $square }, hinter { $victim_dat }.

use-no-ability = { CAP($kind_nom) } hat keine Fähigkeit, die sich einsetzen ließe.
use-charging =
    { $turns ->
        [one] { CAP($kind_nom) } ist in einem Zug bereit.
       *[other] { CAP($kind_nom) } ist in { $turns } Zügen bereit.
    }
use-not-there = { CAP($kind_nom) } kann die Fähigkeit nicht auf { $square } einsetzen.

check-exposed = { CAP($other_nom) } auf { $square } würde deinem König Schach geben.
check-stays = { CAP($other_nom) } auf { $square } würde deinem König weiterhin Schach geben.
check-after-step = { CAP($other_nom) } auf { $square } würde nach { $to } ziehen und deinem König Schach geben.
check-by-copy = { CAP($other_nom) } auf { $square } würde diese Gangart kopieren und deinem König Schach geben.
king-would-die = Dein König würde durch { $cause_acc } { $by_gen } sterben.
king-would-die-by-revenge = Dein König würde durch { $cause_acc } { $by_gen } sterben.

## Why a piece can't be drafted or bought. It may start on its side's first $ranks.

place-not-offered = { CAP($kind_nom) } steht in dieser Partie nicht zur Wahl.
place-only-one = Jede Seite darf nur { $kind_einen } haben.
place-too-dear =
    { $cost ->
        [one] { CAP($kind_nom) } kostet { $cost } Punkt, und du hast noch { $left }.
       *[other] { CAP($kind_nom) } kostet { $cost } Punkte, und du hast noch { $left }.
    }
place-at-home = Figuren gehören auf deine Startreihen ({ $back } und { $front }).
place-on-back-rank = { CAP($kind_nom) } startet nur auf der Grundreihe.
place-by-corner =
    { $rank ->
        [2] Wähle für { $kind_acc } das obere linke Feld: a2 bis g2.
       *[8] Wähle für { $kind_acc } ein Feld von a8 bis g8.
    }
place-no-square =
    { $ranks ->
        [1] Auf deiner Grundreihe ist kein Feld für { $kind_acc } frei.
       *[other] Auf deinen Startreihen ist kein Feld für { $kind_acc } frei.
    }
place-no-block = Auf deinen Startreihen ist kein 2×2-Block für { $kind_acc } frei.

buy-needs-credit = Für einen Kauf brauchst du einen Gutschein. Den bekommst du, wenn du einem Händler eine Figur verkaufst.
buy-onto-wall = Eine Mauer steht im Weg.
buy-walled-out = Mauern versperren den letzten Platz für { $kind_acc }.
buy-never-safe = Wo du { $kind_acc } auch einsetzt, dein König wäre nicht sicher.

## Warnings about a legal action. The $side is the enemy.

hazard-own-piece =
    { $kind_gender ->
        [f] Damit greifst du deine eigene { $kind_oblique } an.
       *[m] Damit greifst du deinen eigenen { $kind_oblique } an.
    }
hazard-king = { side-name } könnte dann deinen König vernichten, durch { $cause_acc } { $by_gen } auf { $square }.
hazard-king-unchecked = { side-name } hätte zu viele Folgezüge, um alle zu prüfen. Einer davon könnte deinen König vernichten.
hazard-stalemate = { side-name } hätte keine erlaubte Aktion mehr: Remis durch Patt.
hazard-repetition = Die Stellung stünde zum { $times }. Mal auf dem Brett: Remis durch Wiederholung.

## Why a layout can't be set up.

layout-short-entry = { $text } sollte aus Seite, Figurenart und Feld bestehen.
layout-unknown-side = { $text } ist keine Seite: Nimm white, black oder neutral.
layout-unknown-flag = { $text } ist kein Merkmal: Nimm shield, ready oder as=KIND.
layout-unfit-flag = Das Merkmal { $text } passt nicht { $kind_zu } auf { $square }.
layout-unpromoted = { CAP($kind_nom) } auf { $square } wäre schon umgewandelt worden.
layout-no-king =
    { $side ->
        [white] Der weiße König fehlt.
       *[black] Der schwarze König fehlt.
    }
layout-unknown-turn = Am Zug muss white oder black sein, nicht { $text }.
layout-check-out-of-turn =
    { $turn ->
        [white] Weiß ist am Zug, aber der schwarze König steht im Schach.
       *[black] Schwarz ist am Zug, aber der weiße König steht im Schach.
    }
layout-bad-amounts = Für { $argument } braucht es zwei ganze Zahlen ab 0: eine für Weiß und eine für Schwarz.

## Why a FEN, or the moves that follow it, can't be set up.

fen-bad-ranks = { $text } sollte aus acht Reihen mit je acht Feldern bestehen.
fen-bad-fields = { $text } braucht w oder b für das Zugrecht und eine ganze Zahl für den Halbzugzähler.
fen-illegal-move = Zug { $number }, { $text }, ist für { side-name } nicht erlaubt.
