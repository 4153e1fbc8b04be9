# A side is plural, and a person isn't: sentences with a $player select on .number.
side-name =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
    .the = les { side-name }
    .of = des { side-name }
    .has = Les { side-name } ont
    .number = plural
two-sentences = { $first } { $second }

## The status line. A $player is a member's name, or else their side's.

status-ai-drafting = Les { side-name } recrutent leur armée…
status-drafting =
    { $player_number ->
        [plural] Les { $player } recrutent leur armée…
       *[other] { $player } recrute l’armée { side-name.of }…
    }
status-drafting-blind =
    { $players_count ->
        [one] Le recrutement continue pour { $players_the }. En attendant, les armées restent cachées.
       *[other] Recrutement en cours pour { $players_the_and }. Les armées restent cachées jusqu’à ce que les deux soient prêtes.
    }
status-blind =
    { $player_number ->
        [plural] Les { $player } ne voient pas votre armée.
       *[other] { $player } ne voit pas votre armée.
    }
status-blind-ready =
    { $player_number ->
        [plural] Les { $player } ont terminé.
       *[other] { $player } a terminé.
    }
status-mirror = Les Noirs auront la même armée.
status-mirrored = Vous avez les Noirs, avec la même armée que les Blancs.
status-rearranging =
    { $player_number ->
        [plural] Les { $player } réorganisent leur armée…
       *[other] { $player } réorganise l’armée des Noirs…
    }
status-must-rearrange =
    { $leeway ->
        [change] Aucune disposition ne convient : vous pouvez changer de pièces.
       *[rearrange] Déplacez vos pièces, puis appuyez sur Valider.
    }
status-may-rearrange = Les Blancs pourraient gagner d’emblée. Vous pouvez déplacer vos pièces avant d’appuyer sur Valider.
status-you-play-black = Vous avez les Noirs.
status-pick-a-piece =
    { $side ->
        [white] Choisissez une pièce, puis une case de la rangée 1 ou 2.
       *[black] Choisissez une pièce, puis une case de la rangée 7 ou 8.
    }
status-points-spent = Vos points sont dépensés.
status-no-kind = Les packs et les interdictions ne laissent aucune pièce à recruter.
status-no-other-kind = Les packs et les interdictions ne laissent aucune autre pièce à recruter.
status-too-few-points =
    { $points ->
        [one] Vous ne pouvez ajouter aucune pièce avec { $points } point.
       *[other] Vous ne pouvez ajouter aucune pièce avec { $points } points.
    }
status-no-room = Il n’y a plus de place pour une pièce dans vos moyens.
status-done = Appuyez sur Valider.
status-done-to-play = Appuyez sur Valider pour jouer.
status-check = Échec !
status-army-idea = Les { side-name } alignent { $idea }.
status-your-move = À vous de jouer.
status-their-move =
    { $player_number ->
        [plural] Aux { $player } de jouer.
       *[other] À { $player } de jouer.
    }
status-side-to-move = Trait aux { side-name }.
status-your-follow-up = Enchaînement : { $piece_the } peut rejouer, ou vous pouvez finir le tour.
status-their-follow-up =
    { $player_number ->
        [plural] Les { $player } peuvent rejouer la même pièce.
       *[other] { $player } peut rejouer la même pièce.
    }
status-ai-thinking = Les { side-name } réfléchissent…
status-paused = Les pendules sont en pause.
status-you-offer-draw = Vous avez proposé la nulle.
status-offers-draw =
    { $player_number ->
        [plural] Les { $player } proposent la nulle.
       *[other] { $player } propose la nulle.
    }
status-declined-draw =
    { $player_number ->
        [plural] Les { $player } ont refusé la nulle.
       *[other] { $player } a refusé la nulle.
    }
status-you-ask-takeback = Vous avez demandé à reprendre votre coup.
status-asks-takeback =
    { $player_number ->
        [plural] Les { $player } demandent à reprendre leur dernier coup.
       *[other] { $player } demande à reprendre son dernier coup.
    }
status-declined-takeback =
    { $player_number ->
        [plural] Les { $player } ont refusé la reprise du coup.
       *[other] { $player } a refusé la reprise du coup.
    }
status-offers-to-resign =
    { $player_number ->
        [plural] Les { $player } proposent d’abandonner. Acceptez, ou continuez à jouer.
       *[other] { $player } propose d’abandonner. Acceptez, ou continuez à jouer.
    }
status-over = { $headline }.
status-turns-left =
    { $turns ->
        [1] C’est votre dernier tour.
        [one] Il vous reste { $turns } tour.
       *[other] Il vous reste { $turns } tours.
    }
status-settled =
    { $state ->
        [met] Résolu.
       *[missed] Non résolu.
    }
