## The review of a finished game.

review-progress =
    { $state ->
        [running] Analisando a ação { $done } de { $actions }…
        [stopped] Parou na ação { $done } de { $actions }.
       *[done] A parte clara mostra as chances das brancas.
    }
review-state =
    { $state ->
        [running] A revisão começou.
        [stopped] A revisão parou.
       *[done] A revisão está pronta.
    }
review-moments-to-come = Os momentos que decidiram a partida vão aparecer aqui.
review-no-moments =
    { $state ->
        [stopped] Até aqui, nenhuma ação custou caro.
       *[done] Nenhuma ação, sozinha, custou caro.
    }
review-moment =
    { $mark ->
        [blunder] Erro grave
        [mistake] Erro
       *[inaccuracy] Imprecisão
    } { side-name.of }, cujas chances vão de { $before }% para { $after }%.
review-luck = Depois, o acaso mudou uma peça. Isso não conta a favor nem contra a ação.

## What a piece did.

record-victims =
    { $names_count ->
        [0] Nada
       *[other] { $names_and }: { record-points }
    }
record-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
record-life =
    { $fate ->
        [survived] Até o fim
        [infected] { record-turns }, até a infecção
        [sold] { record-turns }, até a venda
       *[destroyed] { record-turns }
    }
record-turns =
    { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }

## The analysis board.

analysis-thinking = O motor está pensando…
