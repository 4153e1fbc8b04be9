## The first lesson: one little game, in which each step starts where the last left off.

lesson-first-1 = Recrutez d’abord votre armée. Placez un Bombardier, une Tour et une Dame sur les deux rangées du bas, puis appuyez sur Valider.
lesson-first-1-done = Voilà votre armée. Dans une vraie partie, vous avez 43 points à dépenser pour les pièces de votre choix.
lesson-first-2 = Quelques tours plus tard, votre Bombardier a fait du chemin. Avancez-le d’une case, en c6.
lesson-first-2-retry = Choisissez le Bombardier en c5, puis la case juste au-dessus, c6.
lesson-first-2-done = Votre Bombardier est maintenant à côté de trois des meilleures pièces noires.
lesson-first-3 = Un Bombardier capturé explose. Avancez votre Tour tout droit pour prendre le Bombardier noir, et admirez.
lesson-first-3-retry = Jouez la Tour de d1 en d5, où se trouve le Bombardier noir.
lesson-first-3-done = L’explosion vous a coûté la Tour, mais elle a fait sauter votre Bombardier, qui a détruit les trois meilleures pièces noires.
lesson-first-4 = Pour gagner, attaquez le Roi sans lui laisser d’issue. Avancez votre Dame tout droit jusqu’à la dernière rangée.
lesson-first-4-retry = Jouez la Dame de e2 en e8, d’où elle attaque le Roi sur sa rangée.
lesson-first-4-done = Échec et mat ! Le Roi est attaqué, et ses propres Pions lui barrent la route.

## The Chaos pack.

lesson-bomber-1 = Détruit, un Bombardier souffle les cases voisines, et les explosions se propagent. Faites sauter le Roi noir en un tour.
lesson-bomber-1-retry = Capturez le Bombardier noir avec votre Pion : chaque explosion déclenche la suivante.
lesson-bomber-1-done = La troisième explosion a atteint le Roi, et détruire un Roi fait gagner aussitôt.
lesson-bomber-2 = Un Bombardier fait un pas en avant, en arrière ou de côté. Nul n’ose le capturer près de son propre Roi. Matez avec lui.
lesson-bomber-2-retry = Placez le Bombardier juste devant le Roi, où il fait échec.
lesson-bomber-2-done = Les Noirs ne peuvent pas capturer le Bombardier, car l’explosion détruirait leur Roi.
lesson-bomber-3 = L’explosion d’un Bombardier détruit aussi son attaquant. Capturez le Bombardier noir et gardez votre Dame.
lesson-bomber-3-retry = L’attaquant meurt dans l’explosion : envoyez votre pièce la moins chère.
lesson-bomber-3-done = Le Bombardier n’a coûté qu’un Pion, et l’explosion a emporté la Tour noire en prime.

lesson-giant-1 = Un Géant avance d’une case, ou charge de deux s’il capture ainsi au moins deux pièces. Capturez les quatre d’un coup.
lesson-giant-1-retry = Un pas n’atteint que les deux plus proches : chargez de deux cases en avant.
lesson-giant-1-done = Le Géant capture tout ce qu’il écrase.
lesson-giant-2 = Un Géant fait échec sur les deux cases où son pas le mènerait. Matez avec le vôtre.
lesson-giant-2-retry = Avancez le Géant contre le Roi, là où votre Tour le défend.
lesson-giant-2-done = À lui seul, le Géant contrôlait la case du Roi et sa case de fuite.
lesson-giant-3 = Un Géant se capture sur n’importe laquelle de ses quatre cases. Capturez le Géant noir sans perdre de pièce.
lesson-giant-3-retry = Le Pion noir défend d5 : visez une autre case du Géant.
lesson-giant-3-done = Un Géant meurt tout entier, et quatre cases sont difficiles à défendre.

lesson-cannibal-1 = Un Cannibale peut manger un voisin sans bouger. Prenez la Tour défendue et gardez votre Cannibale.
lesson-cannibal-1-retry = Les Pions noirs défendent la case de la Tour : utilisez Manger et restez sur place.
lesson-cannibal-1-done = Et d’un repas ! Au bout de trois, un Cannibale saute aussi comme un Cavalier.
lesson-cannibal-2 = Un Cannibale mange aussi ses amis, et un Bombardier mangé explose. Détruisez le Roi noir en un tour.
lesson-cannibal-2-retry = Votre Bombardier est à côté du Roi : faites-le manger par le Cannibale.
lesson-cannibal-2-done = Avec un Cannibale, vous choisissez quand votre Bombardier explose.
lesson-cannibal-3 = Un Cannibale n’atteint que ses voisins. Attaquez-le en faisant échec avec votre Cavalier, et capturez-le en deux tours.
lesson-cannibal-3-retry = Trouvez le saut qui fait échec tout en attaquant le Cannibale.
lesson-cannibal-3-done = Avant son troisième repas, un Cannibale ne peut rien toucher à deux cases de lui.

