## The draft's buttons. They share a row, so keep them short.

drafting-done = Valider
drafting-done-question = Terminer le recrutement ?
drafting-done-anyway = Valider quand même
drafting-undo = Défaire la dernière modification
drafting-erase = Effacer
drafting-reset = Vider
drafting-fill = Compléter
drafting-random = Au hasard

## The pieces to draft or buy.

palette-name = Pièces
palette-filter = Filtrer les pièces
palette-all = Tout
palette-cost = prix
palette-locked = à débloquer

## What is offered on an empty board.

offer-armies = Armées prêtes
offer-armies-heading = Ou prenez une armée toute prête
offer-use-army = Choisir « { $name } »
offer-custom-piece = Pièce perso
offer-lesson = Première leçon
offer-lesson-heading = Vous découvrez ces pièces ?
offer-lesson-start = Leçon de deux minutes
