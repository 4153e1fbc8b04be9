## The Ladder's stages

ladder-stage-1 = La Cave
ladder-stage-2 = La Foire
ladder-stage-3 = Le Marais
ladder-stage-4 = Le Donjon

## What earns an opponent's third star

condition-within = { $turns ->
    [one] Gagnez dès votre premier tour
   *[other] Gagnez en { $turns } tours au plus
}
condition-spend = { $points ->
    [one] Gagnez avec une armée à { $points } point au plus
   *[other] Gagnez avec une armée à { $points } points au plus
}
condition-without = Gagnez sans recruter { $kinds_the_or }
condition-field = { $count ->
    [one] Gagnez avec { $kind_a } parmi vos recrues
   *[other] Gagnez avec au moins { $count } { $kind_plural } parmi vos recrues
}
condition-keep = { $kind_gender ->
    [f] Recrutez { $kind_a } et gagnez sans la perdre
   *[m] Recrutez { $kind_a } et gagnez sans le perdre
}
condition-lose = { $pieces ->
    [0] Gagnez sans perdre de pièce
    [one] Gagnez en perdant au plus une de vos pièces de départ
   *[other] Gagnez en perdant au plus { $pieces } de vos pièces de départ
}
condition-destroy = Gagnez en détruisant le Roi dans une explosion

## The Cellar

# No opponent's name has an article, so each fits anywhere in a sentence.
opponent-old-fuse = Père Lamèche
opponent-old-fuse-line = Attention aux tonneaux, mon chou. Je ne sais plus lesquels j’ai allumés.
opponent-old-fuse-beaten = Ah. C’est donc là que je l’avais laissé, celui-là.
opponent-old-fuse-advice = L’explosion d’un Bombardier détruit la pièce qui le capture : prenez-le avec un Pion, ou quand il est à côté de son propre Roi.

opponent-doormouse = Loir du Couloir
opponent-doormouse-line = Vous n’êtes pas sur la liste. Personne n’y est. J’ai mangé la liste.
opponent-doormouse-beaten = Bon, allez, entrez. Essuyez vos pieds.
opponent-doormouse-advice = Les Ninjas et les Gardes ne capturent que sur les rangées et les colonnes : attaquez-les en diagonale, avec des Fous et une Dame.

opponent-rat-mother = Maman Ratiche
opponent-rat-mother-line = Asseyez-vous, mon trésor. Les petits n’ont pas encore dîné.
opponent-rat-mother-beaten = Venez, les petits. Ce dîner-là mord.
opponent-rat-mother-advice = Un Cannibale mange ses voisins : attaquez-le de loin. Les Rats cessent d’arriver dès que vous prenez la Sorcière.

opponent-sir-highneck = Sire de Hautcol
opponent-sir-highneck-line = Y a-t-il quelqu’un en bas ? Parlez plus fort, je vous prie.
opponent-sir-highneck-beaten = Je tombe de très, très haut.
opponent-sir-highneck-advice = Une Girafe saute de quatre cases dans un sens et d’une dans l’autre, par-dessus tout obstacle. Défendez vos pièces chères et attaquez-la de près, là où elle ne peut pas riposter.

opponent-constable-static = Agent Châtaigne
opponent-constable-static-line = Vous ne bougerez pas d’ici. Ce n’est pas un ordre, je vous mets juste au courant.
opponent-constable-static-beaten = Ça ira pour cette fois. Circulez.
opponent-constable-static-advice = Les Tasers et les Pacificateurs ne capturent jamais. Évitez la case devant un Taser, et prenez un Pacificateur à deux cases de distance ou plus.

## The Fairground

opponent-mayor-honeypaw = Maire Pattemiel
opponent-mayor-honeypaw-line = Bienvenue à la foire ! Tout est à vendre, et presque tout colle.
opponent-mayor-honeypaw-beaten = J’exige qu’on recompte les voix. Après ma sieste.
opponent-mayor-honeypaw-advice = La pièce qui capture un Blob est étourdie pour deux tours : n’en prenez un que là où rien ne peut reprendre.

opponent-clockwork-drummer = Tambour Tic-Tac
opponent-clockwork-drummer-line = Une, deux, une, deux ! Chacun de mes soldats a une couronne dans sa giberne.
opponent-clockwork-drummer-beaten = Quelqu’un pourrait me remonter ? Le moral aussi.
opponent-clockwork-drummer-advice = Recrutez quelques Pions, car votre Super peut en changer un en Dame tous les six tours. Traquez l’autre Super avant qu’il n’en fasse autant.

opponent-madame-mirror = Madame Miroir
opponent-madame-mirror-line = Quel coup ravissant. Je vais prendre le même.
opponent-madame-mirror-beaten = Cela vous fera sept ans de malheur.
opponent-madame-mirror-advice = Un Farceur se déplace comme la dernière pièce que vous avez jouée. Avant de jouer une Dame, regardez ce que chaque Farceur pourrait prendre en l’imitant.