lesson-jester-1 = Un Bouffon survit à une capture et terrasse son attaquant : la Dame en a fait les frais. Prenez maintenant la Tour.
lesson-jester-1-retry = Le Bouffon fait un pas dans toutes les directions, et la Tour est à côté de lui.
lesson-jester-1-done = Les Noirs ont perdu une Dame et une Tour, mais votre Bouffon n’a plus sa seconde vie.
lesson-jester-2 = Une capture n’élimine pas un Bouffon qui a encore sa seconde vie. Approchez-vous du Roi et matez.
lesson-jester-2-retry = Allez sur la case d’où le Bouffon attaque le Roi et toutes ses cases de fuite.
lesson-jester-2-done = Quatre pièces attaquent le Bouffon, et il survivrait à n’importe laquelle.
lesson-jester-3 = Le Bouffon noir ne terrasse que son premier attaquant. Détruisez-le en deux tours et gardez votre Tour.
lesson-jester-3-retry = Sacrifiez d’abord le Pion contre la seconde vie, puis capturez avec la Tour.
lesson-jester-3-done = La seconde vie ne vous a coûté qu’un Pion.

lesson-kamikaze-1 = L’explosion d’un Kamikaze ne frappe que ses ennemis. Mangez le vôtre avec le Cannibale pour détruire Dame, Tour et Cavalier.
lesson-kamikaze-1-retry = Un Kamikaze n’explose pas quand il capture, mais il explose quand on le mange.
lesson-kamikaze-1-done = Votre Roi et votre Cannibale étaient dans l’explosion, et ils sont indemnes.
lesson-kamikaze-2 = Un Kamikaze fait un pas dans toutes les directions, et nul n’ose le capturer près de son propre Roi. Matez avec lui.
lesson-kamikaze-2-retry = Capturez le Pion en g7 : le Kamikaze sera à côté du Roi.
lesson-kamikaze-2-done = En capturant le Kamikaze, les Noirs feraient sauter leur propre Roi.
lesson-kamikaze-3 = Votre Dame mourrait dans l’explosion. Éloignez-la avec échec, puis capturez le Kamikaze : deux tours.
lesson-kamikaze-3-retry = Faites d’abord échec avec la Dame depuis une case sûre, puis capturez avec le Pion.
lesson-kamikaze-3-done = Videz les cases autour d’un Kamikaze, puis envoyez votre pièce la moins chère.

## The Peaceful pack.

lesson-medic-1 = Un Médecin protège d’une frappe les alliés sur ses quatre côtés. Capturez le Bombardier sans perdre de pièce.
lesson-medic-1-retry = Seule la Tour a un bouclier : elle seule peut survivre à l’explosion.
lesson-medic-1-done = Le bouclier a encaissé l’explosion, et la Dame et la Tour noires n’en avaient pas.
lesson-medic-2 = Les boucliers arrivent au début de votre tour. Placez votre Dame à côté du Médecin, puis matez en g7 : deux tours.
lesson-medic-2-retry = En c3, la Dame reçoit un bouclier et vise g7.
lesson-medic-2-done = Une capture ne ferait que briser le bouclier de la Dame : c’est donc mat.
lesson-medic-3 = Un Médecin remplace les boucliers brisés, mais n’en a jamais. Faites échec, et capturez le Médecin noir en deux tours.
lesson-medic-3-retry = Trouvez l’échec du Cavalier qui attaque aussi le Médecin.
lesson-medic-3-done = Sans Médecin, un bouclier brisé n’est pas remplacé.

lesson-ninja-1 = Après une capture, un Ninja peut glisser d’une ou deux cases et capturer encore. Prenez le Pion et la Dame.
lesson-ninja-1-retry = Capturez d’abord le Pion, puis enchaînez de côté sur la Dame.
lesson-ninja-1-done = Deux captures en un tour. Le Ninja ne peut plus enchaîner pendant deux tours.
lesson-ninja-2 = Un enchaînement sert aussi à fuir. Capturez la Tour défendue et gardez votre Ninja.
lesson-ninja-2-retry = Après la capture, glissez vers une case que les Noirs n’attaquent pas.
lesson-ninja-2-done = Le Ninja a filé avant que les Noirs ne puissent reprendre.
lesson-ninja-3 = Le Ninja noir compte capturer votre Pion, puis enchaîner sur une Tour. Sauvez les deux Tours.
lesson-ninja-3-retry = Déplacer une Tour laisse l’autre en prise : jouez le Pion que le Ninja doit capturer d’abord.
lesson-ninja-3-done = Sans première capture, un Ninja ne se déplace que d’une case.

