## How the log names a piece: by $side, $kind and $square, and a second one as the $other.

story-colour =
    { $side ->
        [white] weiße
       *[black] schwarze
    }
story-mover =
    { $side ->
        [neutral] { CAP($kind_nom) }
       *[other]
            { $kind_gender ->
                [f] Die { story-colour } { $kind_noun }
               *[m] Der { story-colour } { $kind_noun }
            }
    }
story-subject = { story-mover } auf { $square }
story-object =
    { $side ->
        [neutral] { $kind_acc }
       *[other]
            { $kind_gender ->
                [f] die { story-colour } { $kind_oblique }
               *[m] den { story-colour }n { $kind_oblique }
            }
    } auf { $square }
story-other-colour =
    { $other_side ->
        [white] weiße
       *[black] schwarze
    }
story-other-place =
    { $other_square ->
        [gone] { "" }
       *[there] { " " }auf { $other_square }
    }
# The accusative, with the other cases as attributes.
story-other =
    { $other_side ->
        [neutral] { $other_acc }
       *[other]
            { $other_gender ->
                [f] die { story-other-colour } { $other_oblique }
               *[m] den { story-other-colour }n { $other_oblique }
            }
    }{ story-other-place }
    .dat =
        { $other_side ->
            [neutral] { $other_dat }
           *[other]
                { $other_gender ->
                    [f] der { story-other-colour }n { $other_oblique }
                   *[m] dem { story-other-colour }n { $other_oblique }
                }
        }{ story-other-place }
    .gen =
        { $other_side ->
            [neutral] { $other_gen }
           *[other]
                { $other_gender ->
                    [f] der { story-other-colour }n { $other_genitive }
                   *[m] des { story-other-colour }n { $other_genitive }
                }
        }{ story-other-place }
    .von =
        { $other_side ->
            [neutral] { $other_von }
           *[other]
                { $other_gender ->
                    [f] von der { story-other-colour }n { $other_oblique }
                   *[m] vom { story-other-colour }n { $other_oblique }
                }
        }{ story-other-place }

## The log's lines. Those of a single piece are in its block of pieces.ftl.

story-moved = { story-mover } zieht von { $origin } nach { $square }.
story-captured = { story-subject } schlägt { story-other }.
story-bounced = { story-subject } zerbricht den Schild { story-other.gen } und prallt zurück.
story-survived =
    { $lost ->
        [life] { story-subject } verliert das Extraleben durch { $cause_acc } { $by_gen }.
       *[shield] { story-subject } verliert den Schild durch { $cause_acc } { $by_gen }.
    }
story-destroyed = { CAP($cause_nom) } { $by_gen } vernichtet { story-object }.
story-died-with-host = { story-subject } stirbt mit dem Wirt, { $host_dat }.
story-bought = { story-mover } wird gekauft und auf { $square } eingesetzt.
story-sold =
    { $points ->
        [one] { story-subject } wird für { $points } Punkt und einen Gutschein verkauft.
       *[other] { story-subject } wird für { $points } Punkte und einen Gutschein verkauft.
    }
story-promoted = { story-subject } wird in { $form_einen } umgewandelt.
story-turned = { story-subject } verwandelt sich in { $form_einen }.

cause-capture = Angriff
    .nom = der Angriff
    .acc = den Angriff
cause-revenge = Rache
    .nom = die Rache
    .acc = die Rache

## How a game ended.

ending =
    { $winner ->
        [white] { $reason } – Weiß gewinnt
        [black] { $reason } – Schwarz gewinnt
       *[nobody] { $reason } – Remis
    }
ending-by-name = { $reason } – { $name } gewinnt
ending-king-destroyed = König vernichtet
ending-king-destroyed-why =
    { $winner ->
        [white] Eine Explosion hat den schwarzen König erwischt.
       *[black] Eine Explosion hat den weißen König erwischt.
    }
ending-checkmate = Schachmatt
ending-checkmate-why =
    { $winner ->
        [white] Schwarz kann das Schach nicht abwehren.
       *[black] Weiß kann das Schach nicht abwehren.
    }
ending-stalemate = Patt
ending-stalemate-why = Die Seite am Zug hat keine erlaubte Aktion und steht nicht im Schach.
ending-repetition = Wiederholung
ending-repetition-why = Dieselbe Stellung stand dreimal auf dem Brett.
ending-fifty-moves = 50-Züge-Regel
ending-fifty-moves-why = Beide Seiten haben fünfzig Züge ohne Fortschritt gemacht.
ending-insufficient-material = Kein Matt möglich
ending-insufficient-material-why = Mit den übrigen Figuren ist kein Matt mehr möglich.
ending-timeout = Zeit abgelaufen
ending-timeout-why =
    { $winner ->
        [white] Schwarz hat die Zeit überschritten.
        [black] Weiß hat die Zeit überschritten.
       *[nobody] Eine Uhr ist abgelaufen, aber die Gegenseite hat nur noch den König und kann nicht gewinnen.
    }
ending-resignation = Aufgabe
ending-resignation-why =
    { $winner ->
        [white] Schwarz hat aufgegeben.
       *[black] Weiß hat aufgegeben.
    }
ending-agreement = Einigung
ending-agreement-why = Beide haben sich auf Remis geeinigt.
ending-abandonment = Partie verlassen
ending-abandonment-why =
    { $winner ->
        [white] Schwarz ist gegangen und nicht zurückgekommen.
       *[black] Weiß ist gegangen und nicht zurückgekommen.
    }
ending-inactivity = Zugfrist verpasst
ending-inactivity-why =
    { $winner ->
        [white] Schwarz hat nicht innerhalb der Frist des Raums gezogen.
       *[black] Weiß hat nicht innerhalb der Frist des Raums gezogen.
    }
ending-in-short = { $reason }.

## Who played.

ending-players =
    { $outcome ->
        [draw] { $first } und { $second } haben remis gespielt.
        [assisted] { $first } hat gegen { $second } gewonnen, mit Tipps oder Rücknahmen.
       *[win] { $first } hat gegen { $second } gewonnen.
    }
player-named = { $name } ({ side-name })
player-ai-by-skill = KI Stärke { $skill } ({ side-name })
player-ai =
    KI { $level ->
        [easy] Leicht
        [hard] Schwer
        [expert] Profi
       *[normal] Normal
    } ({ side-name })
