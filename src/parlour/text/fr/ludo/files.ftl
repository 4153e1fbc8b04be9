## A saved game, in a line.

ludo-summary =
    { $rules_count ->
        [0] { $players }. Pas de règles maison. { $state }
       *[other] { $players }. { $rules }. { $state }
    }
ludo-summary-won = { $name } a gagné.
ludo-summary-unfinished =
    { $rolls ->
        [one] Partie inachevée, après { $rolls } lancer.
       *[other] Partie inachevée, après { $rolls } lancers.
    }
ludo-replaced = Votre partie précédente est conservée dans Options.

## Checking it against its seed.

ludo-everything-fits =
    Tout concorde : { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    } et { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
ludo-seed-misfits = La graine ne concorde pas : son empreinte est { $hash }, et non { $claimed }.
ludo-seed-doubted = La partie fait suite à un fichier dont la graine ne concordait pas avec son empreinte.
ludo-roll-misfits = Le lancer { NUMBER($roll, useGrouping: 0) } (entrée { NUMBER($entry, useGrouping: 0) } du journal) ne concorde pas. { $cause }
ludo-move-misfits = Le coup du lancer { NUMBER($roll, useGrouping: 0) } (entrée { NUMBER($entry, useGrouping: 0) } du journal) ne concorde pas. { $cause }
ludo-log-out-of-turn = C’était à { $turn } de jouer, pas à { $logged }.
ludo-log-wrong-die = La graine donne un { $die }, et le journal indique un { $logged }.
ludo-position-misfits =
    { $rolls ->
        [one] La position enregistrée n’est pas celle qu’on obtient après { $rolls } lancer.
       *[other] La position enregistrée n’est pas celle qu’on obtient après ses { $rolls } lancers.
    }
ludo-too-long-to-check = La partie compte plus de { $actions } actions : seule la commande « parlour ludo verify » peut la vérifier.
ludo-rolls-unchecked =
    { $rolls ->
        [one] La partie a été enregistrée avant la fin depuis un salon : { $rolls } lancer, à son début, est invérifiable.
       *[other] La partie a été enregistrée avant la fin depuis un salon : ses { $rolls } premiers lancers sont invérifiables.
    }

## What loading it would do.

ludo-file-unchecked = { $cause } Elle ne comptera pas au palmarès.
ludo-file-misfits = La partie échoue à la vérification et ne comptera pas au palmarès. { $cause }
ludo-file-is-on-board = C’est la partie qui est sur le plateau.
ludo-file-replaces = Remplace la partie qui est sur le plateau.
ludo-file-replaces-for-now = Remplace la partie qui est sur le plateau, que vous pourrez rétablir.
ludo-file-adds =
    { $games ->
        [one] Ajoute { $games } partie terminée au palmarès, pour { $names }.
       *[other] Ajoute { $games } parties terminées au palmarès, pour { $names }.
    }
ludo-file-more-people =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
ludo-file-adds-nothing = Tous ses résultats sont déjà ici.
ludo-file-sets-preferences = Applique ses préférences à la page Réglages.

## The records of wins.

ludo-unnamed = Sans nom
ludo-too-many-records = Ses résultats sont trop nombreux pour être ajoutés aux vôtres.
ludo-impossible-wins = Un nombre de victoires doit être compris entre zéro et le nombre de parties jouées.