lesson-parasite-1 = Un Parasite peut infecter un ennemi voisin, même à travers un bouclier, pour le rallier à vous. Infectez la Dame.
lesson-parasite-1-retry = Laissez le Parasite où il est, et utilisez Infecter sur la Dame.
lesson-parasite-1-done = Elle est à vous pour de bon, mais si elle est détruite, votre Parasite meurt aussi.
lesson-parasite-2 = Une pièce infectée fait échec aussitôt. Matez les Noirs avec l’une de leurs propres pièces.
lesson-parasite-2-retry = Infectez la pièce qui est sur la rangée du Roi.
lesson-parasite-2-done = Les Noirs sont matés par leur propre Tour.
lesson-parasite-3 = Un Parasite meurt avec toute pièce qu’il a infectée. Détruisez le Parasite noir en un tour.
lesson-parasite-3-retry = Le Parasite est hors d’atteinte : capturez la pièce qu’il vient d’infecter.
lesson-parasite-3-done = La pièce infectée a emporté son Parasite avec elle.

lesson-peacekeeper-1 = Les ennemis voisins d’un Pacificateur ne peuvent ni capturer ni faire échec. Parez l’échec et gardez votre Dame.
lesson-peacekeeper-1-retry = Si le Roi bouge, la Dame tombe : placez le Pacificateur à côté du Cavalier.
lesson-peacekeeper-1-done = À côté du Pacificateur, le Cavalier pouvait encore bouger, mais plus capturer.
lesson-peacekeeper-2 = Même un Roi ne peut pas capturer à côté de votre Pacificateur. Matez avec votre Dame.
lesson-peacekeeper-2-retry = Placez la Dame juste devant le Roi : elle n’a pas besoin d’être défendue.
lesson-peacekeeper-2-done = Le Roi est pacifié : il ne peut pas capturer la Dame.
lesson-peacekeeper-3 = Votre Tour est pacifiée. Éloignez-la avec échec, puis capturez le Pacificateur de loin : deux tours.
lesson-peacekeeper-3-retry = Faites échec depuis une case d’où la Tour attaque aussi le Pacificateur.
lesson-peacekeeper-3-done = Un Pacificateur ne peut rien contre ce qui n’est pas à côté de lui.

## The Trickery pack.

lesson-witch-1 = Une Sorcière lâche à côté d’elle un Rat, qui avance aussitôt et capture droit devant lui. Capturez la Dame.
lesson-witch-1-retry = Lâchez le Rat en e5, juste sous la Dame.
lesson-witch-1-done = Le Rat avance tout seul après chacun de vos tours, et la Sorcière sera de nouveau prête dans trois tours.
lesson-witch-2 = Un Rat fait échec sur la case juste devant lui. Lâchez-en un qui fasse mat.
lesson-witch-2-retry = Lâchez le Rat en h6, pour qu’il avance en h7, où votre Fou le défend.
lesson-witch-2-done = Même un Rat peut mater un Roi.
lesson-witch-3 = Le Rat d’une Sorcière ne frappe pas derrière elle. Prenez-la à revers avec échec, et capturez-la en deux tours.
lesson-witch-3-retry = Un nouveau Rat peut capturer en e4 : faites échec avec le Cavalier qui peut passer derrière elle.
lesson-witch-3-done = Les Rats ne font qu’avancer : abordez une Sorcière par-derrière.

lesson-assassin-1 = Quand un Assassin capture, il frappe aussi les trois cases devant lui. Détruisez la Tour, la Dame et le Fou d’un coup.
lesson-assassin-1-retry = Capturez le Pion, qui est juste devant les trois.
lesson-assassin-1-done = Une seule capture a détruit quatre pièces.
lesson-assassin-2 = Les Pions qui défendent une pièce sont dans le balayage de l’Assassin. Capturez la Tour sans perdre de pièce.
lesson-assassin-2-retry = Capturez avec l’Assassin, qui détruit aussi les deux Pions.
lesson-assassin-2-done = Les Pions sont tombés avec la Tour : plus rien ne pouvait reprendre.
lesson-assassin-3 = Le balayage a détruit vos défenseurs les plus proches, mais il ne couvre qu’une rangée. Capturez l’Assassin de loin.
lesson-assassin-3-retry = Votre Fou a échappé au balayage, et sa diagonale est libre.
lesson-assassin-3-done = Gardez vos défenseurs à distance d’un Assassin, ou derrière lui.

