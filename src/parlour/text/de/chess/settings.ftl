## The dialog's titles, which are also on the buttons that open them.

title-packs = Pakete
title-bans = Verbote
title-creator = Werkstatt
title-load = Datei laden
title-copies = Kopie und Sicherung
title-upcoming = Demnächst
title-almanac = Almanach
title-achievements = Erfolge
title-activities = Mehr spielen
title-armies = Armeen
title-local-games = Räume
title-fair-terms = Faire Bedingungen

## The AI.

level-label = KI-Stufe
level-name =
    { $level ->
        [easy] Leicht
        [normal] Normal
        [hard] Schwer
        [expert] Profi
       *[skill] Stärke
    }
level-skill = Stärke { $skill }
level-skill-value = Stärke: { $value }
level-skill-note = { $least } ist Anfängerniveau, { $hard } ist „Schwer“ und { $most } ist „Profi“
level-strength = Rechenkraft des Profis
level-strength-value = Rechenkraft des Profis: { $value }
level-strength-note = Bei 0 rechnet die KI nicht weiter als auf „Schwer“
level-weaker = Schwächer
level-stronger = Stärker

## A game's settings, and the player's own.

setting-prices = Preisliste
setting-supers = Superhelden
setting-power = Superkraft
setting-neutrals = Neutrale Figuren
setting-side = Deine Farbe
setting-side-random = Zufall
setting-side-now = Weiß stellt zuerst auf
setting-side-later = Ab deiner nächsten Partie
setting-display = Anzeige
setting-display-fill = Voll
setting-display-note = Das Format auf breiten Bildschirmen
setting-flip = Brett nach jedem Zug drehen
setting-flip-note = Im Raum, zu der Seite, die am Zug ist
setting-clocks = Schachuhren
setting-no-clock = Aus
setting-clocks-note = Minuten plus Sekunden pro Zug
setting-clocks-fixed = Stelle sie im ersten Draft ein
setting-clocks-set = Die Uhren stehen auf { $control }.
setting-minutes = Minuten pro Seite
setting-increment = Sekunden pro Zug
stepper-less = { $label }: weniger
stepper-more = { $label }: mehr

## Keys, as a keyboard names them, and what each does. Keep them very short.

keys-arrows = Pfeiltasten
keys-enter = Enter
keys-escape = Esc
keys-delete = Entf
keys-to-move = bewegen
keys-to-pick = wählen
keys-to-cancel = abbrechen
keys-to-erase = löschen
keys-to-switch = Brett/Bedienung
keys-to-step = Verlauf
keys-to-show-threats = Drohungen
keys-to-draw = Pfeil

## Packs and bans.

packs-note = Pakete gelten für beide Seiten.
packs-switch = Paket „{ $pack }“
bans-note = Verbotene Figuren fehlen im Draft und im Shop, für beide Seiten.
bans-switch = { CAP($kind_acc) } verbieten
packs-fixed = Ändern lässt sich das nur im ersten Draft.
packs-open = Was du ausschließt, verlässt deine Armee, und du bekommst die Punkte zurück.
packs-in-lobby = Der Host legt das in der Lobby fest.
packs-pieces-left = Aus deiner Armee wurden Figuren entfernt.

## What a room's host chooses.

host-choose-terms = Bedingungen
host-see-terms = Bedingungen
host-choose-packs = Pakete wählen
host-see-packs = Pakete ansehen
host-choose-bans = Verbote wählen
host-designs = Eigenbauten
host-designs-note = Jede Seite darf einen mitbringen
host-any-price = Freier Preis
host-any-price-note = Ein Eigenbau darf weniger kosten als empfohlen
host-threats-note = Beide dürfen ihre bedrohten Figuren markieren lassen
host-design = „{ $name }“ von { side-name }, Preis { $cost }
host-design-repriced = Von { $typed } auf den empfohlenen Preis geändert.
host-design-cheap = Unter dem empfohlenen Preis von { $suggested }.
host-absence-note = Wer die Verbindung verliert, behält den Platz, aber die Uhr läuft weiter. Ist diese Person am Zug, darf die Gegenseite nach { $minutes } Minuten den Sieg beanspruchen.
host-drafts-lost = Beide Aufstellungen gehen verloren.
