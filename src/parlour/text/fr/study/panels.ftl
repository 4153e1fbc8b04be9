## The review. A $move is a piece's icon and its action in short notation, such as d1–d5.

review-name = Bilan
review-tab-moments = Moments
review-tab-moves = Coups
review-tab-pieces = Pièces
review-close = Fermer le bilan
review-stop = Arrêter
review-resume = Continuer
review-show = Voir
review-try-again = Réessayer d’ici
review-mark =
    { $mark ->
        [blunder] gaffe
        [mistake] erreur
       *[inaccuracy] imprécision
    }
review-allowed = Cela a permis aux { side-name } de jouer { $move }.
review-better = Il valait mieux jouer { $move }.
review-graph = Les chances des Blancs.
review-graph-point =
    { $quarter ->
        [0] Au début, { $chances } %.
        [1] Au quart de la partie, { $chances } %.
        [2] À la moitié, { $chances } %.
        [3] Aux trois quarts, { $chances } %.
       *[4] À la fin, { $chances } %.
    }

## The table of what each piece did.

record-army = Armée
record-piece = Pièce
record-destroyed = Victimes
record-lived = Survie

## The analysis board.

analysis-name = Analyse
analysis-lines = Les meilleures variantes du moteur
analysis-best = Meilleur coup : { $move }, { $score }.
analysis-edit = Modifier
analysis-play = Jouer d’ici
analysis-play-as = avec { side-name.the }
analysis-turn-board = Tourner l’échiquier et changer de camp

## The position editor.

editor-name = Éditeur de position
editor-analyse = Analyser
editor-clear = Vider
editor-turn = Trait
editor-side = Camp à placer
editor-purses = Points et crédits de Boutique
editor-points = Points { side-name.of }
editor-credits = Crédits { side-name.of }