lesson-prankster-1 = Un Farceur se déplace comme la dernière pièce jouée par l’adversaire. Les Noirs ont joué la Dame : capturez-la.
lesson-prankster-1-retry = Pour l’instant, le Farceur se déplace comme une Dame : faites-le glisser sur la diagonale.
lesson-prankster-1-done = Quoi que jouent les Noirs, votre Farceur le copie pendant un tour.
lesson-prankster-2 = Donnez un échec qui force les Noirs à jouer le Cavalier, puis sautez sur la Dame : deux tours.
lesson-prankster-2-retry = Faites échec avec la Tour sur la dernière rangée, où seul le Cavalier peut s’interposer.
lesson-prankster-2-done = Vous avez choisi le coup des Noirs, et donc celui de votre Farceur.
lesson-prankster-3 = Le Farceur noir copiera la pièce que vous jouez. Capturez le Cavalier sans perdre de pièce.
lesson-prankster-3-retry = Le Farceur est sur la colonne du Cavalier : capturez avec une pièce qui ne suit pas les colonnes.
lesson-prankster-3-done = Comme il se déplace en Fou, le Farceur ne peut pas reprendre.

lesson-taser-1 = Un Taser ne capture jamais, mais il étourdit pour deux tours l’ennemi juste devant lui. Étourdissez la Dame.
lesson-taser-1-retry = Laissez le Taser où il est, et utilisez Étourdir sur la Dame.
lesson-taser-1-done = Pendant deux tours, la Dame ne peut ni bouger, ni capturer, ni faire échec.
lesson-taser-2 = Un Roi étourdi ne peut pas fuir un échec. Matez en deux tours.
lesson-taser-2-retry = Étourdissez d’abord le Roi, puis faites échec avec la Tour.
lesson-taser-2-done = Un mat au beau milieu de l’échiquier.
lesson-taser-3 = Un Taser ne menace que la case juste devant lui. Clouez-le sur son Roi, et capturez-le en deux tours.
lesson-taser-3-retry = Placez votre Dame sur la diagonale qui passe par le Taser et le Roi.
lesson-taser-3-done = De côté ou de loin, un Taser est inoffensif.

lesson-hunter-1 = Un Chasseur prend un voisin pour cible et le suit gratuitement. Attrapez le Pion de tête en deux tours.
lesson-hunter-1-retry = Placez-vous à côté du Pion de tête pour en faire votre cible, puis capturez-le.
lesson-hunter-1-done = Le Pion a fui, et le Chasseur l’a suivi d’un pas gratuit.
lesson-hunter-2 = Le Chasseur noir a pris votre Cavalier pour cible, mais ne le suit que d’un pas. Mettez le Cavalier à l’abri.
lesson-hunter-2-retry = Sautez à trois cases du Chasseur, sinon son pas gratuit le ramène à côté de vous.
lesson-hunter-2-done = Un long déplacement sème un Chasseur, qui perd sa cible.

## The Sneaky pack.

lesson-shapeshifter-1 = Un Métamorphe se déplace comme un Roi et prend une forme au hasard après chaque capture. Capturez la Tour.
lesson-shapeshifter-1-retry = La Tour est à un pas, en diagonale.
lesson-shapeshifter-1-done = Il a les déplacements et les capacités de sa nouvelle forme jusqu’à sa prochaine capture.
lesson-shapeshifter-2 = Ce Métamorphe a la forme d’un Cavalier, et la garde tant qu’il ne capture pas. Matez avec lui.
lesson-shapeshifter-2-retry = Sautez comme un Cavalier sur une case qui attaque le Roi.
lesson-shapeshifter-2-done = Quand une forme vous plaît, jouez sans capturer pour la garder.
lesson-shapeshifter-3 = Le Métamorphe noir a la forme d’une Tour. Clouez-le sur son Roi en diagonale, et capturez-le en deux tours.
lesson-shapeshifter-3-retry = Placez votre Dame sur la diagonale qui passe par le Métamorphe et le Roi.
lesson-shapeshifter-3-done = Un Métamorphe n’a que les déplacements de sa forme actuelle : regardez avant d’attaquer.

lesson-guard-1 = Les cases à gauche et à droite d’un Garde sont des murs, où rien ne peut être capturé. Sauvez les deux Tours.
lesson-guard-1-retry = Placez le Garde entre les Tours, pour que chacune soit sur un mur.
lesson-guard-1-done = Tant que le Garde reste là, le Cavalier ne peut capturer aucune des Tours.
lesson-guard-2 = Aucune pièce ne peut aller sur un mur ni le traverser. Jouez le Garde pour mater.
lesson-guard-2-retry = Descendez le Garde : il ouvre la rangée de la Tour et mure f7.
lesson-guard-2-done = Le mur a pris au Roi sa dernière case de fuite.
lesson-guard-3 = Les murs d’un Garde ne le protègent pas lui-même. Capturez-le, puis le Fou qu’il abrite : deux tours.
lesson-guard-3-retry = Capturez d’abord le Garde, avec échec, et ses murs disparaissent.
lesson-guard-3-done = Les murs tombent avec le Garde.