opponent-professor-fizz = Professeur Pschitt
opponent-professor-fizz-line = Ne bougez pas. Vous allez peut-être sentir une légère troisième jambe.
opponent-professor-fizz-beaten = Fascinant ! Disons que c’était le groupe témoin.
opponent-professor-fizz-advice = Prenez vite le Savant, avant que les Pions ne deviennent des Mutants. Un Mutant gagne les déplacements de ce qu’il capture : tenez votre Dame à l’écart.

opponent-captain-cinder = Capitaine Tison
opponent-captain-cinder-line = Approchez pour le bouquet final ! Vous êtes pile dessus.
opponent-captain-cinder-beaten = Et voilà pourquoi, les amis, on reste derrière la barrière.
opponent-captain-cinder-advice = Votre Détonateur frappe aussi vos pièces : laissez d2, e2 et f2 vides, ou déplacez-le tout de suite. Prenez le Kamikaze tant qu’il est loin de votre Roi.

## The Marsh

opponent-the-itch = Gratouille
opponent-the-itch-line = Ce qui est à vous est à nous. Approchez encore un peu.
opponent-the-itch-beaten = Nous reviendrons. Pile entre les omoplates.
opponent-the-itch-advice = Un Parasite n’infecte qu’une pièce voisine, et ne capture que sur les rangées et les colonnes. Les Fous et les Cavaliers peuvent l’attaquer hors de sa portée.

opponent-granny-hex = Mamie Maléfice
opponent-granny-hex-line = Je vous ai tricoté un petit quelque chose. C’est une malédiction.
opponent-granny-hex-beaten = Flûte. J’ai dû sauter une maille.
opponent-granny-hex-advice = Pendant un tour, une pièce maudite n’a qu’une case de portée : elle ne défend plus de loin. On ne peut pas maudire un Cavalier.

opponent-lord-tumble = Baron Culbute
opponent-lord-tumble-line = Allez-y, frappez-moi. C’est plus drôle la première fois.
opponent-lord-tumble-beaten = Je n’ai pas compris la chute.
opponent-lord-tumble-advice = Un Bouffon survit à sa première capture et détruit son attaquant. Sacrifiez un Pion contre cette vie, puis prenez-le avec n’importe quoi.

opponent-the-undertow = Lame-de-Fond
opponent-the-undertow-line = Inutile de venir à moi. Tout finit par y venir.
opponent-the-undertow-beaten = La mer se retire. Pour l’instant.
opponent-the-undertow-advice = Un Cogneur frappe aussi la pièce derrière celle qu’il capture : n’en alignez pas deux devant lui. Attaquez-le en diagonale, là où il ne peut pas riposter.

opponent-matron-tortoise = Sœur Tortue
opponent-matron-tortoise-line = Personne ne se fait mal dans mon service. Sauf les visiteurs.
opponent-matron-tortoise-beaten = Bien. Je me prescris un long repos.
opponent-matron-tortoise-advice = Brisez un bouclier avec une pièce bon marché, et prenez le Médecin, qui ne se protège jamais lui-même. Aucun bouclier n’arrête l’infection d’un Parasite.

## The Tower

opponent-warden-frost = Gardien Frimas
opponent-warden-frost-line = Mes pensionnaires ne se plaignent jamais, et ne partent jamais non plus.
opponent-warden-frost-beaten = Qu’est-ce qui goutte ? C’est moi ?
opponent-warden-frost-advice = Le Geôlier gèle tous ses voisins, même ceux de son camp. Recrutez des pièces qui frappent de loin, et tenez-le à l’écart de votre Roi.

opponent-toll-troll = Troll du Péage
opponent-toll-troll-line = L’escalier est en supplément. Je me suis déjà servi.
opponent-toll-troll-beaten = Gardez la monnaie.
opponent-toll-troll-advice = Vous avez moins de points : achetez des pièces bon marché qui se battent bien, comme les Fous. Un Géant se capture sur n’importe laquelle de ses quatre cases.

opponent-velvet-moth = Aile-de-Velours
opponent-velvet-moth-line = Laissez donc une lumière allumée pour moi.
opponent-velvet-moth-beaten = J’ai fini par me brûler les ailes.
opponent-velvet-moth-advice = En capturant, un Assassin frappe aussi les trois cases devant sa case d’arrivée. Ne le laissez pas approcher d’un groupe, et prenez-le de loin.

opponent-abbot-gallop = Dom Galop
opponent-abbot-gallop-line = Mes sermons sont brefs. Ils arrivent à bride abattue.
opponent-abbot-gallop-beaten = Désarçonné, et devant toute la chorale.
opponent-abbot-gallop-advice = Un Archevêque se déplace comme un Fou ou un Cavalier : gare aux fourchettes. Laissez une issue à votre Roi, et chassez l’Archevêque avec des pièces moins chères.

opponent-hollow-crown = Couronne Creuse
opponent-hollow-crown-line = Ils sont dix-neuf à m’avoir parlé de vous. Rien de bien inquiétant.
opponent-hollow-crown-beaten = Prenez-la donc. Elle a toujours été un peu lourde.
opponent-hollow-crown-advice = Les Fous de la Couronne visent vos rangées de départ dès le premier tour. Défendez chacune de vos recrues, et abritez les plus chères derrière les autres.
