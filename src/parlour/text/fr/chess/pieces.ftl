### A piece's name has .the (le Fou), .of (du Fou), .a (un Fou), .plural, .lower, .gender (m or f)
### and .e, the ending that makes a participle agree with it. A custom piece is "la pièce « X »".
### A power has .the. A cause has .the and .its (son tir, sa morsure).
### An ability has .verb, an infinitive that its target follows, and .self, the same done to oneself.

## Standard pieces.

kind-king = Roi
    .the = le Roi
    .of = du Roi
    .a = un Roi
    .plural = Rois
    .lower = roi
    .gender = m
    .e = { "" }
kind-king-rule = Se déplace d’une case dans toutes les directions. Il n’y a pas de roque. Vous perdez s’il est maté ou détruit par une explosion.

kind-pawn = Pion
    .the = le Pion
    .of = du Pion
    .a = un Pion
    .plural = Pions
    .lower = pion
    .gender = m
    .e = { "" }
kind-pawn-rule = Avance d’une case, ou de deux depuis sa deuxième rangée, et capture en diagonale vers l’avant. Il n’y a pas de prise en passant. Devient une Dame sur la dernière rangée.

kind-knight = Cavalier
    .the = le Cavalier
    .of = du Cavalier
    .a = un Cavalier
    .plural = Cavaliers
    .lower = cavalier
    .gender = m
    .e = { "" }
kind-knight-rule = Saute de deux cases dans un sens et d’une dans l’autre, par-dessus tout obstacle.

kind-bishop = Fou
    .the = le Fou
    .of = du Fou
    .a = un Fou
    .plural = Fous
    .lower = fou
    .gender = m
    .e = { "" }
kind-bishop-rule = Glisse en diagonale, sans limite de distance.

kind-rook = Tour
    .the = la Tour
    .of = de la Tour
    .a = une Tour
    .plural = Tours
    .lower = tour
    .gender = f
    .e = e
kind-rook-rule = Glisse orthogonalement, sans limite de distance.

kind-queen = Dame
    .the = la Dame
    .of = de la Dame
    .a = une Dame
    .plural = Dames
    .lower = dame
    .gender = f
    .e = e
kind-queen-rule = Glisse dans toutes les directions, sans limite de distance.

## The Chaos pack.

kind-bomber = Bombardier
    .the = le Bombardier
    .of = du Bombardier
    .a = un Bombardier
    .plural = Bombardiers
    .lower = bombardier
    .gender = m
    .e = { "" }
kind-bomber-rule = Se déplace d’une case orthogonalement. Détruit, il explose et frappe tout dans le carré de 3×3 qui l’entoure : son attaquant, ses alliés et même les Rois. Devient un Kamikaze sur la dernière rangée.
kind-bomber-zone = explosion
kind-bomber-caution = Le Bombardier en { $square } est à côté de votre Roi : s’il est capturé, l’explosion vous fera perdre la partie.
cause-blast = explosion
    .the = l’explosion
    .its = son explosion

kind-giant = Géant
    .the = le Géant
    .of = du Géant
    .a = un Géant
    .plural = Géants
    .lower = géant
    .gender = m
    .e = { "" }
kind-giant-rule = Occupe 2×2 cases. Se déplace d’une case orthogonalement, en capturant toutes les pièces sur lesquelles il marche. Il peut aussi charger de deux cases, s’il capture ainsi au moins deux pièces. On le capture sur n’importe laquelle de ses cases.
kind-giant-zone = charge

kind-cannibal = Cannibale
    .the = le Cannibale
    .of = du Cannibale
    .a = un Cannibale
    .plural = Cannibales
    .lower = cannibale
    .gender = m
    .e = { "" }
kind-cannibal-rule = Se déplace d’une case dans toutes les directions, ou mange, sans bouger, une pièce adjacente, amie ou ennemie, mais jamais un Roi. Après trois repas, il saute aussi comme un Cavalier.
kind-cannibal-zone = mange
counter-lunches = repas : { $count }
counter-lunches-label = Repas pris
ability-eat = Manger
    .verb = manger
    .self = se manger lui-même
