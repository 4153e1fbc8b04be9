## Words that every page shares.

label-language = Sprache
label-close = Schließen
label-cancel = Abbrechen
label-back = Zurück
label-delete = Löschen
label-undo = Rückgängig
label-save = Speichern
label-options = Menü
label-settings = Optionen
label-result = Ergebnis
label-new-game = Neue Partie
label-rematch = Revanche
label-hint = Tipp
label-on = AN
label-off = AUS
label-none = Keine
label-loading = Wird geladen …
label-reload = Neu laden
label-past-games = Beendete Partien
label-play-with-friends = Mit Freunden spielen
label-share = Teilen
label-ok = OK
label-dismiss = Ausblenden
label-all-games = Alle Spiele
label-own-game = Deine Partie
label-save-game = Partie als Datei speichern
label-review = Auswerten
label-replay = Abspielen
label-room = Raum
label-score = Punktestand

## Stepping through a game.

step-first = Anfangsstellung
step-back = Schritt zurück
step-pause = Wiedergabe anhalten
step-forward = Schritt vor
step-last = Letzte Stellung

## Headings of columns of results. Very short.

label-player = Name
label-games = Partien
label-wins = Siege
