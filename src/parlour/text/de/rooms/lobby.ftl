## The way into a room. $host is a name, and $code is the room's code.

entry-joining = Du trittst Raum { $code } bei …
entry-heading = Raum { $code }
entry-first = Noch ist niemand hier, also wirst du Host.
entry-game-over = Die Partie von { $host } ist vorbei. Komm rein und sieh nach, wie sie ausging.
entry-game-begun = Die Partie von { $host } läuft schon. Komm rein und schau zu.
entry-has-seat = { $host } ist Host. Für dich ist ein Platz frei.
entry-has-no-seat = { $host } ist Host. Komm rein und schau zu.
entry-enter = Los
entry-closed = Dieser Raum ist geschlossen
entry-moved = Du hast das Gerät gewechselt
entry-removed = Du bist nicht mehr in diesem Raum
entry-as-another = Als jemand anderes beitreten

naming-field = Dein Name
naming-change = Namen ändern
naming-rename = Ändern

## The lobby.

lobby-online = online
lobby-players = Spieler
lobby-take-a-seat = Nimm Platz oder schau einfach zu.
lobby-start-when-seated = Starte, sobald alle sitzen.
lobby-seats-taken = Alle Plätze sind besetzt.
lobby-awaits-host = Warte, bis { $host } die Partie startet.
lobby-start = Partie starten
lobby-settings = Einstellungen der Partie
lobby-host-picks = { $host } legt sie fest.
pace-setting = Modus
patience-setting = Frist
notify-setting = Benachrichtigung
lobby-ludo-absence = Wer die Verbindung verliert, behält den Platz. Nach { $seconds } Sekunden springt ein Bot ein, bis die Person zurück ist.

## Inviting.

invitation-section = Einladung
invitation-code = Raumcode
invitation-share = Link teilen
invitation-qr = QR-Code des Links
invitation-open-network = Im Netzwerk einladen
invitation-needs-network = Bisher erreicht nur dieser Computer den Raum. Hiermit bekommst du einen Link, und andere in deinem Netzwerk können Parlour nutzen, bis du es beendest.

## Seats. $seat is a seat-colour.

seats-list = Plätze
seat-has-stand-in = { $seat }: Ein Bot springt ein
seat-bot = Bot für { $seat }
seat-sit = Hinsetzen
seat-give-up = Aufstehen
seat-unseat = Freigeben
seat-action = { $action }: { $seat }

## In small letters, after a person's name.

role-you = du
role-host = Host

## Those with no seat.

watchers-list = Zuschauer
watchers-no-seat = Ohne Platz
watchers-remove = Entfernen
watchers-remove-named = { $name } entfernen