story-fed = { story-subject } a pris trois repas et peut désormais sauter comme un Cavalier.
cause-bite = morsure
    .the = la morsure
    .its = sa morsure

kind-jester = Bouffon
    .the = le Bouffon
    .of = du Bouffon
    .a = un Bouffon
    .plural = Bouffons
    .lower = bouffon
    .gender = m
    .e = { "" }
kind-jester-rule = Se déplace d’une case dans toutes les directions. A une seconde vie : il survit à sa première capture et terrasse son attaquant. Une explosion lui ôte aussi cette vie, mais sans qu’il se venge.

kind-kamikaze = Kamikaze
    .the = le Kamikaze
    .of = du Kamikaze
    .a = un Kamikaze
    .plural = Kamikazes
    .lower = kamikaze
    .gender = m
    .e = { "" }
kind-kamikaze-rule = Se déplace d’une case dans toutes les directions. Détruit, il explose et ne frappe que ses ennemis dans le carré de 3×3 qui l’entoure, y compris son attaquant et le Roi adverse. Il n’explose pas en capturant.
kind-kamikaze-zone = explosion

## The Peaceful pack.

kind-medic = Médecin
    .the = le Médecin
    .of = du Médecin
    .a = un Médecin
    .plural = Médecins
    .lower = médecin
    .gender = m
    .e = { "" }
kind-medic-rule = Se déplace d’une case orthogonalement. Au début du tour de son camp, il donne un bouclier, qui pare une frappe, à chaque allié orthogonalement adjacent, sauf aux Médecins et aux Gardes.
kind-medic-zone = protège
story-shielded = { story-subject } est protégé{ $kind_e } par { story-other }.

kind-ninja = Ninja
    .the = le Ninja
    .of = du Ninja
    .a = un Ninja
    .plural = Ninjas
    .lower = ninja
    .gender = m
    .e = { "" }
kind-ninja-rule = Se déplace d’une case orthogonalement. Après une capture, il peut aussitôt glisser d’une ou deux cases orthogonalement et capturer de nouveau. Il ne peut alors plus enchaîner pendant ses deux tours suivants.
kind-ninja-zone = enchaînement

kind-parasite = Parasite
    .the = le Parasite
    .of = du Parasite
    .a = un Parasite
    .plural = Parasites
    .lower = parasite
    .gender = m
    .e = { "" }
kind-parasite-rule = Se déplace d’une case orthogonalement, ou infecte un ennemi adjacent (sauf un Roi ou un Super), qui change de camp pour de bon. Si une pièce infectée est détruite, son Parasite meurt aussi.
kind-parasite-zone = infecte
ability-infect = Infecter
    .verb = infecter
    .self = s’infecter lui-même
ability-infect-story = { story-subject } infecte { story-other }.
story-converted = { story-subject } sert désormais { story-other }.

kind-peacekeeper = Pacificateur
    .the = le Pacificateur
    .of = du Pacificateur
    .a = un Pacificateur
    .plural = Pacificateurs
    .lower = pacificateur
    .gender = m
    .e = { "" }
kind-peacekeeper-rule = Se déplace d’une case orthogonalement et ne capture jamais. Les ennemis adjacents sont pacifiés : ils ne peuvent ni capturer, ni manger, ni tirer, ni infecter, ni étourdir, ni faire échec.
kind-peacekeeper-zone = pacifie

## The Trickery pack.

kind-witch = Sorcière
    .the = la Sorcière
    .of = de la Sorcière
    .a = une Sorcière
    .plural = Sorcières
    .lower = sorcière
    .gender = f
    .e = e
kind-witch-rule = Se déplace d’une case orthogonalement. Tous les trois tours, elle peut lâcher un Rat sur une case adjacente libre. Une seule par camp.
kind-witch-zone = lâche un Rat
ability-spawn-rat = Lâcher un Rat
kind-witch-too-far = { CAP($user_the) } n’atteint que les cases adjacentes.
kind-witch-square-taken = { CAP($user_the) } a besoin d’une case libre, mais { $other_the } est en { $square }.
story-spawned = { story-mover } surgit en { $square }.

