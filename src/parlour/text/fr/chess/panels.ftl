## The page's heading and its ways out.

chess-heading =
    { $purpose ->
        [replay] Relecture
        [practice] Exercice
        [challenge] Défi
        [analysis] Analyse
        [editor] Éditeur
        [lesson] Leçon
        [puzzle] Problème
        [ladder] Ascension
        [daily] Défi du jour
       *[game] Point Draft Chess
    }
chess-fullscreen = Plein écran
chess-exit-fullscreen = Quitter le plein écran
chess-more = Plus
chess-new-tab = S’ouvre dans un nouvel onglet

## The pills above the status line. Keep them very short.

pill-phase =
    { $phase ->
        [setup] Préparation
        [play] En jeu
       *[over] Partie terminée
    }
pill-turn = Aux { side-name }
pill-points = Points : { $points }
pill-room = Salon { $code }

## The clocks. A $name is a player's, a side's or the AI's.

chess-ai = IA
chess-you = Vous
clock-of = Pendule : { $name }
clock-own = Votre pendule
clock-pause = Mettre les pendules en pause
clock-resume = Relancer les pendules

## The board, for a screen reader.

board-name = Échiquier
board-square = { $square }, { $piece }
board-square-empty = { $square }, vide
board-wall = mur

## The question over the board, about an action.

question-which = Quelle action ?
question-anyway = { $action } quand même
question-select = Sélectionner cette pièce

## Beside the board.

tools-threats = Menaces
tools-more-threats =
    { $count ->
        [one] +{ $count } autre
       *[other] +{ $count } autres
    }
tools-arrows = Tracer des flèches
tools-lead = mènent de { $points }
inspector-idle = Survolez ou touchez une pièce pour voir sa règle et sa portée.
inspector-piece = { CAP($piece) } en { $square }
inspector-locked = pièce verrouillée. Pour la débloquer, { $task_lower }
inspector-try = Essayer
inspector-try-kind = Essayer : { $kind }
moves-name = Journal de la partie
moves-idle = Les coups s’afficheront ici.
moves-side =
    { $side ->
        [white] blancs
       *[black] noirs
    }
toast-unlocked = Pièce débloquée : { $kind }

## What a gamepad's buttons do. Keep them very short.

gamepad-name = Boutons de la manette
gamepad-move = Naviguer
gamepad-pick = Choisir
gamepad-erase = Effacer ou tracer
gamepad-switch = Échiquier ou boutons
gamepad-history = Historique

## Buttons in play, and the questions that they ask. They share a row, so keep them short.

play-shop = Boutique ({ $credits })
play-ability = { $ability } ({ $square })
play-accept-resignation = Accepter l’abandon
play-new-game = Nouveau
play-resign = Abandonner
play-resign-question = Abandonner ?
play-resign-own = Vous perdrez cette partie.
play-resign-side = Les { side-name } perdront cette partie.
play-draw = Nulle
play-agree-draw-question = Convenir de la nulle ?
play-both-must-agree = Les deux camps doivent être d’accord.
play-offer-draw = Proposer nulle
play-offer-draw-question = Proposer la nulle ?
play-offer-draw-to-ai = L’IA accepte, sauf si elle a l’avantage.
play-accept-draw = Accepter
play-decline-draw = Refuser
play-take-back = Reprendre
play-take-back-question = Reprendre le dernier coup ?
play-allow-takeback = Accepter la reprise
play-decline-takeback = Refuser la reprise
play-claim = Réclamer la victoire
play-hand-over = Passez l’appareil aux { side-name }
play-handed-over = Les { side-name } sont prêts

## After a game.

after-analysis = Analyse
after-adjust = Ajuster l’armée
after-go-back = Retour
