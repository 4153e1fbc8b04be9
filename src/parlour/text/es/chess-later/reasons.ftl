## Why an action is good. Each of the $pieces and the $cost is a reason-pieces message.

reason-none = No busca nada concreto: deja la posición que más le gusta al motor.
reason-mates = Es jaque mate.
reason-destroys-king = { CAP($cause_the) } { $by_of } destruiría al rey.
reason-wins =
    { $turns ->
        [one] Gana la partida en este turno.
       *[other] Fuerza la victoria en { $turns } turnos o menos.
    }
reason-draws = Termina la partida en tablas.
reason-holds-out = Con el mejor juego del rival, todo pierde. Esta acción es la que más resiste.
reason-takes =
    { $others_count ->
        [0] { CAP($first) } { reason-one-takes }{ reason-cost }.
        [1] { CAP($first) } y { $others } { reason-two-take }{ reason-cost }.
       *[other] Esta acción { reason-one-takes }{ reason-cost }.
    }
reason-one-takes =
    { $how ->
        [infect] infectaría { $pieces_to_and }
       *[take] eliminaría { $pieces_to_and }
    }
reason-two-take =
    { $how ->
        [infect] infectarían { $pieces_to_and }
       *[take] eliminarían { $pieces_to_and }
    }
reason-leads-to = En la línea del motor, acaba eliminando { $pieces_to_and }{ reason-cost }.
reason-cost =
    { $cost_count ->
        [0] { "" }
       *[other] , a cambio { $cost_of_and }
    }
reason-piece = { $kind_the }
reason-blow = { $cause_the } { $by_of }
reason-link = el vínculo del parásito
reason-pieces =
    { $count ->
        [one]
            { $standing ->
                [one] { $kind_the }
               *[other] { $kind_a }
            }
       *[other] { $count } { $kind_plural }
    }
    .of =
        { $count ->
            [one]
                { $standing ->
                    [one] { $kind_of }
                   *[other] de { $kind_a }
                }
           *[other] de { $count } { $kind_plural }
        }
    .to =
        { $count ->
            [one]
                { $standing ->
                    [one] { $kind_to }
                   *[other] a { $kind_a }
                }
           *[other] a { $count } { $kind_plural }
        }
reason-promotes = { CAP($kind_the) } se convertiría en { $form_lower }.
reason-escapes-check = Saca al rey del jaque.
reason-saves = Salva { $kind_to } del ataque { $attacker_of }.
reason-stuns = Aturdiría { $kind_to }.
reason-strips =
    { $lost ->
        [life] Le quitaría la vida extra { $kind_to }.
       *[shield] Rompería el escudo { $kind_of }.
    }
reason-sells = Vendería { $kind_the } por puntos y un crédito de la Tienda.
reason-adds = Añadiría { $kind_a } al ejército.
reason-checks = Da jaque.

## What the enemy could do next turn.

threat = { CAP($attacker_the) } de { $origin } puede { threat-verb } { $victim_to } de { $square }{ threat-means }{ threat-when }.
threat-verb =
    { $harm ->
        [infected] infectar
        [stunned] aturdir
       *[destroyed] destruir
    }
threat-means =
    { $means ->
        [itself] { "" }
       *[other] { " " }{ $means }
    }
threat-when =
    { $when ->
        [follow-up] , en una acción extra
        [copying] , si antes se mueve { $copied_a }
        [upkeep] , al final de este turno
       *[at-once] { "" }
    }
threat-by-own = con su { $cause }
threat-by-other = con { $cause_the } { $by_of }
threat-by-link = acabando con su huésped
threats-not-allowed = El anfitrión de esta sala no permite ver las amenazas.

## What an action would do, besides its casualties.

consequence-stays = { CAP($kind_the) } se queda en { $square }.
consequence-goes = { CAP($kind_the) } acaba en { $square }.
consequence-counts = { $name }: { $count }.
consequence-joins = { CAP($kind_the) } se pasa a { side-name.the }.
consequence-stunned =
    { $kind_gender ->
        [f] { CAP($kind_the) } queda aturdida.
       *[m] { CAP($kind_the) } queda aturdido.
    }
consequence-becomes = { CAP($kind_the) } se convierte en { $form_lower }.
consequence-morphs = Toma una forma al azar.
consequence-follows-up = Puede volver a actuar.
