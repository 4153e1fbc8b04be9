### A player has .has, the subject with "avoir" (Vous avez, Ann a), and .person, which tells "you" from the rest.
### Colours and bots are treated as proper names, with no article.

## The players. A $who or an $owner is one of the first two, and a $name is never “You”.

ludo-you = Vous
    .has = Vous avez
    .person = you
ludo-player = { $name }
    .has = { $name } a
    .person = other
ludo-nameless-bot = Bot { $colour }
    .has = Bot { $colour } a
    .person = other

ludo-badge-alone =
    { $bots ->
        [one] { $who } vs { $bots } bot
       *[other] { $who } vs { $bots } bots
    }
ludo-badge =
    { $people ->
        [0] { $bots } bots
       *[other]
            { $bots ->
                [0] { $people } joueurs
                [one] { $people } joueurs vs { $bots } bot
               *[other] { $people } joueurs vs { $bots } bots
            }
    }

## The headline.

ludo-your-turn = À vous ({ $colour })
ludo-turn-by-name = À { $name } de jouer ({ $colour })
ludo-turn-by-colour = À { $colour } de jouer
ludo-choose = { $name }, choisissez un pion
ludo-one-move = { $name } n’a qu’un coup
ludo-thinking = { $name } réfléchit…
ludo-paused = En pause
ludo-to-roll = { $name } doit lancer…
ludo-choosing = { $name } choisit…
ludo-wins = { $name } gagne !

## The status: what the last action did.

ludo-rolled = { $who_has } fait un { $die }.
ludo-forfeited = { $who_has } fait un troisième 6 : le tour passe.
ludo-passed =
    { $who_has } fait un { $die } — aucun coup possible : { $causes ->
        [home] il faut un { $faces_or } pour sortir
        [overshoot] l’arrivée serait dépassée
        [blockade] un barrage bloque le passage
        [home-overshoot] les pions attendent un { $faces_or }, ou dépasseraient l’arrivée
        [blockade-home] les pions attendent un { $faces_or }, ou butent sur un barrage
        [blockade-overshoot] les pions dépasseraient l’arrivée, ou butent sur un barrage
       *[blockade-home-overshoot] les pions attendent un { $faces_or }, dépasseraient l’arrivée ou butent sur un barrage
    }.
ludo-came-out = { $who_has } sorti le pion { $token }.
ludo-moved =
    { $cells ->
        [1] { $who_has } avancé le pion { $token } d’une case.
       *[other] { $who_has } avancé le pion { $token } de { $cells } cases.
    }
ludo-finished = { $who_has } mené le pion { $token } à l’arrivée.
ludo-captured =
    { $owner_person ->
        [you] { $who_has } pris votre pion { $token } !
       *[other] { $who_has } pris le pion { $token } à { $owner } !
    }
ludo-captured-several = { $who_has } pris { $tokens } pions !
ludo-six-again = Un six fait rejouer.
ludo-bonus-roll = Cela donne un lancer bonus.
ludo-placed =
    { $place ->
        [1] { $who_has } gagné ! Les autres continuent.
        [2] { $who_has } fini deuxième.
       *[3] { $who_has } fini troisième.
    }
ludo-only-bots-left = Il ne reste que des bots en course.
ludo-you-won =
    { $tokens ->
        [2] Vos deux pions sont arrivés.
       *[4] Vos quatre pions sont arrivés.
    }

## The status: what comes next.

ludo-roll =
    { $people ->
        [1] À vous : lancez le dé.
       *[other] { $name }, lancez le dé.
    }
ludo-rolling =
    { $people ->
        [1] Le dé roule pour vous…
       *[other] Le dé roule pour { $name }…
    }
ludo-tap = { $who_has } fait un { $die } — touchez un pion en surbrillance.
ludo-moving = { $who_has } fait un { $die }. Déplacement…
ludo-hint = Indice : pion { $token }.
ludo-may-play-on = Les autres peuvent encore jouer la deuxième place.
ludo-race-again = Appuyez sur « Nouvelle partie » pour rejouer.

## The note under the buttons.

ludo-instructions = Un { $faces_or } fait sortir un pion. Touchez un pion en surbrillance.
ludo-danger-key = Le ⚠ signale une case qu’un adversaire peut atteindre en un lancer.
ludo-in-reach-of = à portée de { $rivals_and }
ludo-auto-move-offer = Jouer automatiquement les coups forcés ?
ludo-auto-move-is-on = « Coup auto » est activé. Vous pouvez le désactiver dans Options.
ludo-watching = Vous regardez la partie.
ludo-tokens-lost =
    { $captors_and } { $captors_count ->
        [one] a
       *[other] ont
    } pris { $owner_person ->
        [you]
            { $tokens_count ->
                [one] votre pion { $tokens }
               *[other] vos pions { $tokens_and }
            }
       *[other]
            { $tokens_count ->
                [one] le pion { $tokens } à { $owner }
               *[other] les pions { $tokens_and } à { $owner }
            }
    }.

## A finished game, in a list.

# "Vous" can't follow "a battu", so this says "a gagné contre".
ludo-who-beat-whom = { $winner_has } gagné contre { $others_and }.
ludo-you-as-object = vous