kind-assassin = Assassin
    .the = l’Assassin
    .of = de l’Assassin
    .a = un Assassin
    .plural = Assassins
    .lower = assassin
    .gender = m
    .e = { "" }
kind-assassin-rule = Se déplace d’une case dans toutes les directions. Quand il capture, il frappe aussi les ennemis sur les trois cases devant sa case d’arrivée, mais jamais un Roi.
cause-cone = balayage
    .the = le balayage
    .its = son balayage

kind-prankster = Farceur
    .the = le Farceur
    .of = du Farceur
    .a = un Farceur
    .plural = Farceurs
    .lower = farceur
    .gender = m
    .e = { "" }
kind-prankster-rule = Se déplace et capture comme la dernière pièce jouée par l’adversaire, et comme un Roi tant qu’il n’y en a pas. Il ne copie ni capacité, ni tir, ni promotion.

kind-taser = Taser
    .the = le Taser
    .of = du Taser
    .a = un Taser
    .plural = Tasers
    .lower = taser
    .gender = m
    .e = { "" }
kind-taser-rule = Se déplace d’une case orthogonalement et ne capture jamais. Peut étourdir pour deux tours l’ennemi situé juste devant lui, même un Roi.
kind-taser-zone = étourdit
ability-stun = Étourdir
    .verb = étourdir
    .self = s’étourdir lui-même
ability-stun-story = { story-subject } électrise { story-other }.
kind-taser-not-ahead = { CAP($user_the) } ne peut étourdir que la pièce située juste devant.
kind-taser-already-stunned = { CAP($target_the) } est déjà étourdi{ $target_e }.
story-stunned = { story-subject } est étourdi{ $kind_e } pour deux tours.

kind-hunter = Chasseur
    .the = le Chasseur
    .of = du Chasseur
    .a = un Chasseur
    .plural = Chasseurs
    .lower = chasseur
    .gender = m
    .e = { "" }
kind-hunter-rule = Se déplace d’une case dans toutes les directions. Prend pour cible un ennemi adjacent autre que le Roi, et le suit d’un pas gratuit quand il s’éloigne.
kind-hunter-zone = prend pour cible
story-chased = { story-mover } poursuit sa cible de { $origin } en { $square }.
story-locked-on = { story-subject } prend pour cible { story-other }.
story-lost-target = { story-subject } perd sa cible.

kind-rat = Rat
    .the = le Rat
    .of = du Rat
    .a = un Rat
    .plural = Rats
    .lower = rat
    .gender = m
    .e = { "" }
kind-rat-rule = Lâché par une Sorcière, il ne se déplace qu’automatiquement. Après chaque tour de son camp, il avance d’une case et capture l’ennemi qui s’y trouve. Il fait échec au Roi situé juste devant lui.
kind-rat-zone = avance
story-marched = { story-mover } trottine de { $origin } en { $square }.

## The Sneaky pack.

kind-shapeshifter = Métamorphe
    .the = le Métamorphe
    .of = du Métamorphe
    .a = un Métamorphe
    .plural = Métamorphes
    .lower = métamorphe
    .gender = m
    .e = { "" }
kind-shapeshifter-rule = Se déplace d’abord comme un Roi. Après chaque capture, il prend la forme d’une pièce au hasard (sauf Roi ou Géant), avec ses déplacements et ses capacités.
story-disguised = { story-subject } prend la forme d’{ $form_a }.

kind-guard = Garde
    .the = le Garde
    .of = du Garde
    .a = un Garde
    .plural = Gardes
    .lower = garde
    .gender = m
    .e = { "" }
kind-guard-rule = Se déplace d’une case orthogonalement. Les cases à sa gauche et à sa droite sont des murs : aucune autre pièce ne peut y entrer, les traverser ni y capturer. Un mur n’abrite jamais un Roi ni un Garde.
kind-guard-zone = murs

kind-imitater = Sosie
    .the = le Sosie
    .of = du Sosie
    .a = un Sosie
    .plural = Sosies
    .lower = sosie
    .gender = m
    .e = { "" }
kind-imitater-rule = Se déplace comme un Roi, mais n’en est pas un : il n’est jamais en échec et peut être capturé. Il ne se place que sur la première rangée.

