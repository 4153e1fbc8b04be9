## The tabs of the Options. Four share a phone's width, so they are very short.

ludo-tabs = Seite
ludo-tab-game = Spiel
ludo-tab-dice = Würfe
ludo-tab-records = Daten

## Setting a game up. $colour is a ludo-colour.

ludo-presets = Vorlagen
ludo-seats = Plätze
ludo-seat-name = Name für { $colour }
ludo-seat-occupant = Platz von { $colour }
ludo-seat-person = Person
ludo-start-set-up = Partie so starten

## Preferences. H and M are keys of the keyboard, and are the same in every language.

ludo-speed = Tempo
ludo-speed-note = Tippe aufs Brett, um eine Animation zu überspringen.
ludo-speed-relaxed = Ruhig
ludo-speed-normal = Normal
ludo-speed-fast = Schnell
ludo-auto-roll = Auto-Wurf
ludo-auto-roll-note = Würfelt für dich.
ludo-auto-move = Auto-Zug
ludo-auto-move-note = Zieht, wenn du keine Wahl hast.
ludo-hints = Tipps
ludo-hints-note = Ein Stern zeigt die Wahl des Profi-Bots. Taste: H.
ludo-shapes = Formen
ludo-shapes-note = Eine Form für jede Farbe.
ludo-sound-note = Taste: M.

## A room's settings.

ludo-room-speed-note = Für Bots und Animationen
ludo-play-on = Weiterspielen
ludo-play-on-note = Nach dem Sieg, um Platz 2 und 3
