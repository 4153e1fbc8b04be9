## The review of a finished game.

review-progress =
    { $state ->
        [running] Examen de l’action { $done } sur { $actions }…
        [stopped] Arrêt à l’action { $done } sur { $actions }.
       *[done] La zone claire représente les chances des Blancs.
    }
review-state =
    { $state ->
        [running] Le bilan a commencé.
        [stopped] Le bilan est interrompu.
       *[done] Le bilan est prêt.
    }
review-moments-to-come = Les moments décisifs de la partie s’afficheront ici.
review-no-moments =
    { $state ->
        [stopped] Jusqu’ici, aucune action n’a coûté cher.
       *[done] Aucune action n’a coûté cher à elle seule.
    }
review-moment =
    { $mark ->
        [blunder] Une gaffe
        [mistake] Une erreur
       *[inaccuracy] Une imprécision
    } { side-name.of }, dont les chances passent de { $before } % à { $after } %.
review-luck = Le hasard a ensuite changé une pièce. Cela ne compte ni pour ni contre l’action.

## What a piece did.

record-victims =
    { $names_count ->
        [0] Rien
       *[other]
            { $points ->
                [one] { $names_and } : { $points } point
               *[other] { $names_and } : { $points } points
            }
    }
record-life =
    { $fate ->
        [survived] Jusqu’au bout
        [infected] { record-turns }, puis infection
        [sold] { record-turns }, puis vente
       *[destroyed] { record-turns }
    }
record-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }

## The analysis board.

analysis-thinking = Le moteur réfléchit…