kind-chainer = Geôlier
    .the = le Geôlier
    .of = du Geôlier
    .a = un Geôlier
    .plural = Geôliers
    .lower = geôlier
    .gender = m
    .e = { "" }
kind-chainer-rule = Se déplace d’une case dans toutes les directions. Toute pièce adjacente, quel que soit son camp, est gelée : elle ne peut ni agir ni faire échec.
kind-chainer-zone = gèle
kind-chainer-caution = Jusqu’à son départ, { $kind_the } en { $square } gèle votre propre camp : { $friends_and }.

## The Mutant pack.

kind-mutant = Mutant
    .the = le Mutant
    .of = du Mutant
    .a = un Mutant
    .plural = Mutants
    .lower = mutant
    .gender = m
    .e = { "" }
kind-mutant-rule = Se déplace d’une case dans toutes les directions. À chaque capture, il ajoute les déplacements de sa victime aux siens.
story-absorbed = { story-subject } apprend à se déplacer comme { story-other }.

kind-checker = Jeton
    .the = le Jeton
    .of = du Jeton
    .a = un Jeton
    .plural = Jetons
    .lower = jeton
    .gender = m
    .e = { "" }
kind-checker-rule = Avance d’une case en diagonale. Capture comme aux dames, en sautant une pièce en diagonale vers l’avant si la case suivante est libre, et peut enchaîner les sauts. Couronné sur la dernière rangée, il peut aussi reculer.
story-crowned = { story-subject } est couronné{ $kind_e }.

kind-smasher = Cogneur
    .the = le Cogneur
    .of = du Cogneur
    .a = un Cogneur
    .plural = Cogneurs
    .lower = cogneur
    .gender = m
    .e = { "" }
kind-smasher-rule = Glisse orthogonalement, de trois cases au plus. Quand il capture, il frappe aussi l’ennemi situé juste derrière sa victime, mais jamais un Roi.
cause-follow-through = onde de choc
    .the = l’onde de choc
    .its = son onde de choc

kind-scientist = Savant
    .the = le Savant
    .of = du Savant
    .a = un Savant
    .plural = Savants
    .lower = savant
    .gender = m
    .e = { "" }
kind-scientist-rule = Se déplace d’une case dans toutes les directions. Tous les quatre tours, il peut changer un Pion allié adjacent en Mutant.
kind-scientist-zone = fait muter
ability-mutate = Mutation
    .verb = faire muter
    .self = se faire muter lui-même
ability-mutate-story = { story-subject } tente une expérience sur { story-other }.

kind-slime = Blob
    .the = le Blob
    .of = du Blob
    .a = un Blob
    .plural = Blobs
    .lower = blob
    .gender = m
    .e = { "" }
kind-slime-rule = Se déplace d’une case dans toutes les directions. La pièce qui le capture est étourdie pour ses deux prochains tours, sauf si c’est un Roi.

## The Variant pack.

kind-archbishop = Archevêque
    .the = l’Archevêque
    .of = de l’Archevêque
    .a = un Archevêque
    .plural = Archevêques
    .lower = archevêque
    .gender = m
    .e = { "" }
kind-archbishop-rule = Glisse comme un Fou ou saute comme un Cavalier.

kind-knighted-pawn = Pion adoubé
    .the = le Pion adoubé
    .of = du Pion adoubé
    .a = un Pion adoubé
    .plural = Pions adoubés
    .lower = pion adoubé
    .gender = m
    .e = { "" }
kind-knighted-pawn-rule = Un Pion qui peut aussi sauter d’une rangée en avant et de deux colonnes de côté, pour se déplacer ou capturer. Devient une Dame sur la dernière rangée.

kind-giraffe = Girafe
    .the = la Girafe
    .of = de la Girafe
    .a = une Girafe
    .plural = Girafes
    .lower = girafe
    .gender = f
    .e = e
kind-giraffe-rule = Saute de quatre cases dans un sens et d’une dans l’autre, par-dessus tout obstacle.

## Neutrals.

