## The status line, while something is in hand or being looked at.

page-looking-back = Historique : action { $action } sur { $actions }.
page-previewing = { $action }.
page-lifting = Choisissez une pièce à soulever, puis replacez-la.
page-erasing = Choisissez une pièce pour la retirer et récupérer ses points.
page-aiming = { $targets ->
    [0] { $ability } : aucune cible pour l’instant. Choisissez une case pour savoir pourquoi.
   *[other] { $ability } : choisissez une case marquée. Cela vous coûte le tour.
}
page-relocating = Choisissez une autre case de départ pour { $piece_the }.
page-ability-ready = La capacité « { $ability } » est prête : appuyez sur « { $button } ».
page-placing = { $corner ->
    [top-left] { $kind } : choisissez la case en haut à gauche de son bloc de 2×2.
    [bottom-right] { $kind } : choisissez la case en bas à droite de son bloc de 2×2.
   *[none] { $kind } : choisissez une case marquée.
}
page-uses-turn = Cela vous coûte le tour.
page-shop-open = Choisissez une pièce à acheter. Elle vous coûte un crédit, son prix en points et le tour.
page-shop-closed = Jouez une pièce sur un Marchand pour la vendre et gagner un crédit de Boutique.
page-locked = { CAP($kind_the) } est verrouillé{ $kind_e }. Pour débloquer cette pièce, { $task_lower }
page-end-turn = Finir le tour
page-skill-chosen = L’IA joue avec une force de { $skill } sur { $most }. Changez cela dans Options, sous Réglages.
page-prices = { $prices ->
    [fair] Chaque pièce coûte ce qu’elle vaut en jeu.
   *[classic] Le tarif d’origine. La plupart des pièces spéciales coûtent plus qu’elles ne valent.
}
page-undone = Retour à l’action { $actions }.

## Hints.

page-finding-hint = Recherche d’un bon coup…
page-hint-piece = Indice : regardez { $piece_the } en { $square }. Appuyez encore sur Indice pour voir l’action.
page-hint-shop = Indice : regardez dans la Boutique. Appuyez encore sur Indice pour voir l’action.
page-task-square = fait partie de l’objectif
page-hint-none = Ce n’est plus possible dans cette position. Recommencez.
page-hint-end = Indice : appuyez sur « Finir le tour ».
page-hint-buy = Indice : appuyez sur « Boutique ({ $credits }) ». { $action }.
page-hint-ability = Indice : appuyez sur « { $button } », puis choisissez { $square }.
page-hint-target = Indice : choisissez { $piece_the } en { $square }, puis { $target }. { $action }.
page-hint-move = Indice : choisissez { $piece_the } en { $square }. { $action }.

## The status line, while the connection is down.

page-waiting-action = En attente d’envoi : { $action }.
page-waiting-place = { $kind } en { $square }
page-waiting-relocate = { $from } vers { $to }

## A room's clocks.

page-clock-held = Le serveur a déconnecté { $name } : sa pendule s’arrête un peu, le temps de sa reconnexion.

## Threats, premoves, and arrows.

page-no-threats = Aucune pièce { side-name.of } n’est menacée.
page-threats-incomplete = Il y avait trop d’enchaînements pour tous les essayer.
page-could-do = { $piece_the } { $type ->
    [move] pourrait venir ici
    [capture] pourrait attaquer ici
    [ability] pourrait utiliser sa capacité ici
    [sale] pourrait être vendu{ $piece_e } ici
   *[follow-up] pourrait enchaîner ici
}
page-premove = Précoup : { $from } vers { $to }. Appuyez sur l’échiquier pour l’annuler.
page-premove-square = Précoup vers { $square }
page-premoving = Choisissez une case pour un précoup. Il sera joué à votre tour, s’il est légal.
page-drawing = { $from ->
    [none] Choisissez deux cases pour une flèche, ou deux fois la même pour un cercle.
   *[square] Depuis { $from } : choisissez où finit la flèche, ou de nouveau { $from } pour un cercle.
}
page-drawn = { $shape ->
    [ring] Cercle en { $to }
   *[arrow] Flèche de { $from } vers { $to }
}
page-erased = { $drawing } : tracé effacé.

## Captured pieces.

page-captured = { $kinds_count ->
    [0] { side-name.has } toutes leurs pièces.
   *[other] { side-name.has } perdu : { $kinds }.
}
page-ahead = { $points ->
    [one] { side-name.has } { $points } point d’avance.
   *[other] { side-name.has } { $points } points d’avance.
}
page-trying-design = Votre pièce est en d3. Jouez-la à votre guise, puis revenez la modifier.
page-challenge = Un défi : l’IA joue l’armée sur l’échiquier. Recrutez la vôtre pour l’affronter.
