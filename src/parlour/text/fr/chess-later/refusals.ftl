## Why an action is refused. The $kind acts, and an $other stands on the $square.

not-an-action = { $text } n’est pas une action. Une action s’écrit e2e4, d4*e5, knight@b1 ou end.
no-passing = Il n’y a pas d’enchaînement à refuser, et on ne peut pas passer son tour.
follow-up-first = Jouez l’un des enchaînements { $other_of } en { $square }, ou finissez le tour.
square-empty = Il n’y a pas de pièce en { $square }.

piece-not-yours =
    { $side ->
        [white] { CAP($kind_the) } en { $square } appartient aux Blancs.
        [black] { CAP($kind_the) } en { $square } appartient aux Noirs.
       *[neutral] { CAP($kind_the) } en { $square } n’appartient à aucun camp.
    }
piece-misnamed = On désigne { $other_the } par sa case en haut à gauche, { $square }.
piece-stunned =
    { $turns ->
        [one] { CAP($kind_the) } est étourdi{ $kind_e } pour encore { $turns } tour.
       *[other] { CAP($kind_the) } est étourdi{ $kind_e } pour encore { $turns } tours.
    }
piece-frozen = { CAP($kind_the) } est gelé{ $kind_e } par { $other_the } en { $square }.
piece-pacified = { CAP($kind_the) } est pacifié{ $kind_e } par { $other_the } en { $square } et ne peut pas attaquer.
piece-cursed = { CAP($kind_the) } est maudit{ $kind_e } : sa portée est d’une seule case pour ce tour.

move-out-of-reach = { CAP($kind_the) } ne peut pas aller en { $square }.
move-walled = Un mur { $other_of } en { $square } fait obstacle.
move-never-captures = { CAP($other_the) } en { $square } fait obstacle, et { $kind_the } ne capture jamais.
move-not-for-sale = { CAP($kind_the) } ne se vend pas et ne peut donc pas aller sur { $other_the } en { $square }.
move-onto-king = On ne capture jamais un Roi : il faut le mater.
move-only-by-itself = { CAP($kind_the) } ne se déplace qu’automatiquement.
move-only-by-power = { CAP($kind_the) } ne se déplace que par son pouvoir.
move-only-by-jump = { CAP($kind_the) } n’atteint { $square } qu’en sautant un ennemi, et si la case est libre.
move-only-to-capture = { CAP($kind_the) } ne va en { $square } que pour capturer.

jump-off-board = { CAP($kind_the) } capture en sautant, et il n’y a pas de case derrière { $victim_the }.
jump-blocked = { CAP($kind_the) } capture en sautant, et { $other_the } en { $square } occupe sa case d’arrivée.
jump-beyond = { CAP($kind_the) } capture en sautant : choisissez { $square }, derrière { $victim_the }.

use-no-ability = { CAP($kind_the) } n’a pas de capacité à utiliser.
use-charging =
    { $turns ->
        [one] { CAP($kind_the) } sera prêt{ $kind_e } dans { $turns } tour.
       *[other] { CAP($kind_the) } sera prêt{ $kind_e } dans { $turns } tours.
    }
use-not-there = { CAP($kind_the) } ne peut pas utiliser sa capacité en { $square }.

check-exposed = Votre Roi serait mis en échec par { $other_the } en { $square }.
check-stays = Votre Roi serait toujours mis en échec par { $other_the } en { $square }.
check-after-step = Votre Roi serait mis en échec par { $other_the } en { $square }, une fois cette pièce arrivée en { $to }.
check-by-copy = Votre Roi serait mis en échec par { $other_the } en { $square }, qui copierait ce coup.
king-would-die = { CAP($cause_the) } { $by_of } tuerait votre Roi.
king-would-die-by-revenge = { CAP($cause_the) } { $by_of } tuerait votre Roi.

## Why a piece can't be drafted or bought. It may start on its side's first $ranks.

