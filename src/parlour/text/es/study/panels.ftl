## The review. A $move is a piece's icon and its action in short notation, such as d1–d5.

review-name = Revisión
review-tab-moments = Momentos
review-tab-moves = Jugadas
review-tab-pieces = Piezas
review-close = Cerrar la revisión
review-stop = Detener
review-resume = Seguir
review-show = Mostrar
review-try-again = Reintentar desde aquí
review-mark =
    { $mark ->
        [blunder] error grave
        [mistake] error
       *[inaccuracy] imprecisión
    }
review-allowed = Permitió a { side-name.the } jugar { $move }.
review-better = Era mejor { $move }.
review-graph = Probabilidades de las blancas.
review-graph-point =
    { $quarter ->
        [0] Al principio, { $chances } %.
        [1] A un cuarto de la partida, { $chances } %.
        [2] A la mitad, { $chances } %.
        [3] A los tres cuartos, { $chances } %.
       *[4] Al final, { $chances } %.
    }

## The table of what each piece did.

record-army = Ejército
record-piece = Pieza
record-destroyed = Destruyó
record-lived = Vivió

## The analysis board.

analysis-name = Análisis
analysis-lines = Las mejores líneas del motor
analysis-best = Mejor jugada: { $move }, { $score }.
analysis-edit = Editar posición
analysis-play = Jugar desde aquí
analysis-play-as = con { side-name.lower }
analysis-turn-board = Girar el tablero y cambiar de bando

## The position editor.

editor-name = Editor de posiciones
editor-analyse = Analizar
editor-clear = Vaciar
editor-turn = Juegan
editor-side = Bando que colocas
editor-purses = Puntos y créditos de la Tienda
editor-points = Puntos de { side-name.the }
editor-credits = Créditos de { side-name.the }
