## Settings.

pack-chaos = Chaos
pack-peaceful = Paix
pack-trickery = Ruse
pack-sneaky = Sournois
pack-mutant = Mutant
pack-variant = Variantes
settings-too-long = Les réglages citent plus de packs ou de pièces qu’il n’en existe.
settings-unknown-pack = Aucun pack ne s’appelle { $pack }.
settings-unknown-ban = Impossible d’interdire { $kind } : aucune pièce ne porte ce nom.
settings-unknown-power = Aucun pouvoir ne s’appelle { $power } : essayez { $powers_or }.
settings-budget = Un budget va de 0 à { $most } points.
settings-bad-prices = La liste des prix est endommagée.
settings-closed = Les réglages sont figés dès que les Blancs ont recruté.
settings-preset = Les réglages de cette partie ne sont pas modifiables.

## Drafting.

draft-over = Le recrutement est terminé. Lancez une nouvelle partie pour recruter à nouveau.
draft-not-a-square = { $text } n’est pas une case : elles vont de a1 à h8.
draft-unknown-kind = Aucune pièce ne s’appelle { $kind }.
draft-king-stays = Le Roi peut être déplacé, mais pas retiré.
draft-piece-fixed = { CAP($piece_the) } commence toujours en { $square } : impossible de déplacer ou de retirer cette pièce.
draft-not-yours = { CAP($piece_the) } en { $square } ne fait pas partie de vos recrues.
draft-refunded =
    { $pieces_count ->
        [one] Pièce retirée et remboursée : { $pieces }.
       *[other] Pièces retirées et remboursées : { $pieces }.
    }
draft-points-left = Il vous reste { $points } de vos { $budget } points.
draft-over-budget =
    { $points ->
        [one] Votre armée dépasse le budget de { $points } point.
       *[other] Votre armée dépasse le budget de { $points } points.
    } Effacez des pièces pour le respecter.
draft-nothing-to-undo = Il n’y a rien à défaire dans ce recrutement.
draft-nothing-to-fill =
    { $points ->
        [0] Tous vos points sont dépensés.
       *[other] Aucune pièce ne convient aux points et aux cases qui restent.
    }
piece-on-square = { $kind_the } en { $square }
caution-walled-in = { CAP($kind_the) } en { $square } est emmuré{ $kind_e } par votre propre Garde.
draft-starts-in-check =
    { $side ->
        [white] Le Roi blanc commencerait en échec.
       *[black] Le Roi noir commencerait en échec.
    }
draft-no-first-move =
    { $army ->
        [white] Les Blancs n’auraient
        [black] Les Noirs n’auraient
       *[own] Cette armée n’aurait
    } aucun premier coup légal. Faites de la place à une pièce, ou dégelez-la.
ai-has-no-army = { CAP(side-name.the) } ne peuvent recruter aucune armée capable d’affronter celle-ci. Autorisez plus de pièces.

## Fair terms.

terms-no-such-clock = Un recrutement chronométré dure { $limits_or } secondes.
terms-need-two-people = C’est réservé aux parties entre deux personnes.
terms-need-two-drafts = Une armée imposée ne peut être ni cachée ni copiée en miroir.
terms-mirror-needs-one-budget = Le miroir exige des budgets égaux.
terms-handicap-range = Le budget de chaque camp va de { $least } à { $most } points.
mirror-army-fixed = En miroir, les Noirs jouent l’armée des Blancs telle quelle.
rearrange-only = Vous pouvez déplacer vos pièces, mais pas en changer.
rearrange-put-back = Replacez ce que vous avez effacé : { $pieces }.
draft-timed-out =
    { $sides ->
        [one] Le temps { side-name.of } est écoulé : leur armée a été complétée d’office.
       *[other] Le temps est écoulé : les deux armées ont été complétées d’office.
    }

## Army codes.

army-code-too-long = Le code d’une armée ne peut pas dépasser { $limit } caractères.
army-code-bad-entry = Cette armée est illisible : { $entry } devrait ressembler à pawn:e2.
army-code-bad-design = Cette armée est illisible : sa pièce perso est endommagée ou tronquée.
army-packs-turned-on =
    { $packs_count ->
        [one] Pack activé pour cette armée : { $packs }.
       *[other] Packs activés pour cette armée : { $packs }.
    }
