side-name =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
two-sentences = { $first } { $second }

## The status line. A $player is a member's name, or else their side's.

status-ai-drafting = { side-name } stellt die Armee auf …
status-drafting = { $player } stellt die { $side ->
    [white] weiße
   *[black] schwarze
} Armee auf …
status-drafting-blind =
    { $players_count ->
        [one] { $players } stellt noch auf. So lange bleiben die Armeen verdeckt.
       *[other] { $players_and } stellen auf. Die Armeen bleiben verdeckt, bis beide fertig sind.
    }
status-blind = { $player } kann deine Armee nicht sehen.
status-blind-ready = { $player } ist fertig.
status-mirror = Schwarz bekommt die gleiche Armee.
status-mirrored = Du spielst Schwarz, mit der gleichen Armee wie Weiß.
status-rearranging = { $player } stellt die schwarze Armee um …
status-must-rearrange =
    { $leeway ->
        [change] Umstellen hilft hier nicht, daher darfst du Figuren austauschen.
       *[rearrange] Stelle deine Figuren um und drücke dann „Fertig“.
    }
status-may-rearrange = Weiß könnte sofort gewinnen. Du darfst deine Figuren umstellen, bevor du „Fertig“ drückst.
status-you-play-black = Du spielst Schwarz.
status-pick-a-piece =
    { $side ->
        [white] Wähle eine Figur, dann ein Feld auf Reihe 1 oder 2.
       *[black] Wähle eine Figur, dann ein Feld auf Reihe 7 oder 8.
    }
status-points-spent = Deine Punkte sind ausgegeben.
status-no-kind = Die Pakete und Verbote lassen keine Figur zum Aufstellen übrig.
status-no-other-kind = Die Pakete und Verbote lassen keine weitere Figur zum Aufstellen übrig.
status-too-few-points =
    { $points ->
        [one] Für { $points } Punkt bekommst du keine Figur mehr.
       *[other] Für { $points } Punkte bekommst du keine Figur mehr.
    }
status-no-room = Für die Figuren, die du dir leisten kannst, ist kein Platz.
status-done = Drücke „Fertig“.
status-done-to-play = Drücke „Fertig“, um zu spielen.
status-check = Schach!
status-army-idea = { side-name } spielt die Armee „{ $idea }“.
status-your-move = Du bist am Zug.
status-their-move = { $player } ist am Zug.
status-side-to-move = { side-name } am Zug.
status-your-follow-up = Folgezug: { CAP($piece_nom) } darf noch einmal ziehen, oder du beendest den Zug.
status-their-follow-up = { $player } darf mit derselben Figur noch einmal ziehen.
status-ai-thinking = { side-name } denkt nach …
status-paused = Die Uhren sind angehalten.
status-you-offer-draw = Du hast Remis angeboten.
status-offers-draw = { $player } bietet Remis an.
status-declined-draw = { $player } hat das Remis abgelehnt.
status-you-ask-takeback = Du hast darum gebeten, deinen Zug zurückzunehmen.
status-asks-takeback = { $player } möchte den letzten eigenen Zug zurücknehmen.
status-declined-takeback = { $player } hat die Rücknahme abgelehnt.
status-offers-to-resign = { $player } bietet an aufzugeben. Nimm an oder spiel weiter.
status-over = { $headline }.
status-turns-left =
    { $turns ->
        [one] Das ist dein letzter Zug.
       *[other] Du hast noch { $turns } Züge.
    }
status-settled =
    { $state ->
        [met] Gelöst.
       *[missed] Nicht gelöst.
    }
goal-settled = Diese Stellung ist zu Ende gespielt.
scenario-goal = Ein Rätsel braucht eine feste Stellung und ein Ziel, das in höchstens { $most } Zügen zu erreichen ist.
status-goal =
    { $state ->
        [met] Das Ziel ist erreicht.
        [missed] Das Ziel ist verfehlt.
       *[open]
            { $turns ->
                [one] Ziel: { side-name } gewinnt in 1 Zug.
               *[other] Ziel: { side-name } gewinnt in höchstens { $turns } Zügen.
            }
    }

