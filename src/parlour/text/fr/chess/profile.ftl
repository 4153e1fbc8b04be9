## Achievements.

# A task that unlocks a piece has .lower, to end a sentence with.
achievement-first-win = Première couronne
achievement-first-win-task = Gagnez une partie.
    .lower = gagnez une partie.
achievement-kamikaze = Si je meurs, toi aussi !
achievement-kamikaze-task = Débloquez le Kamikaze, ou obtenez-en un par la promotion d’un Bombardier.
achievement-joke = Rira bien qui rira le dernier
achievement-joke-task = Détruisez un Bouffon ennemi.
    .lower = détruisez un Bouffon ennemi.
achievement-chain = Réaction en chaîne
achievement-chain-task = Déclenchez deux explosions en une seule action.
achievement-stomp = Bottes de sept lieues
achievement-stomp-task = Capturez trois pièces en une seule charge de Géant.
achievement-lunches = Entrée, plat, dessert
achievement-lunches-task = Servez trois repas à un Cannibale.
achievement-ninja = Ni vu ni connu
achievement-ninja-task = Capturez avec l’enchaînement d’un Ninja.
achievement-infect = Révolution de palais
achievement-infect-task = Infectez une Dame avec un Parasite.
achievement-rat = Petit mais vorace
achievement-rat-task = Faites capturer une pièce par l’un de vos Rats.
achievement-regicide = À quoi bon mater ?
achievement-regicide-task = Gagnez en détruisant le Roi adverse dans une explosion.
achievement-shop = Troc
achievement-shop-task = Vendez une pièce, puis achetez-en une à la Boutique.
achievement-power = En vedette
achievement-power-task = Utilisez le pouvoir d’un Super.
achievement-custom = Elle est vivante !
achievement-custom-task = Gagnez avec une pièce de l’Atelier encore sur l’échiquier.
achievement-expert = David contre Goliath
achievement-expert-task = Battez le niveau Expert, sans indice ni retour en arrière.
achievement-first-lesson = Rentrée des classes
achievement-first-lesson-task = Terminez la première leçon.
achievement-every-lesson = Tableau d’honneur
achievement-every-lesson-task = Terminez toutes les leçons.
achievement-ten-puzzles = Remue-méninges
achievement-ten-puzzles-task = Résolvez 10 problèmes.
achievement-hundred-puzzles = Cent problèmes, sans problème
achievement-hundred-puzzles-task = Résolvez 100 problèmes.
achievement-first-stage = Ça grimpe
achievement-first-stage-task = Franchissez la première étape de l’Ascension.
achievement-whole-ladder = Au sommet
achievement-whole-ladder-task = Battez tous les adversaires de l’Ascension.
achievement-every-star = Ciel étoilé
achievement-every-star-task = Gagnez toutes les étoiles de l’Ascension.
achievement-week = Sept jours sur sept
achievement-week-task = Tenez une série de 7 défis du jour.
place-locked = { CAP($kind_the) } est verrouillé{ $kind_e }. Pour débloquer cette pièce, { $task_lower }

## Saved armies and the custom piece.

saved-army-unnamed = Donnez un nom à l’armée.
saved-army-name-taken = Vous avez déjà une armée nommée « { $name } ». Choisissez un autre nom.
saved-army-missing = Aucune armée enregistrée ne porte ce nom.
saved-army-damaged = Le code de cette armée est endommagé.
profile-too-large = Vos résultats et vos armées seraient trop volumineux pour être stockés : plus de { $kilobytes } ko.
saved-armies-full = Vous pouvez garder { $limit } armées. Supprimez-en une pour faire de la place.
army-link-opened = L’armée partagée est sur l’échiquier.
army-link-beside-game = L’armée partagée est sur l’échiquier. Le salon { $code } vous attend dans Salons.
design-saved-for-later = Pièce enregistrée. Cela prendra effet à votre prochain recrutement.
design-deleted-for-later = Pièce supprimée. Cela prendra effet à votre prochain recrutement.

## Lessons, puzzles, the Ladder and the daily challenge. Their own words load when one is opened.

activity-unknown = Cette version de Parlour n’a ni leçon, ni problème, ni adversaire du nom de { $key }.
activity-damaged = Rien n’indique de quelle leçon, de quel problème ou de quel adversaire il s’agit.