lesson-imitater-1 = Un Sosie se déplace comme un Roi, mais peut venir tout contre le Roi adverse. Matez avec lui.
lesson-imitater-1-retry = Allez juste devant le Roi, là où votre Pion défend le Sosie.
lesson-imitater-1-done = Le Sosie attaque le Roi et toutes ses cases de fuite, ce que votre Roi ne pourrait jamais faire.
lesson-imitater-2 = Un Sosie n’est pas un Roi : on peut le capturer. Faites échec au vrai Roi, et prenez le Sosie en deux tours.
lesson-imitater-2-retry = Faites échec sur la dernière rangée : le Roi devra s’écarter.
lesson-imitater-2-done = Les Noirs continuent sans lui : seul le vrai Roi compte.

lesson-chainer-1 = Un Geôlier gèle toutes les pièces voisines, amies ou ennemies. Gelez la Dame, la Tour et le Cavalier d’un coup.
lesson-chainer-1-retry = Trouvez la seule case qui touche les trois.
lesson-chainer-1-done = Ces pièces ne peuvent ni bouger, ni capturer, ni faire échec avant le départ du Geôlier.
lesson-chainer-2 = Un Geôlier gèle aussi un Roi, et lui fait échec. Matez depuis une case qu’aucune pièce éloignée n’attaque.
lesson-chainer-2-retry = La Tour et le Cavalier noirs sont trop loin pour être gelés : évitez les cases qu’ils attaquent.
lesson-chainer-2-done = Le Roi et la Dame sont gelés, et rien d’autre ne peut atteindre le Geôlier.
lesson-chainer-3 = Le Geôlier noir gèle son propre Roi. Matez sur une ligne où le Geôlier ne peut pas s’interposer.
lesson-chainer-3-retry = Faites échec au Roi du côté opposé au Geôlier.
lesson-chainer-3-done = Gelé, le Roi n’a pas pu fuir l’échec.

## The Mutant pack.

lesson-mutant-1 = Un Mutant ajoute aux siens les déplacements de chaque pièce qu’il capture. Matez en un tour.
lesson-mutant-1-retry = Capturez la pièce qui permettra au Mutant d’attaquer sur la rangée du Roi.
lesson-mutant-1-done = Le Mutant se déplace désormais à la fois comme une Tour et comme un Roi.
lesson-mutant-2 = Un Mutant profite aussitôt de ce qu’il apprend. Gagnez le saut du Cavalier, et capturez la Dame en deux tours.
lesson-mutant-2-retry = Capturez le Cavalier : le Mutant attaquera à la fois le Roi et la Dame.
lesson-mutant-2-done = Le Mutant garde tous les déplacements qu’il apprend.
lesson-mutant-3 = Le Mutant noir se déplace aussi comme un Fou. Clouez-le sur son Roi par la rangée, et capturez-le en deux tours.
lesson-mutant-3-retry = Placez votre Tour sur la rangée qui passe par le Mutant et le Roi.
lesson-mutant-3-done = Attaquez un Mutant sur une ligne qu’il n’a pas encore apprise.

lesson-checker-1 = Un Jeton capture en sautant en diagonale vers l’avant, et peut enchaîner. Capturez trois pièces en un tour.
lesson-checker-1-retry = Sautez le Cavalier, puis continuez : la Tour, puis la Dame.
lesson-checker-1-done = Trois captures en un tour, avec l’une des pièces les moins chères.
lesson-checker-2 = Sur la dernière rangée, un Jeton est couronné et peut aussi reculer. Capturez la Tour et la Dame en un tour.
lesson-checker-2-retry = Sautez la Tour pour couronner le Jeton, puis sautez la Dame en arrière.
lesson-checker-2-done = Un Jeton couronné se déplace et saute sur les quatre diagonales.
lesson-checker-3 = Un Jeton a besoin d’une case d’arrivée libre. Capturez la Tour qu’il défend, sans perdre de pièce.
lesson-checker-3-retry = Le Jeton arriverait en c4 : laissez-y votre Fou.
lesson-checker-3-done = Sa case d’arrivée étant occupée, le Jeton ne peut pas sauter.