caution-points-carry-over = Übrige Punkte ({ $points }): Du kannst sie im Shop ausgeben.
caution-points-lost = Übrige Punkte ({ $points }): Sie verfallen, wenn du „Fertig“ drückst.
caution-repetition = Diese Stellung gab es schon zweimal. Beim dritten Mal ist es remis.
caution-fifty-moves =
    { $moves ->
        [one] Remis in { $moves } Zug, wenn keine Figur geschlagen wird und kein Bauer zieht.
       *[other] Remis in { $moves } Zügen, wenn keine Figur geschlagen wird und kein Bauer zieht.
    }

## A game's line in a list.

summary-drafting = { side-name } stellt auf
summary-playing =
    { $actions ->
        [one] { side-name } am Zug, nach { $actions } Aktion
       *[other] { side-name } am Zug, nach { NUMBER($actions, useGrouping: 0) } Aktionen
    }

## The log. A game saved in format 1 holds finished sentences.

log-turn-ended = { side-name } beendet den Zug.
log-check = Schach.
log-checkmate = Schachmatt.
log-verbatim = { $text }
log-still-replaying = Diese Partie ist so lang, dass ihre früheren Züge in Teilen nachgespielt werden. Versuch es noch einmal.
log-does-not-replay = Die früheren Züge lassen sich nach den heutigen Regeln nicht nachspielen.

## Refusals.

game-not-started = Die Partie hat noch nicht begonnen. Schließe den Draft mit „Fertig“ ab.
game-over = Die Partie ist vorbei.
not-your-turn = { $player } ist am Zug.
seat-is-the-ais = Die KI spielt { side-name }.
clocks-paused = Die Uhren sind angehalten. Lass sie weiterlaufen, um weiterzuspielen.
pause-without-clocks = Diese Partie hat keine Uhren.
pause-not-allowed = Die Uhren dieser Partie lassen sich nicht anhalten.
hints-not-allowed = Tipps gibt es nur in Partien gegen die KI.
hint-not-taken = Eine laufende Partie analysiert die Engine erst, wenn ein Tipp genutzt wurde.
practice-after-the-end = Mit dieser Stellung endete die Partie. Geh eine Aktion zurück, um weiterzuspielen.
challenge-needs-an-army = Stelle zuerst eine Armee auf.
undo-not-allowed = „Rückgängig“ gibt es nur in Partien gegen die KI.
undo-nothing = Es gibt nichts rückgängig zu machen.
draw-not-offered = Es liegt kein Remisangebot vor.
draw-offered-already = Du hast schon Remis angeboten. Warte einen Zug ab.
takeback-not-allowed = In dieser Partie gibt es keine Rücknahmen.
takeback-nothing = Es gibt keinen Zug zum Zurücknehmen.
takeback-asked-already = Du hast schon gefragt. Warte einen Zug ab.
takeback-answer-first = Dein Gegenüber hat zuerst gefragt. Antworte erst darauf.
takeback-not-asked = Niemand bittet um eine Rücknahme.
resignation-not-offered = Dein Gegenüber bietet nicht an aufzugeben.
history-out-of-range = Die Partie hat bisher { $actions ->
    [one] { $actions } Aktion
   *[other] { NUMBER($actions, useGrouping: 0) } Aktionen
}.
first-position-unreadable = Die Anfangsstellung dieser Partie ist nicht lesbar.

## Why a scenario or a saved game can't be played.

scenario-seats = Eine Schachpartie hat zwei Plätze: erst Weiß, dann Schwarz.
scenario-bot = Für den Platz von { side-name } ist eine Stufe oder Rechenkraft angegeben, die die KI nicht hat.
scenario-skill = Der Platz von { side-name } braucht eine Stärke von { $least } bis { $most }.
scenario-skill-unused = Der Platz von { side-name } hat eine Stärke, daher muss sein Bot „skill“ sein.
scenario-army-not-allowed = Die Einstellungen lassen eine feste Armee nicht zu. { $cause }
record-bad-clock = Die Zeit auf der Uhr liegt außerhalb des erlaubten Bereichs.
record-bad-draft = Der Draft enthält Figuren oder Punkte, die seine Einstellungen nicht zulassen.
record-bad-result = Das Ergebnis passt nicht zum Ende der Partie.
record-log-out-of-order = Das Protokoll muss aus einer Anfangsstellung und den Zügen danach bestehen.
record-no-first-position = Die Partie hat keine Anfangsstellung.
record-code-without-two-people = Eine Partie zwischen zwei Personen braucht einen Raum, jede andere hat keinen.