place-not-offered = { CAP($kind_the) } n’est pas disponible dans cette partie.
place-only-one = Un camp ne peut avoir qu’{ $kind_a }.
place-too-dear =
    { $cost ->
        [one] { CAP($kind_the) } coûte { $cost } point, et il vous en reste { $left }.
       *[other] { CAP($kind_the) } coûte { $cost } points, et il vous en reste { $left }.
    }
place-at-home = Les pièces se placent sur vos rangées de départ, { $back } et { $front }.
place-on-back-rank = { CAP($kind_the) } ne se place que sur votre première rangée.
# Black may see the board from either side, so its corner isn’t named.
place-by-corner =
    { $rank ->
        [2] { CAP($kind_a) } se place par sa case en haut à gauche : de a2 à g2.
       *[8] { CAP($kind_a) } se place par une case de a8 à g8.
    }
place-no-square =
    { $ranks ->
        [1] Votre première rangée n’a pas de case libre pour { $kind_the }.
       *[other] Vos rangées de départ n’ont pas de case libre pour { $kind_the }.
    }
place-no-block = Vos rangées de départ n’ont pas de bloc de 2×2 libre pour { $kind_the }.

buy-needs-credit = Il faut un crédit de Boutique pour acheter. Vendez une pièce à un Marchand pour en obtenir un.
buy-onto-wall = Un mur fait obstacle.
buy-walled-out = Des murs occupent les dernières cases possibles pour { $kind_the }.
buy-never-safe = Où que vous placiez { $kind_the }, votre Roi serait en danger.

## Warnings about a legal action. The $side is the enemy.

hazard-own-piece = Ce coup attaque votre propre { $kind }.
hazard-king =
    { $side ->
        [white] Les Blancs pourraient alors détruire votre Roi par { $cause_the } { $by_of } en { $square }.
       *[black] Les Noirs pourraient alors détruire votre Roi par { $cause_the } { $by_of } en { $square }.
    }
hazard-king-unchecked =
    { $side ->
        [white] Les Blancs auraient trop d’enchaînements pour tous les vérifier. L’un d’eux pourrait détruire votre Roi.
       *[black] Les Noirs auraient trop d’enchaînements pour tous les vérifier. L’un d’eux pourrait détruire votre Roi.
    }
hazard-stalemate =
    { $side ->
        [white] Les Blancs n’auraient aucune action légale : nulle par pat.
       *[black] Les Noirs n’auraient aucune action légale : nulle par pat.
    }
hazard-repetition = La position serait apparue { $times } fois : nulle par répétition.

## Why a layout can't be set up.

layout-short-entry = { $text } devrait indiquer un camp, un type de pièce et une case.
layout-unknown-side = { $text } n’est pas un camp : utilisez white, black ou neutral.
layout-unknown-flag = { $text } n’est pas un indicateur : utilisez shield, ready ou as=KIND.
layout-unfit-flag = L’indicateur { $text } ne convient pas pour { $kind_the } en { $square }.
layout-unpromoted = { CAP($kind_the) } en { $square } aurait déjà été promu{ $kind_e }.
layout-no-king =
    { $side ->
        [white] Il n’y a pas de Roi blanc.
       *[black] Il n’y a pas de Roi noir.
    }
layout-unknown-turn = Le trait doit être white ou black, et non { $text }.
layout-check-out-of-turn =
    { $turn ->
        [white] Le trait est aux Blancs, mais le Roi noir est en échec.
       *[black] Le trait est aux Noirs, mais le Roi blanc est en échec.
    }
layout-bad-amounts = L’argument { $argument } attend deux entiers positifs ou nuls : celui des Blancs et celui des Noirs.

## Why a FEN, or the moves that follow it, can't be set up.

fen-bad-ranks = { $text } devrait décrire huit rangées de huit cases.
fen-bad-fields = { $text } doit indiquer le trait (w ou b) et un entier pour son compteur de coups.
fen-illegal-move =
    { $side ->
        [white] Le coup { $number }, { $text }, est illégal pour les Blancs.
       *[black] Le coup { $number }, { $text }, est illégal pour les Noirs.
    }
