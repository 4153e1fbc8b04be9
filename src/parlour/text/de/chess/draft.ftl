## Settings.

pack-chaos = Chaos
pack-peaceful = Frieden
pack-trickery = Tricks
pack-sneaky = Tücke
pack-mutant = Mutanten
pack-variant = Varianten
settings-too-long = Die Einstellungen nennen mehr Pakete oder Figuren, als es gibt.
settings-unknown-pack = Es gibt kein Paket namens { $pack }.
settings-unknown-ban = Es gibt keine Figur namens { $kind }, die sich verbieten ließe.
settings-unknown-power = Es gibt keine Superkraft namens { $power }. Zur Wahl stehen { $powers }.
settings-budget = Ein Budget muss zwischen 0 und { $most } Punkten liegen.
settings-bad-prices = Die Preisliste ist beschädigt.
settings-closed = Sobald Weiß aufgestellt hat, stehen die Einstellungen fest.
settings-preset = Die Einstellungen dieser Partie lassen sich nicht ändern.

## Drafting.

draft-over = Der Draft ist vorbei. Starte eine neue Partie, um neu aufzustellen.
draft-not-a-square = { $text } ist kein Feld: Die Felder reichen von a1 bis h8.
draft-unknown-kind = Es gibt keine Figur namens { $kind }.
draft-king-stays = Den König kannst du versetzen, aber nicht entfernen.
draft-piece-fixed = { CAP($piece_nom) } startet immer auf { $square } und lässt sich im Draft weder versetzen noch entfernen.
draft-not-yours = { CAP($piece_nom) } auf { $square } gehört nicht zu deiner Armee.
draft-refunded = Entfernt und erstattet: { $pieces }.
draft-points-left = Du hast noch { $points } von { $budget } Punkten.
draft-over-budget =
    { $points ->
        [one] Deine Armee liegt { $points } Punkt über dem Budget.
       *[other] Deine Armee liegt { $points } Punkte über dem Budget.
    } Entferne Figuren, bis es passt.
draft-nothing-to-undo = In diesem Draft gibt es nichts rückgängig zu machen.
draft-nothing-to-fill =
    { $points ->
        [0] Du hast alle Punkte ausgegeben.
       *[other] Zu den übrigen Punkten und Feldern passt keine Figur.
    }
piece-on-square = { $kind_nom } auf { $square }
caution-walled-in = { CAP($kind_nom) } auf { $square } ist von deinem eigenen Wächter eingemauert.
draft-starts-in-check = Der König von { side-name } stünde zu Beginn im Schach.
draft-no-first-move =
    { $army ->
        [white] Weiß
        [black] Schwarz
       *[own] Diese Armee
    } hätte keinen erlaubten ersten Zug. Schaffe Platz für eine Figur oder sorge dafür, dass sie nicht eingefroren ist.
ai-has-no-army = Keine Armee, die { side-name } aufstellen darf, könnte gegen diese antreten. Erlaube mehr Figuren.

## Fair terms.

terms-no-such-clock = Die Draft-Uhr läuft { $limits_or } Sekunden.
terms-need-two-people = Das geht nur in einer Partie zwischen zwei Personen.
terms-need-two-drafts = Eine feste Armee lässt sich weder verdecken noch spiegeln.
terms-mirror-needs-one-budget = Ein Spiegel-Draft braucht gleiche Budgets.
terms-handicap-range = Das Budget jeder Seite liegt zwischen { $least } und { $most } Punkten.
mirror-army-fixed = Im Spiegel-Draft übernimmt Schwarz die Armee von Weiß unverändert.
rearrange-only = Du darfst deine Figuren umstellen, aber nicht austauschen.
rearrange-put-back = Stelle wieder auf, was du entfernt hast: { $pieces }.
draft-timed-out =
    { $sides ->
        [one] Die Zeit von { side-name } ist abgelaufen, daher wurde die Armee automatisch vervollständigt.
       *[other] Die Zeit ist abgelaufen, daher wurden beide Armeen automatisch vervollständigt.
    }

## Army codes.