army-brings-prices = Le tarif passe à { prices-name }, comme au recrutement de cette armée.
army-brings-piece = Cette armée apporte sa propre pièce : { $piece }.
army-over-budget = Elle coûte { $points } points au tarif { prices-name }, pour un budget de { $budget }.
prices-name =
    { $prices ->
        [fair] Équitable
       *[classic] Classique
    }
army-left-out = On laisse de côté : { $pieces }.
army-omission =
    { $count ->
        [1] { $piece } ({ $reason })
       *[other] { $piece } ×{ $count } ({ $reason })
    }
omitted-kings-square = la case du Roi
omitted-custom-piece = la pièce perso
omitted-at-limit = un seul exemplaire par camp
omitted-too-dear = plus assez de points
omitted-no-room = pas de place en { $square }
omitted-not-home = départ impossible en { $square }
omitted-no-design = vous n’en avez pas dans cette partie
omitted-other-design = ce n’est pas votre pièce perso dans cette partie
omitted-unknown = aucune pièce de ce nom à recruter
omitted-banned = pièce interdite
omitted-pack-off = le pack { $pack } est désactivé
omitted-locked = pièce verrouillée
duel-unplayable = Avec la première armée du côté { side-name.of }, aucune partie ne peut commencer. { $cause }

## What the AI's armies are built around.

idea-artillery = l’Artillerie
idea-bomb-squad = les Artificiers
idea-cavalry = la Cavalerie
idea-circus = le Cirque
idea-fortress = la Forteresse
idea-hunting-party = la Battue
idea-jailers = les Matons
idea-menagerie = la Ménagerie
idea-monsters = les Monstres
idea-swarm = l’Essaim

## The ready armies.

ready-hospital = Infirmerie
ready-hospital-idea = Deux Médecins protègent vos meilleures pièces, qui attaquent ensuite sans crainte.
ready-demolition = Démolisseurs
ready-demolition-idea = Avancez un Bombardier sur chaque aile, bien à l’écart de vos pièces.
ready-feast = À table !
ready-feast-idea = Deux Cannibales mangent les pièces défendues, sous la protection des Fous.
ready-coven = Sabbat
ready-coven-idea = La Sorcière lâche un Rat tous les trois tours, et les Fous exploitent les brèches.
ready-deep-freeze = Grand froid
ready-deep-freeze-idea = Les Geôliers gèlent les ennemis sur place, puis la Dame et les Tours les cueillent.
ready-mounted-hunt = Chasse à courre
ready-mounted-hunt-idea = Les Cavaliers débusquent les pièces, et le Chasseur les poursuit.
ready-citadel = Citadelle
ready-citadel-idea = Un Garde mure une aile, et un Médecin protège le Roi et la Dame.
ready-night-raid = Raid nocturne
ready-night-raid-idea = Les Fous ouvrent à un Assassin la voie vers les rangs serrés.
ready-dojo = Dojo
ready-dojo-idea = Quatre Ninjas frappent et s’éclipsent, couverts par des pièces à longue portée.
ready-wolf-pack = Meute
ready-wolf-pack-idea = Les Chasseurs suivent leur cible sans perdre un tour : l’ennemi ne s’échappe jamais.
ready-masquerade = Bal masqué
ready-masquerade-idea = Dès sa première capture, chaque Métamorphe peut tout devenir, même une Dame.
ready-fireworks = Feu d’artifice
ready-fireworks-idea = Un Bombardier sur chaque aile, et des Assassins pour finir le travail.
ready-plague = Peste
ready-plague-idea = Les Parasites avancent à couvert et retournent les meilleures pièces adverses.
ready-ceasefire = Cessez-le-feu
ready-ceasefire-idea = Les Pacificateurs désarment les défenseurs, et les Cavaliers prennent ce qu’ils défendaient.
ready-ogres = Ogres
ready-ogres-idea = Un Géant piétine une aile, pendant que les Cannibales dévorent le centre.
ready-royal-surgeon = Chirurgien royal
ready-royal-surgeon-idea = Un seul Médecin protège la Dame, raid après raid. Veillez sur lui.