kind-bear = Ours
    .the = l’Ours
    .of = de l’Ours
    .a = un Ours
    .plural = Ours
    .lower = ours
    .gender = m
    .e = { "" }
kind-bear-rule = Erre d’une case au hasard après chaque tour, sans jamais provoquer ni parer un échec. Il ne capture rien, et les deux camps peuvent le capturer.
kind-bear-zone = erre
story-wandered = { story-mover } flâne de { $origin } en { $square }.

kind-trader = Marchand
    .the = le Marchand
    .of = du Marchand
    .a = un Marchand
    .plural = Marchands
    .lower = marchand
    .gender = m
    .e = { "" }
kind-trader-rule = Jouez une pièce sur sa case pour la vendre à son prix, plus un crédit de Boutique. Il n’achète ni Rois, ni Supers, ni Géants. Il bloque les lignes, et rien ne peut l’atteindre.

## The Super, and its powers.

kind-super = Super
    .the = le Super
    .of = du Super
    .a = un Super
    .plural = Supers
    .lower = super
    .gender = m
    .e = { "" }

power-pawn-promoter = Promoteur
    .the = le Promoteur
power-pawn-promoter-rule = Se déplace comme un Roi. Tous les 6 tours, il peut changer un Pion de son camp en Dame.
ability-promote = Promouvoir
    .verb = promouvoir
    .self = se promouvoir lui-même
ability-promote-story = { story-subject } anoblit { story-other }.

kind-blaster = Détonateur
    .the = le Détonateur
    .of = du Détonateur
    .a = un Détonateur
    .plural = Détonateurs
    .lower = détonateur
    .gender = m
    .e = { "" }
power-blaster = Détonateur
    .the = le Détonateur
power-blaster-rule = Se déplace comme un Roi. Un tour sur deux, après le coup de son camp, il se déclenche tout seul et frappe tout sur les huit cases qui l’entourent, alliés et Rois compris.
power-blaster-zone = explosion
power-blaster-caution = Le Détonateur en { $square } fera sauter { $friends_count } de vos propres pièces à votre deuxième tour, si rien ne bouge.

power-transmuter = Alchimiste
    .the = l’Alchimiste
power-transmuter-rule = Se déplace comme un Roi. Tous les 9 tours, il peut changer une pièce de n’importe quel camp en une autre, au hasard. Ni la cible ni le résultat ne peuvent être un Roi, une Dame ou un Super.
ability-transmute = Transmuter
    .verb = transmuter
    .self = se transmuter lui-même
ability-transmute-story = { story-subject } transmute { story-other }.

kind-wizard = Magicien
    .the = le Magicien
    .of = du Magicien
    .a = un Magicien
    .plural = Magiciens
    .lower = magicien
    .gender = m
    .e = { "" }
power-wizard-swap = Passe-passe
    .the = le Passe-passe
power-wizard-swap-rule = Ne se déplace pas et ne fait pas échec. Tous les 5 tours, il peut permuter avec n’importe quelle pièce, sauf un Roi, un Géant, un Super ou un Marchand.
ability-swap = Permuter
    .verb = permuter avec
    .self = permuter avec lui-même
ability-swap-story = { story-subject } permute avec { story-other }.
power-wizard-swap-immune = { CAP($user_the) } ne peut pas permuter avec { $target_the }.
story-whisked = { story-mover } est téléporté{ $kind_e } de { $origin } en { $square }.

power-shield-totem = Totem gardien
    .the = le Totem gardien
power-shield-totem-rule = Se déplace comme un Roi. Tous les 3 tours, il peut donner un bouclier, qui pare une frappe, à une pièce de son camp autre qu’un Roi, un Géant ou un Super.
ability-shield = Protéger
    .verb = protéger
    .self = se protéger lui-même
ability-shield-story = { story-subject } protège { story-other }.
power-shield-totem-shielded = { CAP($target_the) } a déjà un bouclier.

power-gravity-well = Vortex
    .the = le Vortex
