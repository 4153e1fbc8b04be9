## Why a position from a layout or a saved game can’t be set up.

position-no-such-square = { $name } não é uma casa: elas vão de a1 a h8.
position-no-such-kind = Não existe tipo de peça chamado { $name }.
position-super-needs-power = Um Super precisa de um poder.
position-negative = Pontos, créditos e contadores não podem ser negativos.
position-too-large = Há um número grande demais na posição.
position-no-waiting-king = O lado que espera a vez não tem Rei.
position-bad-id = A peça em { $square } não tem um número próprio.
position-bad-count = A peça em { $square } tem um contador fora dos limites.
position-bad-link = A peça em { $square } está vinculada a outra que não pode tê-la infectado.
position-bad-pattern = Uma peça tem um padrão de movimento que não cabe no tabuleiro.
position-bad-side = { CAP($piece_the) } em { $square } não pode ser uma peça { position-side }.
position-bad-form = { CAP($piece_the) } em { $square } não pode assumir a forma { $form_of }.
position-off-board = { CAP($piece_the) } em { $square } ficaria fora do tabuleiro.
position-overlap = { CAP($piece_the) } em { $square } se sobrepõe { $other_to } que já está ali.
position-second = { CAP($piece_the) } em { $square } está sobrando: já há uma peça { position-side } do tipo { $kind }.
position-side =
    { $side ->
        [white] branca
        [black] preta
       *[neutral] neutra
    }
position-bad-follow-up = A peça que faria a ação extra não pode fazê-la.
position-bad-follow-up-count = O número de ações extras está fora dos limites.
position-bad-fate = A peça que mudaria de forma não pode mudar.
position-unsafe-follow-up = O turno em andamento deixou o próprio Rei em perigo.

## The position editor.

editor-ready = Adicione peças ou escolha uma no tabuleiro para movê-la ou definir seu estado.
editor-flaw = Ainda não é possível. { $flaw }
editor-refused = Esta posição não é possível. { $cause }
editor-has-no-game = Esta posição ainda está sendo montada.
editor-empty-square = Não há peça em { $square }.
editor-no-such-state = { CAP($kind_the) } não pode ter { $state }.
