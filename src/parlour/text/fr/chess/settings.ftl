## The dialog's titles, which are also on the buttons that open them.

title-packs = Packs
title-bans = Pièces interdites
title-creator = Atelier
title-load = Charger un fichier
title-copies = Copie et sauvegarde
title-upcoming = À venir
title-almanac = Almanach
title-achievements = Succès
title-activities = Autres modes
title-armies = Armées
title-local-games = Salons
title-fair-terms = Équilibrage

## The AI.

level-label = Niveau de l’IA
level-name =
    { $level ->
        [easy] Facile
        [normal] Normal
        [hard] Difficile
        [expert] Expert
       *[skill] Force
    }
level-skill = Force { $skill }
level-skill-value = Force : { $value }
level-skill-note = { $least } pour débuter, { $hard } pour Difficile et { $most } pour Expert
level-strength = Puissance de l’Expert
level-strength-value = Puissance de l’Expert : { $value }
level-strength-note = À 0, l’IA ne calcule pas plus loin qu’en Difficile
level-weaker = Plus faible
level-stronger = Plus fort

## A game's settings, and the player's own.

setting-prices = Tarif
setting-supers = Super-pièces
setting-power = Pouvoir du Super
setting-neutrals = Pièces neutres
setting-side = Votre camp
setting-side-random = Au hasard
setting-side-now = Les Blancs recrutent en premier
setting-side-later = Dès votre prochaine partie
setting-display = Affichage
setting-display-fill = Plein
setting-display-note = Le format du jeu, sur un écran large
setting-flip = Tourner l’échiquier à chaque tour
setting-flip-note = Dans un salon, face au camp qui a le trait
setting-clocks = Pendules
setting-no-clock = Non
setting-clocks-note = Minutes + secondes ajoutées par coup
setting-clocks-fixed = À régler pendant le premier recrutement
setting-clocks-set = Les pendules sont réglées sur { $control }.
setting-minutes = Minutes par camp
setting-increment = Secondes en plus par coup
stepper-less = { $label } : moins
stepper-more = { $label } : plus

## Keys, as a keyboard names them, and what each does. Keep them very short.

keys-arrows = Flèches
keys-enter = Entrée
keys-escape = Échap
keys-delete = Suppr
keys-to-move = naviguer
keys-to-pick = choisir
keys-to-cancel = annuler
keys-to-erase = effacer
keys-to-switch = échiquier ou boutons
keys-to-step = historique
keys-to-show-threats = menaces
keys-to-draw = flèche

## Packs and bans.

packs-note = Les packs valent pour les deux camps.
packs-switch = Pack { $pack }
bans-note = Une pièce interdite est exclue du recrutement et de la Boutique, pour les deux camps.
bans-switch = Interdire { $kind_the }
packs-fixed = Ce choix ne se modifie que pendant le premier recrutement.
packs-open = Toute pièce que vous excluez quitte votre armée et vous est remboursée.
packs-in-lobby = L’hôte fait ce choix en salle d’attente.
packs-pieces-left = Des pièces ont quitté votre armée.

## What a room's host chooses.

host-choose-terms = Équilibrer
host-see-terms = Voir l’équilibrage
host-choose-packs = Choisir les packs
host-see-packs = Voir les packs
host-choose-bans = Interdire
host-designs = Pièces perso
host-designs-note = Chaque camp peut en apporter une
host-any-price = Prix libre
host-any-price-note = Une pièce perso peut coûter moins que son prix conseillé
host-threats-note = Chaque camp peut afficher ses pièces menacées
host-design = { side-name } : { $name }, prix { $cost }
host-design-repriced = Le prix conseillé remplace le prix saisi ({ $typed }).
host-design-cheap = En dessous du prix conseillé ({ $suggested }).
host-absence-note = Qui perd la connexion garde sa place, mais sa pendule continue de tourner. Si c’est son tour, l’adversaire peut réclamer la victoire après { $minutes } minutes d’attente.
host-drafts-lost = Les deux armées recrutées seront perdues.