army-code-too-long = Ein Armeecode darf höchstens { $limit } Zeichen lang sein.
army-code-bad-entry = Diese Armee lässt sich nicht lesen: { $entry } sollte aussehen wie pawn:e2.
army-code-bad-design = Diese Armee lässt sich nicht lesen: Der Eigenbau darin ist beschädigt oder unvollständig.
army-packs-turned-on = Für diese Armee eingeschaltete Pakete: { $packs }.
army-brings-prices = Jetzt gilt die Preisliste „{ prices-name }“, mit der diese Armee aufgestellt wurde.
army-brings-piece = Diese Armee bringt einen Eigenbau mit: { $piece }.
army-over-budget = Nach der Preisliste „{ prices-name }“ kostet sie { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}, das Budget liegt aber bei { $budget }.
prices-name =
    { $prices ->
        [fair] Fair
       *[classic] Klassisch
    }
army-left-out = Weggelassen: { $pieces }.
army-omission =
    { $count ->
        [1] { $piece } ({ $reason })
       *[other] { $piece } ×{ $count } ({ $reason })
    }
omitted-kings-square = das Feld des Königs
omitted-custom-piece = der Eigenbau
omitted-at-limit = nur einmal pro Seite
omitted-too-dear = zu wenig Punkte übrig
omitted-no-room = kein Platz auf { $square }
omitted-not-home = darf nicht auf { $square } starten
omitted-no-design = du hast in dieser Partie keinen
omitted-other-design = nicht dein Eigenbau in dieser Partie
omitted-unknown = keine Figur, die sich aufstellen lässt
omitted-banned = verboten
omitted-pack-off = Paket „{ $pack }“ ist aus
omitted-locked = gesperrt
duel-unplayable = Spielt die erste Armee mit { side-name }, kann keine Partie beginnen. { $cause }

## What the AI's armies are built around.

idea-artillery = Artillerie
idea-bomb-squad = Sprengkommando
idea-cavalry = Kavallerie
idea-circus = Zirkus
idea-fortress = Festung
idea-hunting-party = Jagdgesellschaft
idea-jailers = Kerkermeister
idea-menagerie = Menagerie
idea-monsters = Ungeheuer
idea-swarm = Schwarm

## The ready armies.

ready-hospital = Feldlazarett
ready-hospital-idea = Zwei Sanitäter schützen deine besten Figuren, die dann furchtlos angreifen.
ready-demolition = Abrisstrupp
ready-demolition-idea = Rücke auf jedem Flügel mit einem Bomber vor, weit weg von deinen Figuren.
ready-feast = Fütterung
ready-feast-idea = Zwei Kannibalen fressen gedeckte Figuren, Läufer geben ihnen Deckung.
ready-coven = Hexenzirkel
ready-coven-idea = Die Hexe schickt alle drei Züge eine Ratte los, Läufer stoßen in die Lücken.
ready-deep-freeze = Eiszeit
ready-deep-freeze-idea = Kettengeister frieren Gegner ein, Dame und Türme räumen sie ab.
ready-mounted-hunt = Treibjagd
ready-mounted-hunt-idea = Springer scheuchen Figuren auf, und der Jäger setzt ihnen nach.
ready-citadel = Zitadelle
ready-citadel-idea = Ein Wächter mauert einen Flügel zu, ein Sanitäter schützt König und Dame.
ready-night-raid = Nachtangriff
ready-night-raid-idea = Läufer bahnen einem Assassinen den Weg in die dicht besetzten Reihen.
ready-dojo = Dojo
ready-dojo-idea = Vier Ninjas schlagen zu und huschen davon, dahinter stehen Figuren mit Reichweite.
ready-wolf-pack = Wolfsrudel
ready-wolf-pack-idea = Jäger nehmen Gegner ins Visier und folgen gratis, sodass keiner entkommt.
ready-masquerade = Maskenball
ready-masquerade-idea = Schlägt ein Formwandler zu, kann alles aus ihm werden, sogar eine Dame.
ready-fireworks = Feuerwerk
ready-fireworks-idea = Auf jedem Flügel ein Bomber, und Assassinen erledigen den Rest.
ready-plague = Seuche
ready-plague-idea = Parasiten rücken gedeckt vor und machen die besten Gegner zu Überläufern.
ready-ceasefire = Waffenruhe
ready-ceasefire-idea = Schlichter entwaffnen die Verteidiger, Springer schlagen, was diese deckten.
ready-ogres = Oger
ready-ogres-idea = Ein Riese zertrampelt einen Flügel, Kannibalen fressen sich durchs Zentrum.
ready-royal-surgeon = Leibarzt
ready-royal-surgeon-idea = Ein Sanitäter schützt die Dame für einen Raubzug nach dem anderen. Pass gut auf ihn auf.
