## The menu. Its four tabs share a row, so keep them short.

menu-tabs = Mode
menu-tab-lessons = Leçons
menu-tab-puzzles = Problèmes
menu-tab-ladder = Ascension
menu-tab-daily = Défi
menu-finished = leçon terminée
menu-solve = Résoudre
menu-themes = Problèmes par pièce
menu-give-up-question = Abandonner l’autre partie ?
menu-give-up = Abandonner

## A lesson or a puzzle.

exercise-task = Objectif
exercise-restart = Recommencer
exercise-first-opponent = Votre premier adversaire
exercise-leave = Retour à votre partie

## The Ladder.

ladder-name = L’Ascension
ladder-opponent = Adversaire
ladder-continue = Continuer la partie
ladder-draft = Affronter cette armée
star-list = Étoiles
star-third = Troisième étoile :
star-earned = (obtenue)
star-unearned = (non obtenue)

## The daily challenge.

daily-name = Défi du jour
daily-today = Le défi d’aujourd’hui
daily-todays-puzzle = Problème du jour
daily-puzzle = Le problème
daily-solve = Résoudre
daily-solve-again = Refaire
daily-todays-draft = Recrutement du jour
daily-draft = Le recrutement
daily-draft-task = Battez cette armée.
daily-start-draft = Recruter
daily-draft-again = Refaire
daily-continue = Continuer