lesson-smasher-1 = Un Cogneur glisse de trois cases au plus, et frappe aussi l’ennemi derrière sa victime. Détruisez la Dame.
lesson-smasher-1-retry = Capturez le Pion qui est devant elle.
lesson-smasher-1-done = Une pièce cachée juste derrière une autre n’est pas à l’abri d’un Cogneur.
lesson-smasher-2 = Un Cogneur n’a que trois cases de portée. Clouez-le sur son Roi de plus loin, et capturez-le en deux tours.
lesson-smasher-2-retry = Placez une Tour sur la colonne du Cogneur, à au moins quatre cases de lui.
lesson-smasher-2-done = Une Tour porte plus loin qu’un Cogneur.

lesson-scientist-1 = Tous les quatre tours, un Savant peut changer un Pion voisin en Mutant. Matez en un tour.
lesson-scientist-1-retry = Utilisez Mutation sur le Pion qui est à côté du Roi.
lesson-scientist-1-done = Le nouveau Mutant attaque toutes les cases qui l’entourent, et le Savant le défend.
lesson-scientist-2 = Le Savant noir s’apprête à changer un Pion en Mutant, avec mat. Sauvez votre Roi.
lesson-scientist-2-retry = Capturez le Savant avant qu’il ne fasse muter le Pion.
lesson-scientist-2-done = Quand un Savant prêt à agir est à côté d’un Pion, traitez ce Pion comme un Mutant.

lesson-slime-1 = La pièce qui capture un Blob est étourdie pour deux tours. Donnez un échec qui force la Dame à capturer le vôtre.
lesson-slime-1-retry = Allez à côté du Roi, sur la case que défend votre Pion.
lesson-slime-1-done = La Dame est engluée pour deux tours, juste là où votre Pion peut la capturer.
lesson-slime-2 = Une pièce étourdie ne défend rien. Forcez la Dame à capturer votre Blob, puis matez : deux tours.
lesson-slime-2-retry = Faites d’abord échec avec le Blob en g8, puis amenez le Cavalier en f7.
lesson-slime-2-done = Étourdie, la Dame n’a pu que regarder, et elle bloquait son propre Roi.
lesson-slime-3 = Seul un Roi peut capturer un Blob sans être étourdi. Capturez le Blob noir, puis le Pion : deux tours.
lesson-slime-3-retry = Capturez le Blob avec le Roi, pour que la Tour reste libre de capturer le Pion.
lesson-slime-3-done = Laissez un Blob à votre Roi, ou à une pièce dont vous pouvez vous passer pendant deux tours.

## The Variant pack.

lesson-archbishop-1 = Un Archevêque glisse comme un Fou ou saute comme un Cavalier. Matez avec lui seul.
lesson-archbishop-1-retry = Sautez sur la diagonale du Roi, à deux cases de lui.
lesson-archbishop-1-done = Il fait échec comme un Fou, et contrôle les deux cases de fuite comme un Cavalier.
lesson-archbishop-2 = Glissez, puis sautez. Attaquez à la fois le Roi et la Dame, et capturez-la en deux tours.
lesson-archbishop-2-retry = Glissez jusqu’à la case qui est à un saut de Cavalier des deux.
lesson-archbishop-2-done = Un Archevêque peut venir de loin placer une fourchette de Cavalier.
lesson-archbishop-3 = Un Archevêque ne suit ni les rangées ni les colonnes. Clouez-le sur son Roi, et capturez-le en deux tours.
lesson-archbishop-3-retry = Placez votre Tour sur la colonne qui passe par l’Archevêque et le Roi.
lesson-archbishop-3-done = Une Tour peut attaquer un Archevêque sans être attaquée en retour.

lesson-knighted-pawn-1 = Un Pion adoubé peut aussi sauter d’une rangée en avant et de deux colonnes de côté. Promouvez-le pour mater.
lesson-knighted-pawn-1-retry = Sautez sur la Dame : le Pion adoubé sera promu sur sa case.
lesson-knighted-pawn-1-done = En un seul coup, il a sauté, il a capturé et il s’est changé en Dame.
lesson-knighted-pawn-2 = Un Pion adoubé n’attaque que la rangée devant lui. Faites échec dans son dos, et capturez-le en deux tours.
lesson-knighted-pawn-2-retry = Placez votre Tour entre le Roi et le Pion adoubé.
lesson-knighted-pawn-2-done = De côté ou par-derrière, il est aussi démuni qu’un simple Pion.

