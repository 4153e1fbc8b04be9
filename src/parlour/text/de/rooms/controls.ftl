## Leaving a game for the lobby.

leaving-game-kept = Diese Partie bleibt mindestens bis { $date } erhalten. Speicherst du sie als Datei, kannst du sie an einem einzigen Gerät fortsetzen.
leaving-loses-game = Die laufende Partie geht dabei verloren.
leaving-end-game = Für alle beenden
leaving-take-back = Alle zur Lobby

## Moving to another device.

moving-ask = Gerät wechseln
moving-link = Dein privater Link
moving-heading = Privat: nur für dich
moving-open-network = Fürs Netzwerk öffnen

## Emotes, which are short greetings.

emote-menu = Emotes
emote-mute = Emotes stumm

## The warning to someone who keeps the others waiting.

warning-section = Warnung
warning-stay = Bin da
warning-return = Bin zurück

## The score, and the past games. The first four head columns, so they are very short.

standings-won = Siege
standings-drawn = Remis
standings-lost = Niederl.
standings-points = Pkt.
standings-save = CSV-Export
history-more = Mehr anzeigen
deleting-ask = Diesen Raum löschen
deleting-confirm = Für alle löschen
