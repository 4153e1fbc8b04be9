## The page's heading and its ways out.

chess-heading =
    { $purpose ->
        [replay] Wiedergabe
        [practice] Training
        [challenge] Challenge
        [analysis] Analyse
        [editor] Editor
        [lesson] Lektion
        [puzzle] Rätsel
        [ladder] Aufstieg
        [daily] Tages-Draft
       *[game] Point Draft Chess
    }
chess-fullscreen = Vollbild
chess-exit-fullscreen = Vollbild beenden
chess-more = Mehr
chess-new-tab = Öffnet sich in einem neuen Tab

## The pills above the status line. Keep them very short.

pill-phase =
    { $phase ->
        [setup] Draft
        [play] Partie
       *[over] Partie beendet
    }
pill-turn = Am Zug: { side-name }
pill-points = Punkte: { $points }
pill-room = Raum { $code }

## The clocks. A $name is a player's, a side's or the AI's.

chess-ai = KI
chess-you = Du
clock-of = Uhr: { $name }
clock-own = Deine Uhr
clock-pause = Uhren anhalten
clock-resume = Uhren weiterlaufen lassen

## The board, for a screen reader.

board-name = Schachbrett
board-square = { $square }, { $piece }
board-square-empty = { $square }, leer
board-wall = Mauer

## The question over the board, about an action.

question-which = Welche Aktion?
question-anyway = Trotzdem: { $action }
question-select = Stattdessen auswählen

## Beside the board.

tools-threats = Drohungen
tools-more-threats = +{ $count } weitere
tools-arrows = Pfeile zeichnen
tools-lead = führt mit { $points }
inspector-idle = Zeige oder tippe auf eine Figur, um Regel und Reichweite zu sehen.
inspector-piece = { CAP($piece) } auf { $square }
inspector-locked = gesperrt. Zum Freischalten: { $task }
inspector-try = Testen
inspector-try-kind = Testen: { $kind }
moves-name = Protokoll
moves-idle = Hier steht gleich, was passiert.
moves-side =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
toast-unlocked = { $kind } freigeschaltet

## What a gamepad's buttons do. Keep them very short.

gamepad-name = Gamepad-Tasten
gamepad-move = Bewegen
gamepad-pick = Wählen
gamepad-erase = Löschen/Pfeil
gamepad-switch = Brett/Bedienung
gamepad-history = Verlauf

## Buttons in play, and the questions that they ask. They share a row, so keep them short.

play-shop = Shop ({ $credits })
play-ability = { $ability } ({ $square })
play-accept-resignation = Aufgabe annehmen
play-new-game = Neu
play-resign = Aufgeben
play-resign-question = Aufgeben?
play-resign-own = Du verlierst diese Partie.
play-resign-side = { side-name } verliert diese Partie.
play-draw = Remis
play-agree-draw-question = Remis vereinbaren?
play-both-must-agree = Beide müssen zustimmen.
play-offer-draw = Anbieten
play-offer-draw-question = Remis anbieten?
play-offer-draw-to-ai = Die KI nimmt an, wenn sie nicht besser steht.
play-accept-draw = Annehmen
play-decline-draw = Ablehnen
play-take-back = Zug zurück
play-take-back-question = Letzten Zug zurücknehmen?
play-allow-takeback = Erlauben
play-decline-takeback = Nicht erlauben
play-claim = Sieg beanspruchen
play-hand-over = Gib das Gerät an { side-name } weiter
play-handed-over = { side-name } ist bereit

## After a game.

after-analysis = Analyse
after-adjust = Armee ändern
after-go-back = Zurückgehen