lesson-giraffe-1 = Une Girafe saute de quatre cases dans un sens et d’une dans l’autre, par-dessus tout obstacle. Capturez la Dame.
lesson-giraffe-1-retry = Sautez de quatre cases vers le haut et d’une vers la droite.
lesson-giraffe-1-done = La Girafe a sauté par-dessus les Pions noirs.
lesson-giraffe-2 = Aucune pièce ne peut s’interposer devant l’échec d’une Girafe. Matez en un tour.
lesson-giraffe-2-retry = Trouvez la case située quatre rangées sous le Roi, sur une colonne voisine.
lesson-giraffe-2-done = Un mat à un demi-échiquier de distance.
lesson-giraffe-3 = Une Girafe a peu de coups, et aucun de près. Piégez la Girafe noire, et capturez-la en deux tours.
lesson-giraffe-3-retry = Votre Fou contrôle ses deux seuls sauts, b4 et e7 : attaquez-la avec votre Roi.
lesson-giraffe-3-done = Une Girafe ne peut pas toucher une pièce placée à côté d’elle.

## Neutral pieces.

lesson-bear-1 = L’Ours est inoffensif, et chaque camp peut le capturer. Servez-vous de lui pour que votre Ninja enchaîne sur la Dame.
lesson-bear-1-retry = Capturez l’Ours avant qu’il ne s’éloigne, puis glissez de côté sur la Dame.
lesson-bear-1-done = L’Ours compte comme une capture pour un Ninja, et comme un repas pour un Cannibale.
lesson-bear-2 = L’Ours erre après chaque tour, mais sans jamais découvrir un échec. Votre Roi ne risque rien : matez.
lesson-bear-2-retry = L’Ours continuera de bloquer la Tour noire : envoyez la vôtre sur la dernière rangée.
lesson-bear-2-done = L’Ours a bougé, mais il est resté entre la Tour noire et votre Roi.
lesson-bear-3 = Le Roi noir se cache derrière l’Ours, qui ne découvrira jamais votre échec. Matez en un tour.
lesson-bear-3-retry = Capturez l’Ours avec la Tour qui est déjà sur sa rangée.
lesson-bear-3-done = Quand l’Ours vous gêne, capturez-le.

lesson-trader-1 = Jouez une pièce sur un Marchand pour toucher son prix et un crédit. Vous avez 4 points : achetez une Dame en deux tours.
lesson-trader-1-retry = Vendez la Tour pour 5 points, puis achetez la Dame à la Boutique.
lesson-trader-1-done = Une vente rapporte des points et un crédit de Boutique. Un achat dépense les deux, et vous coûte le tour.
lesson-trader-2 = Vous avez 3 points et un crédit de Boutique. Achetez une pièce qui mate depuis vos rangées de départ.
lesson-trader-2-retry = Achetez un Fou, et placez-le sur la diagonale du Roi.
lesson-trader-2-done = Une pièce achetée fait échec dès son arrivée.
lesson-trader-3 = Avec leur crédit de Boutique, les Noirs peuvent acheter une pièce à interposer. Matez là où c’est impossible.
lesson-trader-3-retry = Faites échec tout contre le Roi, sur une case que défend votre Fou.
lesson-trader-3-done = Tant que les Noirs ont un crédit de Boutique, comptez un défenseur de plus.

## The Super's powers.

lesson-pawn-promoter-1 = Tous les 6 tours, ce Super peut changer un Pion en Dame, où qu’il soit. Matez en un tour.
lesson-pawn-promoter-1-retry = Utilisez Promouvoir sur le Pion qui est sur la diagonale du Roi.
lesson-pawn-promoter-1-done = Le Pion est devenu une Dame sans faire un pas.
lesson-pawn-promoter-2 = Le Super noir s’apprête à changer le Pion en b7 en Dame, avec mat. Sauvez votre Roi.
lesson-pawn-promoter-2-retry = Le Pion est hors d’atteinte : capturez le Super.
lesson-pawn-promoter-2-done = Le pouvoir a disparu avec le Super, et les Pions noirs ne sont plus que des Pions.

lesson-blaster-1 = À la fin d’un tour sur deux, un Détonateur frappe tous ses voisins. Le vôtre est prêt : détruisez trois pièces.
lesson-blaster-1-retry = Allez sur la seule case qui touche les trois : il se déclenchera tout seul.
lesson-blaster-1-done = Le Détonateur est indemne, et se déclenchera de nouveau dans deux tours.
lesson-blaster-2 = L’explosion frappe aussi les Rois, y compris le vôtre. Détruisez le Roi noir en un tour.
lesson-blaster-2-retry = Allez à côté du Roi noir, en vous éloignant du vôtre.
lesson-blaster-2-done = Un Roi pris dans une explosion, et la partie est aussitôt perdue.
lesson-blaster-3 = Le Détonateur noir va se déclencher, et il frappe aussi ses alliés. Faites-lui détruire la Dame noire.
lesson-blaster-3-retry = Faites échec avec le Cavalier : les Noirs n’auront le temps de déplacer ni la Dame ni le Détonateur.
lesson-blaster-3-done = Le Détonateur noir a détruit sa propre Dame.

