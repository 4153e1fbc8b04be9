## How the log names a piece: by $side, $kind and $square, and a second one as the $other.

story-mover =
    { $side ->
        [white] { $kind_the } branc{ $kind_o }
        [black] { $kind_the } pret{ $kind_o }
       *[neutral] { $kind_the }
    }
story-subject = { story-mover } em { $square }
story-other-colour =
    { $other_side ->
        [white] { " " }branc{ $other_o }
        [black] { " " }pret{ $other_o }
       *[neutral] { "" }
    }
story-other-place =
    { $other_square ->
        [gone] { "" }
       *[there] { " " }em { $other_square }
    }
story-other = { $other_the }{ story-other-colour }{ story-other-place }
story-of-other = { $other_of }{ story-other-colour }{ story-other-place }

## The log's lines. Those of a single piece are in its block of pieces.ftl.

story-moved = { CAP(story-mover) } vai de { $origin } para { $square }.
story-captured = { CAP(story-subject) } captura { story-other }.
story-bounced = { CAP(story-subject) } quebra o escudo { story-of-other } e volta.
story-survived =
    { $lost ->
        [life] { CAP(story-subject) } perde a vida extra com { $cause_the } { $by_of }.
       *[shield] { CAP(story-subject) } perde o escudo com { $cause_the } { $by_of }.
    }
story-destroyed = { CAP($cause_the) } { $by_of } destrói { story-subject }.
story-died-with-host = { CAP(story-subject) } morre com seu hospedeiro, { $host_the }.
story-bought = { CAP(story-mover) } é comprad{ $kind_o } e entra em { $square }.
story-sold =
    { $points ->
        [1] { CAP(story-subject) } é vendid{ $kind_o } por { $points } ponto e um crédito da Loja.
       *[other] { CAP(story-subject) } é vendid{ $kind_o } por { $points } pontos e um crédito da Loja.
    }
story-promoted = { CAP(story-subject) } é promovid{ $kind_o } a { $form }.
story-turned = { CAP(story-subject) } vira { $form_a }.

cause-capture = ataque
    .the = o ataque
    .by = pelo ataque
cause-revenge = vingança
    .the = a vingança
    .by = pela vingança

## How a game ended.

ending =
    { $winner ->
        [white] { $reason } — as brancas vencem
        [black] { $reason } — as pretas vencem
       *[nobody] { $reason } — empate
    }
ending-by-name = { $reason } — { $name } vence
ending-king-destroyed = Rei destruído
ending-king-destroyed-why =
    { $winner ->
        [white] O Rei preto foi pego numa explosão.
       *[black] O Rei branco foi pego numa explosão.
    }
ending-checkmate = Xeque-mate
ending-checkmate-why =
    { $winner ->
        [white] As pretas não têm como sair do xeque.
       *[black] As brancas não têm como sair do xeque.
    }
ending-stalemate = Afogamento
ending-stalemate-why = O lado que joga não tem ação legal e não está em xeque.
ending-repetition = Repetição
ending-repetition-why = A mesma posição ocorreu três vezes.
ending-fifty-moves = Cinquenta lances
ending-fifty-moves-why = Cada lado jogou cinquenta turnos, e nenhum fez progresso.
ending-insufficient-material = Material insuficiente
ending-insufficient-material-why = As peças que restam não conseguem dar xeque-mate.
ending-timeout = Tempo esgotado
ending-timeout-why =
    { $winner ->
        [white] O tempo das pretas acabou.
        [black] O tempo das brancas acabou.
       *[nobody] O tempo de um lado acabou, mas o outro só tem o Rei, que não pode vencer.
    }
ending-resignation = Desistência
ending-resignation-why =
    { $winner ->
        [white] As pretas desistiram.
       *[black] As brancas desistiram.
    }
ending-agreement = Comum acordo
ending-agreement-why = Os dois lados concordaram com o empate.
ending-abandonment = Abandono
ending-abandonment-why =
    { $winner ->
        [white] As pretas saíram e não voltaram.
       *[black] As brancas saíram e não voltaram.
    }
ending-inactivity = Inatividade
ending-inactivity-why =
    { $winner ->
        [white] As pretas não jogaram dentro do limite da sala.
       *[black] As brancas não jogaram dentro do limite da sala.
    }
ending-in-short = { $reason }.

## Who played.

ending-players =
    { $outcome ->
        [draw] Empate entre { $first_the } e { $second_the }.
        [assisted] { ending-first-beat } { $second_the }, com dicas ou lances desfeitos.
       *[win] { ending-first-beat } { $second_the }.
    }
ending-first-beat =
    { $first_type ->
        [side-name] { CAP($first_the) } venceram
        [player-ai] { CAP($first_the) } venceu
       *[other] { $first } venceu
    }
player-named = { $name } ({ side-name.lower })
    .the = { player-named }
    .type = player-named
player-ai-by-skill = IA de força { $skill } ({ side-name.lower })
    .the = a { player-ai-by-skill }
    .type = player-ai
player-ai =
    IA { $level ->
        [easy] Fácil
        [hard] Difícil
        [expert] Mestre
       *[normal] Normal
    } ({ side-name.lower })
    .the = a { player-ai }
    .type = player-ai
