## The colours, the house rules and the bots.

ludo-colour-red = Rouge
ludo-colour-blue = Bleu
ludo-colour-yellow = Jaune
ludo-colour-green = Vert

ludo-rule-quick-game = Partie rapide
ludo-effect-quick-game = Deux pions chacun, dont un sorti. Cinq fois plus court.
ludo-rule-safe-cells = Cases refuges
ludo-effect-safe-cells = Pas de prise sur un départ ou une étoile.
ludo-rule-blockades = Barrages
ludo-effect-blockades = Aucun rival ne prend ni ne dépasse une paire, sauf sur un départ.
ludo-rule-three-sixes = Triple six
ludo-effect-three-sixes = Un troisième 6 de suite ne se joue pas et fait passer le tour.
ludo-rule-bonus-rolls = Lancers bonus
ludo-effect-bonus-rolls = Une prise ou une arrivée fait rejouer.
ludo-rule-six-to-start = Six pour sortir
ludo-effect-six-to-start = Seul un 6 fait sortir un pion.

ludo-preset-classic = Classique
ludo-summary-of-classic = Quatre pions, aucun refuge
ludo-preset-quick = Rapide
ludo-summary-of-quick = Deux pions, dont un déjà sorti
ludo-preset-family = Famille
ludo-summary-of-family = Refuges, barrages, etc.
ludo-minutes = { $minutes } min
ludo-typical-length = Durée d’une partie type à { $seats } joueurs, jusqu’à la première victoire.
ludo-preset-and-length = { $preset } · { $minutes } min
ludo-own-rules = Règles maison

ludo-bot-classic = Bot classique
ludo-manner-classic = Le classique prend dès qu’il peut.
ludo-bot-runner = Bot fonceur
ludo-manner-runner = Le fonceur pousse son pion de tête.
ludo-bot-sharp = Bot malin
ludo-manner-sharp = Le malin joue pour gagner.

## Why a roll or a move is refused.

ludo-game-over = La partie est terminée : { $winner } a gagné.
ludo-cannot-play-on = On ne peut prolonger qu’une partie gagnée, avec plusieurs personnes et au moins trois places.
ludo-not-your-turn = C’est à { $name } de jouer.
ludo-move-first = Il faut jouer le { $die } avant de relancer.
ludo-roll-first = Lancez le dé avant de déplacer un pion.
ludo-a-face = un { $face }
ludo-token-at-home = Il faut { $faces_or } pour sortir le pion { $token }.
ludo-token-finished = Le pion { $token } est déjà arrivé.
ludo-token-overshoots = Le pion { $token } dépasserait l’arrivée.
ludo-token-blocked = Un barrage bloque le pion { $token }.
ludo-token-of-rival = Ce pion est à { $colour }.
ludo-no-such-face = Un dé va de 1 à 6 : { $given } est impossible.
ludo-no-such-token = Les pions sont numérotés de 1 à { $tokens } : { $given } est impossible.

## Why a game can’t be set up, or a position can’t be.

ludo-too-few-players = Il faut au moins deux joueurs.
ludo-shared-colour = Deux joueurs ne peuvent pas avoir la même couleur.
ludo-namesakes = Deux joueurs s’appellent « { $name } ». Renommez-en un.
ludo-unknown-seat = Une place doit être { $colours_or }, et un bot { $bots_or }.
ludo-no-such-rule = Aucune règle maison ne s’appelle { $given }. Les règles sont : { $known }.
ludo-no-such-colour =
    { $given_as ->
        [turn] Le tour doit être à { $known_or }, et non à { $given }.
       *[seat] Une place doit être { $known_or }, et non { $given }.
    }
ludo-no-such-progress = La progression va de { $home } à { $finish } : { $given } est impossible.
ludo-too-few-seats = Il faut au moins deux places.
ludo-too-few-seats-with-tokens = Il faut au moins deux places avec des pions.
ludo-wrong-token-count = Une partie a quatre places, chacune avec { $tokens } pions ou aucun.
ludo-turn-of-empty-seat = Ce ne peut pas être à { $colour } de jouer, car cette place est vide.
ludo-two-winners = Une seule couleur peut avoir tous ses pions à l’arrivée.
ludo-wrong-places = Le classement ne correspond pas aux couleurs qui ont terminé.
ludo-negative-rolls = Le nombre de lancers ne peut pas être négatif.
ludo-unplayable-die = Aucun pion ne peut jouer le { $die } en attente.
ludo-players-without-tokens = Les joueurs ne correspondent pas aux places qui ont des pions.
