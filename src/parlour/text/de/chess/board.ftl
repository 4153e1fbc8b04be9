## A piece on the board, and the notes on its state.

piece-name =
    { $side ->
        [white] weiße
        [black] schwarze
       *[neutral] neutrale
    }{ $kind_gender ->
        [f] { "" }
       *[m] r
    } { $kind_noun }
note-in-check = im Schach
note-gives-check = gibt Schach
note-frozen = eingefroren: kann nichts tun
note-pacified = besänftigt: kann nicht angreifen
note-disguised = in Gestalt { $form_gen }
note-shielded = vor einem Treffer geschützt
note-spare-life = hat ein Extraleben
note-stunned =
    { $turns ->
        [one] für { $turns } Zug betäubt
       *[other] für { $turns } Züge betäubt
    }
note-cursed = verflucht: reicht nur ein Feld weit
note-cooldown =
    { $turns ->
        [one] { $turns } Zug lang kein Folgezug
       *[other] { $turns } Züge lang kein Folgezug
    }
note-charging = lädt auf: { $charge } von { $period }
note-charged = aufgeladen
note-host = reißt { $other_acc } auf { $square } mit in den Tod
note-dies-with = stirbt mit { $other_dat } auf { $square }
note-locked-on = hat { $other_acc } auf { $square } im Visier

## Moves that a piece has gained or copied. Each of the $kinds is a like-… message.

note-crowned = gekrönt: zieht auch rückwärts
note-steps-orthogonally = zieht jetzt ein Feld waagerecht oder senkrecht
note-moves-like = zieht jetzt wie { $kinds_and }
note-also-moves-like = zieht auch wie { $kinds_and }
like-kind = { $kind_nom }
like-crowned =
    { $kind_gender ->
        [f] eine gekrönte { $kind_noun }
       *[m] ein gekrönter { $kind_noun }
    }
like-another = eine andere Figur

almanac-jump-zone = landet nach dem Schlagen

## An action that the player may choose, and what it would cost each side.

option-move = Nach { $square } ziehen
option-capture = { CAP($kind_acc) } schlagen
option-capture-several = { $count } Figuren schlagen
option-attack = { CAP($kind_acc) } angreifen
option-attack-several = { $count } Figuren angreifen
option-break-shield = Den Schild { $kind_gen } zerbrechen und zurückprallen
option-use =
    { $ability_object ->
        [mit] Mit { $kind_dat } { $ability_verb }
       *[direct] { CAP($kind_acc) } { $ability_verb }
    }
option-use-on-square = { $ability } auf { $square }
option-buy = { CAP($kind_acc) } kaufen und auf { $square } einsetzen
option-sell =
    { $points ->
        [one] { CAP($kind_acc) } für { $points } Punkt verkaufen
       *[other] { CAP($kind_acc) } für { $points } Punkte verkaufen
    }
losses =
    { $side ->
        [white] Weiß verliert: { $lost }.
        [black] Schwarz verliert: { $lost }.
       *[neutral] Neutraler Verlust: { $lost }.
    }
loss =
    { $lost ->
        [life] Extraleben { $kind_gen }
       *[shield] Schild { $kind_gen }
    }
