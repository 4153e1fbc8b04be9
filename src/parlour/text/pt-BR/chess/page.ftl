## The status line, while something is in hand or being looked at.

page-looking-back = Revendo: ação { $action } de { $actions }.
page-previewing = { $action }.
page-lifting = Escolha uma peça para tirá-la e depois recolocá-la.
page-erasing = Escolha uma peça para removê-la e recuperar os pontos.
page-aiming = { $targets ->
    [0] “{ $ability }” não tem alvo agora. Escolha uma casa para saber por quê.
   *[other] { $ability }: escolha uma casa marcada. Isso gasta seu turno.
}
page-relocating = Escolha outra casa inicial para { $piece_the }.
page-ability-ready = Habilidade pronta: { $ability }. Aperte “{ $button }” para usá-la.
page-placing = { $corner ->
    [top-left] { $kind }: escolha a casa superior esquerda do bloco 2×2.
    [bottom-right] { $kind }: escolha a casa inferior direita do bloco 2×2.
   *[none] { $kind }: escolha uma casa marcada.
}
page-uses-turn = Isso gasta seu turno.
page-shop-open = Escolha uma peça para comprar. Você gasta os pontos dela, um crédito e o seu turno.
page-shop-closed = Leve uma peça até um Mercador para vendê-la e ganhar um crédito da Loja.
page-locked = { CAP($kind_the) } está bloquead{ $kind_o }. Para desbloquear: { $task }
page-end-turn = Encerrar turno
page-skill-chosen = A IA joga com força { $skill } de { $most }. Mude isso em Ajustes, nas Opções.
page-prices = { $prices ->
    [fair] Cada peça custa o que vale em jogo.
   *[classic] A lista original. A maioria das peças especiais custa mais do que vale.
}
page-undone = De volta à ação { $actions }.

## Hints.

page-finding-hint = Procurando um bom lance…
page-hint-piece = Dica: observe { $piece_the } em { $square }. Aperte Dica de novo para ver a ação.
page-hint-shop = Dica: veja a Loja. Aperte Dica de novo para ver a ação.
page-task-square = parte da tarefa
page-hint-none = Daqui já não dá mais. Aperte Recomeçar.
page-hint-end = Dica: Encerrar turno.
page-hint-buy = Dica: aperte “Loja ({ $credits })”. { $action }.
page-hint-ability = Dica: aperte “{ $button }” e escolha { $square }.
page-hint-target = Dica: { $piece } em { $square }, depois { $target }. { $action }.
page-hint-move = Dica: { $piece } em { $square }. { $action }.

## The status line, while the connection is down.

page-waiting-action = Aguardando envio: { $action }.
page-waiting-place = { $kind } em { $square }
page-waiting-relocate = { $from } para { $to }

## A room's clocks.

page-clock-held = O servidor desconectou { $name }, então o relógio espera um pouco pela reconexão.

## Threats, premoves, and arrows.

page-no-threats = Nenhuma peça { side-name.of } está ameaçada.
page-threats-incomplete = Havia ações extras demais para testar todas.
page-could-do = { $piece_the } { $type ->
    [move] poderia vir para cá
    [capture] poderia atacar aqui
    [ability] poderia usar sua habilidade aqui
    [sale] poderia ser vendid{ $piece_o } aqui
   *[follow-up] poderia fazer uma ação extra aqui
}
page-premove = Pré-lance: { $from } para { $to }. Toque no tabuleiro para cancelar.
page-premove-square = Pré-lance para { $square }
page-premoving = Escolha uma casa para o pré-lance. Ele é jogado na sua vez, se for legal.
page-drawing = { $from ->
    [none] Escolha duas casas para uma seta, ou a mesma duas vezes para um círculo.
   *[square] De { $from }: escolha onde a seta termina, ou { $from } de novo para um círculo.
}
page-drawn = { $shape ->
    [ring] Círculo em { $to }
   *[arrow] Seta de { $from } para { $to }
}
page-erased = Marca apagada: { $drawing }.

## Captured pieces.

page-captured = { $kinds_count ->
    [0] { CAP(side-name.the) } não perderam nada.
   *[other] { CAP(side-name.the) } perderam: { $kinds }.
}
page-ahead = { $points ->
    [1] { CAP(side-name.the) } estão { $points } ponto à frente.
   *[other] { CAP(side-name.the) } estão { $points } pontos à frente.
}
page-trying-design = Sua peça está em d3. Mova-a à vontade e depois volte para alterá-la.
page-challenge = Um desafio: a IA joga com o exército do tabuleiro. Escale o seu para enfrentá-lo.
