## Why an action is good. Each of the $pieces and the $cost is a reason-pieces message.

reason-none = Dahinter steckt nichts Konkretes: Der Engine gefällt die Stellung danach einfach am besten.
reason-mates = Das ist Schachmatt.
reason-destroys-king = { CAP($cause_nom) } { $by_gen } würde den König vernichten.
reason-wins =
    { $turns ->
        [one] Das gewinnt die Partie noch in diesem Zug.
       *[other] Das erzwingt den Sieg in höchstens { $turns } Zügen.
    }
reason-draws = Damit endet die Partie remis.
reason-holds-out = Bei bestem Gegenspiel verliert jede Aktion. Diese hält am längsten stand.
reason-takes =
    { $others_count ->
        [0] { CAP($first) } würde
        [1] { CAP($first) } und { $others } würden
       *[other] Das würde
    } { $pieces_and } { reason-verb }.{ reason-cost }
reason-verb =
    { $how ->
        [infect] infizieren
       *[take] schlagen
    }
reason-leads-to = In der Variante der Engine gewinnt das später { $pieces_and }.{ reason-cost }
reason-cost =
    { $cost_count ->
        [0] { "" }
       *[other] { " " }Das kostet allerdings { $cost_and }.
    }
reason-piece = { $kind_nom }
reason-blow = { $cause_nom } { $by_gen }
reason-link = die Bindung des Parasiten an seinen Wirt
# Always an accusative.
reason-pieces =
    { $count ->
        [one]
            { $standing ->
                [one] { $kind_acc }
               *[other] { $kind_einen }
            }
       *[other] { $count } { $kind_plural }
    }
reason-promotes = { CAP($kind_nom) } würde { $form_zu } werden.
reason-escapes-check = Das befreit den König aus dem Schach.
reason-saves = Das rettet { $kind_acc } vor { $attacker_dat }.
reason-stuns = Das würde { $kind_acc } betäuben.
reason-strips =
    { $lost ->
        [life] Das würde { $kind_dat } das Extraleben nehmen.
       *[shield] Das würde den Schild { $kind_gen } zerbrechen.
    }
reason-sells = Das würde { $kind_acc } verkaufen, für Punkte und einen Gutschein.
reason-adds = Das würde die Armee um { $kind_einen } verstärken.
reason-checks = Das gibt Schach.

## What the enemy could do next turn.

threat =
    { $when ->
        [follow-up] Mit einem Folgezug kann { $attacker_nom } auf { $origin } { threat-deed }.
        [copying] Zieht vorher { $copied_ein }, kann { $attacker_nom } auf { $origin } { threat-deed }.
        [upkeep] Am Ende dieses Zugs kann { $attacker_nom } auf { $origin } { threat-deed }.
       *[at-once] { CAP($attacker_nom) } auf { $origin } kann { threat-deed }.
    }
threat-deed = { $victim_acc } auf { $square }{ threat-means } { threat-verb }
threat-verb =
    { $harm ->
        [infected] infizieren
        [stunned] betäuben
       *[destroyed] vernichten
    }
threat-means =
    { $means ->
        [itself] { "" }
       *[other] { " " }{ $means }
    }
threat-by-own = per { $cause }
threat-by-other = durch { $cause_acc } { $by_gen }
threat-by-link = durch einen Angriff auf den Wirt
threats-not-allowed = Der Host dieses Raums hat die Anzeige von Drohungen nicht erlaubt.

## What an action would do, besides its casualties.

consequence-stays = { CAP($kind_nom) } bleibt auf { $square }.
consequence-goes = { CAP($kind_nom) } landet auf { $square }.
consequence-counts = { $name }: { $count }.
consequence-joins = { CAP($kind_nom) } läuft zu { side-name } über.
consequence-stunned = { CAP($kind_nom) } wird betäubt.
consequence-becomes = { CAP($kind_nom) } wird { $form_zu }.
consequence-morphs = Die Figur nimmt eine zufällige Gestalt an.
consequence-follows-up = Ein Folgezug ist möglich.
