## How the log names a piece: by $side, $kind and $square, and a second one as the $other.

story-mover =
    { $side ->
        [white]
            { $kind_gender ->
                [f] { CAP($kind_the) } blanca
               *[m] { CAP($kind_the) } blanco
            }
        [black]
            { $kind_gender ->
                [f] { CAP($kind_the) } negra
               *[m] { CAP($kind_the) } negro
            }
       *[neutral] { CAP($kind_the) }
    }
story-subject = { story-mover } de { $square }
story-object =
    { $side ->
        [white]
            { $kind_gender ->
                [f] { $kind_to } blanca de { $square }
               *[m] { $kind_to } blanco de { $square }
            }
        [black]
            { $kind_gender ->
                [f] { $kind_to } negra de { $square }
               *[m] { $kind_to } negro de { $square }
            }
       *[neutral] { $kind_to } de { $square }
    }
story-other-colour =
    { $other_side ->
        [white]
            { $other_gender ->
                [f] blanca
               *[m] blanco
            }
        [black]
            { $other_gender ->
                [f] negra
               *[m] negro
            }
       *[neutral] neutral
    }
# Follows any form of the other piece's name: «del peón» + «negro de e5».
story-other-which =
    { $other_square ->
        [gone] { story-other-colour }
       *[there] { story-other-colour } de { $other_square }
    }
story-other = { $other_to } { story-other-which }

## The log's lines. Those of a single piece are in its block of pieces.ftl.

story-moved = { story-mover } va de { $origin } a { $square }.
story-captured = { story-subject } captura { story-other }.
story-bounced = { story-subject } rompe el escudo { $other_of } { story-other-which } y rebota.
story-survived =
    { $lost ->
        [life] { story-subject } pierde su vida extra por { $cause_the } { $by_of }.
       *[shield] { story-subject } pierde su escudo por { $cause_the } { $by_of }.
    }
story-destroyed = { CAP($cause_the) } { $by_of } destruye { story-object }.
story-died-with-host = { story-subject } muere con su huésped, { $host_the }.
story-bought = { story-mover } llega de la Tienda a { $square }.
story-sold =
    { $points ->
        [one] { story-subject } se vende por { $points } punto y un crédito de la Tienda.
       *[other] { story-subject } se vende por { $points } puntos y un crédito de la Tienda.
    }
story-promoted = { story-subject } corona y se convierte en { $form_lower }.
story-turned = { story-subject } se convierte en { $form_lower }.

cause-capture = ataque
    .the = el ataque
cause-revenge = venganza
    .the = la venganza

## How a game ended.

ending =
    { $winner ->
        [white] { $reason }: ganan las blancas
        [black] { $reason }: ganan las negras
       *[nobody] { $reason }: tablas
    }
ending-by-name = { $reason }: gana { $name }
ending-king-destroyed = Rey destruido
ending-king-destroyed-why =
    { $winner ->
        [white] Una explosión alcanzó al rey negro.
       *[black] Una explosión alcanzó al rey blanco.
    }
ending-checkmate = Jaque mate
ending-checkmate-why =
    { $winner ->
        [white] Las negras no pueden salir del jaque.
       *[black] Las blancas no pueden salir del jaque.
    }
ending-stalemate = Rey ahogado
ending-stalemate-why = El bando al que le toca no tiene ninguna acción legal y no está en jaque.
ending-repetition = Repetición
ending-repetition-why = La misma posición se ha dado tres veces.
ending-fifty-moves = Cincuenta jugadas
ending-fifty-moves-why = Cada bando ha jugado cincuenta turnos y ninguno ha progresado.
ending-insufficient-material = Mate imposible
ending-insufficient-material-why = Con las piezas que quedan no se puede dar mate.
ending-timeout = Tiempo agotado
ending-timeout-why =
    { $winner ->
        [white] Las negras se quedaron sin tiempo.
        [black] Las blancas se quedaron sin tiempo.
       *[nobody] Un bando se quedó sin tiempo, pero el otro solo tiene el rey, que no puede ganar.
    }
ending-resignation = Rendición
ending-resignation-why =
    { $winner ->
        [white] Las negras se rindieron.
       *[black] Las blancas se rindieron.
    }
ending-agreement = Mutuo acuerdo
ending-agreement-why = Los dos bandos acordaron tablas.
ending-abandonment = Abandono
ending-abandonment-why =
    { $winner ->
        [white] Las negras se fueron y no volvieron.
       *[black] Las blancas se fueron y no volvieron.
    }
ending-inactivity = Inactividad
ending-inactivity-why =
    { $winner ->
        [white] Las negras no movieron dentro del límite de la sala.
       *[black] Las blancas no movieron dentro del límite de la sala.
    }
ending-in-short = { $reason }.

## Who played.

ending-players =
    { $outcome ->
        [draw] Tablas de { $first_the } con { $second_the }.
        [assisted] Victoria de { $first_the } contra { $second_the }, con pistas o jugadas deshechas.
       *[win] Victoria de { $first_the } contra { $second_the }.
    }
player-named = { $name } ({ side-name.lower })
    .the = { $name } ({ side-name.lower })
player-ai-by-skill = IA de fuerza { $skill } ({ side-name.lower })
    .the = la IA de fuerza { $skill } ({ side-name.lower })
player-ai = IA { player-ai-level } ({ side-name.lower })
    .the = la IA { player-ai-level } ({ side-name.lower })
player-ai-level =
    { $level ->
        [easy] fácil
        [hard] difícil
        [expert] experta
       *[normal] normal
    }