lesson-transmuter-1 = Tous les 9 tours, ce Super peut changer une pièce en une autre, au hasard. La Girafe menace vos deux Tours : sauvez-les.
lesson-transmuter-1-retry = Déplacer une Tour laisse l’autre en prise : utilisez Transmuter sur la Girafe.
lesson-transmuter-1-done = Quoi qu’elle soit devenue, elle ne saute plus comme une Girafe.
lesson-transmuter-2 = Les Noirs peuvent transmuter tout attaquant, sauf une Dame. Clouez le Super sur son Roi, et capturez-le en deux tours.
lesson-transmuter-2-retry = Clouez-le avec la Dame, car le pouvoir ne peut pas la transformer.
lesson-transmuter-2-done = On ne peut transmuter ni les Rois, ni les Dames, ni les Supers.

lesson-wizard-swap-1 = Un Magicien ne se déplace jamais, mais tous les 5 tours, il peut permuter avec une pièce. Matez en un tour.
lesson-wizard-swap-1-retry = Permutez avec votre Pion, qui sera promu en arrivant sur la dernière rangée.
lesson-wizard-swap-1-done = Un Pion est promu sur la dernière rangée, peu importe comment il y arrive.
lesson-wizard-swap-2 = Un Magicien peut aussi permuter avec un ennemi. Attirez la Tour noire dans un clouage, et capturez-la en deux tours.
lesson-wizard-swap-2-retry = Permutez avec la Tour, qui se retrouvera entre votre Fou et le Roi noir.
lesson-wizard-swap-2-done = Une permutation peut amener un ennemi sur la pire case de l’échiquier.
lesson-wizard-swap-3 = Un Magicien ne peut ni fuir ni faire échec, et celui-ci se recharge encore. Capturez-le en deux tours.
lesson-wizard-swap-3-retry = Amenez votre Roi tout contre le Magicien, puis capturez-le.
lesson-wizard-swap-3-done = Entre deux permutations, un Magicien est sans défense.

lesson-shield-totem-1 = Tous les 3 tours, ce Super peut protéger une pièce d’une frappe. Votre Dame est clouée sur votre Roi : gardez-la.
lesson-shield-totem-1-retry = Elle ne peut pas quitter la colonne de la Tour : utilisez Protéger sur elle.
lesson-shield-totem-1-done = Un bouclier pare une frappe, et l’attaquant reste où il était.
lesson-shield-totem-2 = Les Noirs ont protégé la Tour clouée, et doivent attendre 3 tours pour recommencer. Capturez-la en deux tours.
lesson-shield-totem-2-retry = Frappez deux fois la Tour avec votre Fou : la première frappe ne fait que briser le bouclier.
lesson-shield-totem-2-done = Deux frappes de suite viennent à bout d’un Totem gardien.

lesson-gravity-well-1 = Un vortex attire d’un pas les pièces à deux cases ou moins. Amenez les trois à votre Geôlier pour les geler.
lesson-gravity-well-1-retry = Ouvrez le vortex sur la case même du Geôlier.
lesson-gravity-well-1-done = Un seul vortex les a réunies, et le Geôlier les a gelées toutes les trois.
lesson-gravity-well-2 = Un vortex attire aussi vos pièces, même en diagonale. Promouvez les deux Pions d’un coup, en c8 et d8.
lesson-gravity-well-2-retry = Ouvrez le vortex sur la dernière rangée, entre les deux Pions.
lesson-gravity-well-2-done = Deux Dames en un tour.
lesson-gravity-well-3 = Le vortex noir peut parer un échec en déviant votre Tour. Matez sans que les Noirs puissent s’en servir.
lesson-gravity-well-3-retry = Capturez le Super en faisant échec : le pouvoir disparaît avec lui.
lesson-gravity-well-3-done = Plus de Super, plus de pouvoir.

lesson-curse-dealer-1 = Une pièce maudite n’a qu’une case de portée à son prochain tour. La Dame noire attaque vos deux Cavaliers : gardez-les.
lesson-curse-dealer-1-retry = Déplacer un Cavalier laisse l’autre en prise : utilisez Maudire sur la Dame.
lesson-curse-dealer-1-done = La malédiction dure un tour, et votre Super sera de nouveau prêt dans 4 tours.
lesson-curse-dealer-2 = Les Noirs peuvent parer un échec lointain par une malédiction, mais on ne maudit pas un Cavalier. Matez en un tour.
lesson-curse-dealer-2-retry = Un Fou maudit ne fait échec qu’à une case : faites échec avec le Cavalier.
lesson-curse-dealer-2-done = Contre un Jeteur de sorts, comptez sur vos Cavaliers.
