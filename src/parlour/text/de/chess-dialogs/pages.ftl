## The Options, and files.

offline-save = Als Datei speichern
offline-saving = Wird gespeichert …
offline-load-note = Wähle eine gespeicherte Datei, eine spielbare Kopie oder eine Sicherung. Bis du sie lädst, ändert sich nichts.
upcoming-rooms = Mehrspieler-Räume
upcoming-planned = Geplant
upcoming-note = Steht hier als geplant, ist aber schon spielbar: zu zweit an diesem Gerät oder online.

## Armies.

armies-ready = Fertige Armeen, Preisliste „{ prices-name }“
armies-none-fits = Keine davon passt zu den Bedingungen dieser Partie.
armies-own = Deine Armeen
armies-code = Geteilter Code oder Link
armies-use-code = Laden
armies-name = Name für die Armee auf dem Brett
armies-suggested-name = Armee { $number }
armies-save = Speichern
armies-kind =
    { $count ->
        [1] { $kind }
       *[other] { $kind } ×{ $count }
    }
armies-contents =
    { $prices ->
        [fair] { $pieces } (Preisliste „Fair“)
       *[classic] { $pieces }
    }
armies-delete = „{ $name }“ löschen
armies-deleted = „{ $name }“ wurde gelöscht.

## Fair terms.

fair-terms-draft-label = Draft
fair-terms-open = Offen
fair-terms-blind = Blind
fair-terms-mirror = Spiegel
fair-terms-clock-label = Draft-Uhr
fair-terms-takebacks-label = Rücknahmen
fair-terms-handicap-label = Vorgabe
fair-terms-points = Punkte für { side-name }
fair-terms-ai = Die KI

## Games for two at one device, which are called rooms.

device-offer = Spielt hier abwechselnd zu zweit oder gebt eine Partie als Text weiter.
device-note = Ihr spielt zu zweit abwechselnd an diesem Gerät. Deine Partie gegen die KI wartet, bis du den Raum verlässt.
device-rooms = Räume auf diesem Gerät
device-code = Raumcode
device-join-room = Raum { $code } beitreten
device-state = Spielstand von einem anderen Gerät
device-open = Partie öffnen
device-current = Du bist in Raum
device-play = Spielen
device-leave = Verlassen
device-delete = Raum { $code } löschen
device-delete-question = Raum { $code } löschen?

## Links to share.

challenge-game = Diese Partie, zum Abspielen und Auswerten
challenge-own-army = Deine Armee als Challenge
challenge-army = Die Armee von { side-name } als Challenge
challenge-note = In der Challenge führt die KI diese Armee. Wer den Link öffnet, stellt eine eigene dagegen auf.
