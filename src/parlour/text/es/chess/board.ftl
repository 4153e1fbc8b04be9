## A piece on the board, and the notes on its state.

piece-name =
    { $side ->
        [white]
            { $kind_gender ->
                [f] { $kind_lower } blanca
               *[m] { $kind_lower } blanco
            }
        [black]
            { $kind_gender ->
                [f] { $kind_lower } negra
               *[m] { $kind_lower } negro
            }
       *[neutral] { $kind_lower } neutral
    }
    .the =
        { $kind_gender ->
            [f] la { piece-name }
           *[m] el { piece-name }
        }
note-in-check = en jaque
note-gives-check = da jaque
note-frozen = pieza congelada: no puede actuar
note-pacified = pieza pacificada: no puede atacar
note-disguised = con forma de { $form_lower }
note-shielded = con escudo contra un golpe
note-spare-life = tiene una vida extra
note-stunned =
    { $turns ->
        [one] pieza aturdida durante { $turns } turno
       *[other] pieza aturdida durante { $turns } turnos
    }
note-cursed = pieza maldita: solo alcanza una casilla
note-cooldown =
    { $turns ->
        [one] sin acción extra durante { $turns } turno
       *[other] sin acción extra durante { $turns } turnos
    }
note-charging = cargando: { $charge } de { $period }
note-charged = carga completa
note-host = si muere, muere también { $other_the } de { $square }
note-dies-with = muere con { $other_the } de { $square }
note-locked-on = su presa es { $other_the } de { $square }

## Moves that a piece has gained or copied. Each of the $kinds is a like-… message.

note-crowned = pieza coronada: también va hacia atrás
note-steps-orthogonally = ahora se mueve una casilla en horizontal o vertical
note-moves-like = ahora se mueve como { $kinds_and }
note-also-moves-like = también se mueve como { $kinds_and }
like-kind = { $kind_the }
like-crowned =
    { $kind_gender ->
        [f] { $kind_a } coronada
       *[m] { $kind_a } coronado
    }
like-another = otra pieza

almanac-jump-zone = cae aquí tras capturar

## An action that the player may choose, and what it would cost each side.

option-move = Mover a { $square }
option-capture = Capturar { $kind_to }
option-capture-several = Capturar { $count } piezas
option-attack = Atacar { $kind_to }
option-attack-several = Atacar { $count } piezas
option-break-shield = Romper el escudo { $kind_of } y rebotar
option-use =
    { $ability_verb ->
        [intercambiar] { $ability } con { $kind_the }
       *[other] { $ability } { $kind_to }
    }
option-use-on-square = { $ability } en { $square }
option-buy = Comprar { $kind_a } para { $square }
option-sell =
    { $points ->
        [one] Vender { $kind_the } por { $points } punto
       *[other] Vender { $kind_the } por { $points } puntos
    }
losses =
    { $side ->
        [white] Las blancas pierden: { $lost_lower }.
        [black] Las negras pierden: { $lost_lower }.
       *[neutral] Baja neutral: { $lost_lower }.
    }
loss =
    { $lost ->
        [life] vida extra { $kind_of }
       *[shield] escudo { $kind_of }
    }
    .lower = { loss }
