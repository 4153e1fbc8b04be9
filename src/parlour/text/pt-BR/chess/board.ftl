## A piece on the board, and the notes on its state.

piece-name =
    { $side ->
        [white] { $kind_lower } branc{ $kind_o }
        [black] { $kind_lower } pret{ $kind_o }
       *[neutral] { $kind_lower } neutr{ $kind_o }
    }
note-in-check = em xeque
note-gives-check = dando xeque
note-frozen = peça congelada: não age
note-pacified = peça pacificada: não ataca
note-disguised = na forma { $form_of }
note-shielded = com escudo contra um golpe
note-spare-life = tem uma vida extra
note-stunned =
    { $turns ->
        [1] peça atordoada por { $turns } turno
       *[other] peça atordoada por { $turns } turnos
    }
note-cursed = sob maldição: alcança uma casa
note-cooldown =
    { $turns ->
        [1] sem ação extra por { $turns } turno
       *[other] sem ação extra por { $turns } turnos
    }
note-charging = carregando: { $charge } de { $period }
note-charged = carga completa
note-host = se morrer, leva junto { $other_the } em { $square }
note-dies-with = morre com { $other_the } em { $square }
note-locked-on = tem como alvo { $other_the } em { $square }

## Moves that a piece has gained or copied. Each of the $kinds is a like-… message.

note-crowned = com coroa: anda também para trás
note-steps-orthogonally = agora anda uma casa na horizontal ou na vertical
note-moves-like = agora anda como { $kinds_and }
note-also-moves-like = também anda como { $kinds_and }
like-kind = { $kind_the }
like-crowned = { $kind_a } coroad{ $kind_o }
like-another = outra peça

almanac-jump-zone = onde para após capturar

## An action that the player may choose, and what it would cost each side.

option-move = Mover para { $square }
option-capture = Capturar { $kind_the }
option-capture-several = Capturar { $count } peças
option-attack = Atacar { $kind_the }
option-attack-several = Atacar { $count } peças
option-break-shield = Quebrar o escudo { $kind_of } e voltar
option-use = { CAP($ability_verb) } { $kind_the }
option-use-on-square = { $ability } em { $square }
option-buy = Comprar { $kind_the } e pôr em { $square }
option-sell =
    { $points ->
        [1] Vender { $kind_the } por { $points } ponto
       *[other] Vender { $kind_the } por { $points } pontos
    }
losses =
    { $side ->
        [white] As brancas perdem: { $lost }.
        [black] As pretas perdem: { $lost }.
       *[neutral] Perda neutra: { $lost }.
    }
loss =
    { $lost ->
        [life] vida extra { $kind_of }
       *[shield] escudo { $kind_of }
    }