power-gravity-well-rule = Se déplace comme un Roi. Tous les 5 tours, il peut ouvrir un vortex sur n’importe quelle case : les pièces à deux cases ou moins s’en rapprochent d’un pas, si la place est libre. Les Géants, les Marchands et les pièces qui se heurteraient ne bougent pas.
ability-gravity-well = Vortex
ability-gravity-well-story = { story-subject } ouvre un vortex en { $target }.
power-gravity-well-idle = Un vortex en { $square } ne déplacerait aucune pièce.
story-pulled = { story-mover } est attiré{ $kind_e } de { $origin } en { $square }.

power-curse-dealer = Jeteur de sorts
    .the = le Jeteur de sorts
power-curse-dealer-rule = Se déplace comme un Roi. Tous les 4 tours, il peut maudire un ennemi autre qu’un Cavalier : à son prochain tour, cette pièce ne se déplace, ne capture et ne fait échec qu’à une case de distance.
ability-curse = Maudire
    .verb = maudire
    .self = se maudire lui-même
ability-curse-story = { story-subject } maudit { story-other }.

## A custom piece. Its rule is those of these sentences that fit its design.

kind-custom = { $name }
    .the = la pièce « { $name } »
    .of = de la pièce « { $name } »
    .a = une pièce « { $name } »
    .plural = pièces « { $name } »
    .lower = pièce « { $name } »
    .gender = f
    .e = e
kind-custom-moves =
    { $ways ->
        [1] Se déplace d’une case dans une seule direction.
        [one] Se déplace d’une case dans { $ways } direction.
       *[other] Se déplace d’une case dans { $ways } directions.
    }
kind-custom-attacks =
    { $ways ->
        [1] Capture dans une seule direction.
        [one] Capture dans { $ways } direction.
       *[other] Capture dans { $ways } directions.
    }
kind-custom-shots = Peut tirer, sans bouger, sur la première pièce d’une ligne d’attaque.
kind-custom-knight-jumps = Saute comme un Cavalier.
kind-custom-chain = Rejoue après chaque capture, jusqu’à trois fois de plus.
kind-custom-aura = Gèle toutes les pièces adjacentes.
kind-custom-promotion = Devient une Dame sur la dernière rangée.
kind-custom-revenge = Survit à sa première capture et terrasse son attaquant.
kind-custom-zone = tire
ability-shoot = Tirer
    .verb = tirer sur
    .self = se tirer dessus
kind-custom-own-side = { CAP($user_the) } ne peut pas tirer sur son propre camp.
kind-custom-out-of-line = { CAP($target_the) } n’est sur aucune ligne d’attaque { $user_of }.
cause-shot = tir
    .the = le tir
    .its = son tir

design-needs-name = Il faut un nom à votre pièce.
design-needs-emoji = Il faut un émoji à votre pièce.
design-needs-move = Il faut à votre pièce au moins une façon de se déplacer ou de capturer.
design-too-long =
    { $part ->
        [emoji] L’émoji ne peut pas dépasser { $limit } caractères.
       *[name] Le nom ne peut pas dépasser { $limit } caractères.
    }
design-has-controls =
    { $part ->
        [emoji] L’émoji ne peut contenir ni saut de ligne ni caractère de contrôle.
       *[name] Le nom ne peut contenir ni saut de ligne ni caractère de contrôle.
    }
design-cost-out-of-range = Le prix doit être compris entre { $least } et { $most } points.

## Why the $user can't use its $ability on a $target.

target-missing = { CAP($user_the) } ne peut pas { $ability_verb } une case vide ({ $square }).
target-itself = { CAP($user_the) } ne peut pas { $ability_self }.
target-untouchable = Ni les capacités ni les pouvoirs n’agissent sur { $target_a }.
target-immune = { CAP($user_the) } ne peut pas { $ability_verb } { $target_the }.
target-too-far = { CAP($user_the) } peut seulement { $ability_verb } une pièce adjacente.
target-not-friend = { CAP($user_the) } peut seulement { $ability_verb } une pièce de son camp.
target-not-enemy = { CAP($user_the) } peut seulement { $ability_verb } un ennemi.
target-not-pawn = { CAP($user_the) } peut seulement { $ability_verb } un simple Pion, pas { $target_the }.
in-the-way = { CAP($other_the) } en { $square } fait obstacle.
