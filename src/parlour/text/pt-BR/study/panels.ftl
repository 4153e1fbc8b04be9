## The review. A $move is a piece's icon and its action in short notation, such as d1–d5.

review-name = Revisão
review-tab-moments = Momentos
review-tab-moves = Lances
review-tab-pieces = Peças
review-close = Fechar a revisão
review-stop = Parar
review-resume = Retomar
review-show = Mostrar
review-try-again = Tentar de novo daqui
review-mark =
    { $mark ->
        [blunder] erro grave
        [mistake] erro
       *[inaccuracy] imprecisão
    }
review-allowed = Isso permitiu às { side-name.lower } jogar { $move }.
review-better = O melhor era { $move }.
review-graph = Chances das brancas.
review-graph-point =
    { $quarter ->
        [0] No início, { $chances }%.
        [1] Com um quarto da partida, { $chances }%.
        [2] Na metade, { $chances }%.
        [3] Com três quartos, { $chances }%.
       *[4] No fim, { $chances }%.
    }

## The table of what each piece did.

record-army = Exército
record-piece = Peça
record-destroyed = Destruiu
record-lived = Durou

## The analysis board.

analysis-name = Análise
analysis-lines = As melhores linhas do motor
analysis-best = Melhor: { $move }, { $score }.
analysis-edit = Editar posição
analysis-play = Jogar daqui
analysis-play-as = de { side-name.lower }
analysis-turn-board = Girar o tabuleiro e trocar de lado

## The position editor.

editor-name = Editor de posição
editor-analyse = Analisar
editor-clear = Zerar
editor-turn = Quem joga
editor-side = Cor das peças
editor-purses = Pontos e créditos da Loja
editor-points = Pontos { side-name.of }
editor-credits = Créditos { side-name.of }