goal-settled = Cette position est terminée.
scenario-goal = Un problème exige une position de départ et un objectif à atteindre en { $most } tours au plus.
status-goal =
    { $state ->
        [met] L’objectif est atteint.
        [missed] L’objectif est manqué.
       *[open]
            { $turns ->
                [one] Objectif : { side-name.the } gagnent en { $turns } tour.
               *[other] Objectif : { side-name.the } gagnent en { $turns } tours au plus.
            }
    }

caution-points-carry-over = Points non dépensés ({ $points }) : vous les gardez pour la Boutique.
caution-points-lost = Points non dépensés ({ $points }) : ils seront perdus quand vous appuierez sur Valider.
caution-repetition = Cette position est apparue deux fois. À la troisième, la partie est nulle.
caution-fifty-moves =
    { $moves ->
        [one] Nulle dans { $moves } coup, sauf capture ou coup de Pion.
       *[other] Nulle dans { $moves } coups, sauf capture ou coup de Pion.
    }

## A game's line in a list.

summary-drafting = Les { side-name } recrutent
summary-playing =
    { $actions ->
        [one] Trait aux { side-name }, après { $actions } action
       *[other] Trait aux { side-name }, après { NUMBER($actions, useGrouping: 0) } actions
    }

## The log. A game saved in format 1 holds finished sentences.

log-turn-ended = Les { side-name } finissent leur tour.
log-check = Échec.
log-checkmate = Échec et mat.
log-verbatim = { $text }
log-still-replaying = Cette partie est si longue que ses premiers coups sont rejoués par étapes. Réessayez.
log-does-not-replay = Les coups précédents ne peuvent pas être rejoués avec les règles actuelles.

## Refusals.

game-not-started = La partie n’a pas encore commencé. Terminez le recrutement avec Valider.
game-over = La partie est terminée.
not-your-turn =
    { $player_number ->
        [plural] C’est aux { $player } de jouer.
       *[other] C’est à { $player } de jouer.
    }
seat-is-the-ais = C’est l’IA qui a { side-name.the }.
clocks-paused = Les pendules sont en pause. Relancez-les pour continuer.
pause-without-clocks = Cette partie se joue sans pendule.
pause-not-allowed = Les pendules de cette partie ne peuvent pas être mises en pause.
hints-not-allowed = Les indices sont réservés aux parties contre l’IA.
hint-not-taken = Le moteur n’examine une partie en cours qu’après une demande d’indice.
practice-after-the-end = Cette position a mis fin à la partie. Reculez d’une action pour continuer.
challenge-needs-an-army = Recrutez d’abord une armée.
undo-not-allowed = On ne peut défaire un coup que dans les parties contre l’IA.
undo-nothing = Il n’y a rien à défaire.
draw-not-offered = Personne ne propose la nulle.
draw-offered-already = Vous avez déjà proposé la nulle. Attendez qu’un coup soit joué.
takeback-not-allowed = Cette partie n’autorise pas les reprises de coup.
takeback-nothing = Il n’y a aucun coup à reprendre.
takeback-asked-already = Vous l’avez déjà demandé. Attendez qu’un coup soit joué.
takeback-answer-first = Votre adversaire l’a demandé avant vous. Répondez-lui.
takeback-not-asked = Personne ne demande à reprendre un coup.
resignation-not-offered = Votre adversaire ne propose pas d’abandonner.
history-out-of-range =
    { $actions ->
        [one] La partie compte { $actions } action.
       *[other] La partie compte { NUMBER($actions, useGrouping: 0) } actions.
    }
first-position-unreadable = La position initiale de cette partie est illisible.

## Why a scenario or a saved game can't be played.

scenario-seats = Une partie d’échecs a deux places : celle des Blancs, puis celle des Noirs.
scenario-bot = La place { side-name.of } indique un niveau ou une puissance que l’IA n’a pas.
scenario-skill = La place { side-name.of } exige une force de { $least } à { $most }.
scenario-skill-unused = La place { side-name.of } indique une force : son bot doit donc être « skill ».
scenario-army-not-allowed = Les réglages n’autorisent pas une armée imposée. { $cause }
record-bad-clock = La pendule est réglée sur une durée hors limites.
record-bad-draft = Le recrutement contient des pièces ou des points que ses réglages n’autorisent pas.
record-bad-result = Le résultat ne correspond pas à la façon dont la partie s’est terminée.
record-log-out-of-order = Le journal doit contenir une position initiale, puis des tours.
record-no-first-position = La partie n’a pas de position initiale.
record-code-without-two-people = Une partie entre deux personnes doit avoir un salon, et les autres n’en ont pas.
