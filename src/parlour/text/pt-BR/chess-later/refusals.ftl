## Why an action is refused. The $kind acts, and an $other stands on the $square.

not-an-action = { $text } não é uma ação. Exemplos de ações: e2e4, d4*e5, knight@b1 ou end.
no-passing = Não há ação extra para recusar, e não se pode passar a vez.
follow-up-first = Faça uma das ações extras { $other_of } em { $square } ou encerre o turno.
square-empty = Não há peça em { $square }.

piece-not-yours =
    { $side ->
        [white] { CAP($kind_the) } em { $square } é das brancas.
        [black] { CAP($kind_the) } em { $square } é das pretas.
       *[neutral] { CAP($kind_the) } em { $square } não é de nenhum dos lados.
    }
piece-misnamed = { CAP($other_the) } é indicad{ $other_o } pela casa superior esquerda, { $square }.
piece-stunned =
    { $turns ->
        [1] { CAP($kind_the) } está atordoad{ $kind_o } por mais { $turns } turno.
       *[other] { CAP($kind_the) } está atordoad{ $kind_o } por mais { $turns } turnos.
    }
piece-frozen = { CAP($kind_the) } está congelad{ $kind_o } { $other_by } em { $square }.
piece-pacified = { CAP($kind_the) } está pacificad{ $kind_o } { $other_by } em { $square } e não pode atacar.
piece-cursed = { CAP($kind_the) } está sob maldição: só alcança uma casa neste turno.

move-out-of-reach = { CAP($kind_the) } não pode ir para { $square }.
move-walled = Um muro { $other_of } em { $square } está no caminho.
move-never-captures = { CAP($other_the) } em { $square } está no caminho, e { $kind_the } nunca captura.
move-not-for-sale = { CAP($kind_the) } não pode ser vendid{ $kind_o }, então não pode ir até { $other_the } em { $square }.
move-onto-king = Um Rei nunca é capturado: dê xeque-mate.
move-only-by-itself = { CAP($kind_the) } só anda sozinh{ $kind_o }.
move-only-by-power = { CAP($kind_the) } só se move com seu poder.
move-only-by-jump = { CAP($kind_the) } só chega a { $square } saltando um inimigo, e se a casa estiver livre.
move-only-to-capture = { CAP($kind_the) } só vai para { $square } se for para capturar.

jump-off-board = { CAP($kind_the) } captura saltando, e não há casa atrás { $victim_of }.
jump-blocked = { CAP($kind_the) } captura saltando, e { $other_the } em { $square } ocupa a casa de chegada.
jump-beyond = { CAP($kind_the) } captura saltando: escolha { $square }, atrás { $victim_of }.

use-no-ability = { CAP($kind_the) } não tem habilidade para usar.
use-charging =
    { $turns ->
        [1] { CAP($kind_the) } fica pront{ $kind_o } em { $turns } turno.
       *[other] { CAP($kind_the) } fica pront{ $kind_o } em { $turns } turnos.
    }
use-not-there = { CAP($kind_the) } não pode usar sua habilidade em { $square }.

check-exposed = Seu Rei levaria xeque { $other_of } em { $square }.
check-stays = Seu Rei continuaria levando xeque { $other_of } em { $square }.
check-after-step = Seu Rei levaria xeque { $other_of } em { $square }, que iria para { $to }.
check-by-copy = Seu Rei levaria xeque { $other_of } em { $square }, que copiaria esse movimento.
king-would-die = Seu Rei seria destruído { $cause_by } { $by_of }.
king-would-die-by-revenge = Seu Rei seria destruído { $cause_by } { $by_of }.

## Why a piece can't be drafted or bought. It may start on its side's first $ranks.

place-not-offered = { CAP($kind_the) } não está disponível nesta partida.
place-only-one = Cada lado só pode ter { $kind_a }.
place-too-dear =
    { $cost ->
        [1] { CAP($kind_the) } custa { $cost } ponto, e você tem { $left }.
       *[other] { CAP($kind_the) } custa { $cost } pontos, e você tem { $left }.
    }
place-at-home = As peças começam nas suas fileiras iniciais, { $back } e { $front }.
place-on-back-rank = { CAP($kind_the) } só começa na sua primeira fileira.
place-by-corner =
    { $rank ->
        [2] Posicione { $kind_the } pela casa superior esquerda: de a2 a g2.
       *[8] Posicione { $kind_the } por uma casa de a8 a g8.
    }
place-no-square =
    { $ranks ->
        [1] Sua primeira fileira não tem casa livre para { $kind_the }.
       *[other] Suas fileiras iniciais não têm casa livre para { $kind_the }.
    }
place-no-block = Suas fileiras iniciais não têm um bloco 2×2 livre para { $kind_the }.

buy-needs-credit = Para comprar, você precisa de um crédito da Loja. Venda uma peça a um Mercador para ganhar um.
buy-onto-wall = Há um muro no caminho.
buy-walled-out = Os muros ocupam o último espaço para { $kind_the }.
buy-never-safe = Onde quer que você pusesse { $kind_the }, seu Rei ficaria em perigo.

## Warnings about a legal action. The $side is the enemy.

hazard-own-piece = Isso ataca uma peça sua: { $kind }.
hazard-king =
    { $side ->
        [white] As brancas poderiam então destruir seu Rei, com { $cause_the } { $by_of } em { $square }.
       *[black] As pretas poderiam então destruir seu Rei, com { $cause_the } { $by_of } em { $square }.
    }
hazard-king-unchecked =
    { $side ->
        [white] As brancas teriam ações extras demais para conferir. Uma delas talvez destrua seu Rei.
       *[black] As pretas teriam ações extras demais para conferir. Uma delas talvez destrua seu Rei.
    }
hazard-stalemate =
    { $side ->
        [white] As brancas ficariam sem ação legal: empate por afogamento.
       *[black] As pretas ficariam sem ação legal: empate por afogamento.
    }
hazard-repetition = A posição teria ocorrido { $times } vezes: empate por repetição.

## Why a layout can't be set up.

layout-short-entry = { $text } deveria ter um lado, um tipo e uma casa.
layout-unknown-side = { $text } não é um lado: use white, black ou neutral.
layout-unknown-flag = { $text } não é um marcador: use shield, ready ou as=KIND.
layout-unfit-flag = O marcador { $text } não se aplica { $kind_to } em { $square }.
layout-unpromoted = { CAP($kind_the) } em { $square } já teria sido promovid{ $kind_o }.
layout-no-king =
    { $side ->
        [white] Falta o Rei branco.
       *[black] Falta o Rei preto.
    }
layout-unknown-turn = A vez deve ser white ou black, não { $text }.
layout-check-out-of-turn =
    { $turn ->
        [white] É a vez das brancas, mas o Rei preto está em xeque.
       *[black] É a vez das pretas, mas o Rei branco está em xeque.
    }
layout-bad-amounts = O valor de { $argument } deve ter dois números inteiros, de 0 para cima: o das brancas e o das pretas.

## Why a FEN, or the moves that follow it, can't be set up.

fen-bad-ranks = { $text } deveria ter oito fileiras de oito casas.
fen-bad-fields = { $text } precisa de w ou b para indicar a vez e de um número inteiro no contador de lances.
fen-illegal-move =
    { $side ->
        [white] O lance { $number }, { $text }, é ilegal para as brancas.
       *[black] O lance { $number }, { $text }, é ilegal para as pretas.
    }
