## Why an action is good. Each of the $pieces and the $cost is a reason-pieces message.

reason-none = Não há um motivo concreto: o motor só prefere a posição resultante.
reason-mates = É xeque-mate.
reason-destroys-king = { CAP($cause_the) } { $by_of } destruiria o Rei.
reason-wins =
    { $turns ->
        [1] Vence a partida neste turno.
       *[other] Força a vitória em até { $turns } turnos.
    }
reason-draws = Encerra a partida em empate.
reason-holds-out = Toda ação perde contra o melhor jogo. Esta é a que resiste mais.
reason-takes =
    { $others_count ->
        [0] { CAP($first) } { reason-verb }
        [1] { CAP($first) } e { $others } { reason-verb-plural }
       *[other] Essa ação { reason-verb }
    } { $pieces_and }{ reason-cost }.
reason-verb =
    { $how ->
        [infect] infectaria
       *[take] eliminaria
    }
reason-verb-plural =
    { $how ->
        [infect] infectariam
       *[take] eliminariam
    }
reason-leads-to = Na linha do motor, esse lance acaba ganhando { $pieces_and }{ reason-cost }.
reason-cost =
    { $cost_count ->
        [0] { "" }
       *[other] , ao custo { $cost_of_and }
    }
reason-piece = { $kind_the }
reason-blow = { $cause_the } { $by_of }
reason-link = o vínculo do Parasita
reason-pieces =
    { $count ->
        [1]
            { $standing ->
                [1] { $kind_the }
               *[other] { $kind_a }
            }
       *[other] { $count } { $kind_plural }
    }
    .of =
        { $count ->
            [1]
                { $standing ->
                    [1] { $kind_of }
                   *[other] de { $kind_a }
                }
           *[other] de { $count } { $kind_plural }
        }
reason-promotes = { CAP($kind_the) } viraria { $form_a }.
reason-escapes-check = Tira o Rei do xeque.
reason-saves = Salva { $kind_the } do ataque { $attacker_of }.
reason-stuns = Atordoaria { $kind_the }.
reason-strips =
    { $lost ->
        [life] Tiraria a vida extra { $kind_of }.
       *[shield] Quebraria o escudo { $kind_of }.
    }
reason-sells = Venderia { $kind_the } por pontos e um crédito da Loja.
reason-adds = Acrescentaria { $kind_a } ao exército.
reason-checks = Dá xeque.

## What the enemy could do next turn.

threat = { CAP($attacker_the) } em { $origin } pode { threat-verb } { $victim_the } em { $square }{ threat-means }{ threat-when }.
threat-verb =
    { $harm ->
        [infected] infectar
        [stunned] atordoar
       *[destroyed] destruir
    }
threat-means =
    { $means ->
        [itself] { "" }
       *[other] { " " }{ $means }
    }
threat-when =
    { $when ->
        [follow-up] , numa ação extra
        [copying] , se { $copied_a } se mover antes
        [upkeep] , no fim deste turno
       *[at-once] { "" }
    }
threat-by-own = com { $cause_the }
threat-by-other = com { $cause_the } { $by_of }
threat-by-link = ao destruir o hospedeiro dele
threats-not-allowed = O líder desta sala não permitiu mostrar ameaças.

## What an action would do, besides its casualties.

consequence-stays = { CAP($kind_the) } fica em { $square }.
consequence-goes = { CAP($kind_the) } termina em { $square }.
consequence-counts = { $name }: { $count }.
consequence-joins = { CAP($kind_the) } passa para o lado { side-name.of }.
consequence-stunned = { CAP($kind_the) } fica atordoad{ $kind_o }.
consequence-becomes = { CAP($kind_the) } vira { $form_a }.
consequence-morphs = Assume uma forma ao acaso.
consequence-follows-up = Pode agir de novo.
