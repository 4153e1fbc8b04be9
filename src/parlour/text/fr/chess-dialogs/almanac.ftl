## The Piece Almanac.

almanac-chapters = Chapitre
almanac-chapter =
    { $group ->
        [standard] Standard
        [spawned] Invoqués
        [neutral] Neutres
        [power] Super
        [custom] Perso
       *[badges] Icônes
    }
almanac-articles = Fiches
almanac-use = Conseil :
almanac-beat = Parade :
almanac-worth =
    { $group ->
        [standard] Valeur
        [custom] Valeur estimée
       *[special] Valeur mesurée
    } : { NUMBER($points, minimumFractionDigits: 1) } { $points ->
        [one] point
       *[other] points
    }
almanac-locked = Pièce verrouillée. Pour la débloquer, { $task_lower }
almanac-classic-cost = Classique : { $cost }
almanac-fair-cost = Équitable : { $cost }
almanac-badge =
    { $badge ->
        [check] En échec, ou fait échec
        [shield] Bouclier : pare une frappe
        [stun] Pièce étourdie, avec les tours restants
        [frozen] Pièce gelée par un Geôlier
        [walled] Pièce emmurée par son propre Garde, au recrutement
        [pacified] Pièce pacifiée : ne peut pas attaquer
        [curse] Pièce maudite : portée d’une case
        [life] A une seconde vie
        [charge] Recharge, avec les tours restants ; l’icône est dorée quand c’est prêt
        [cooldown] Pas d’enchaînement, avec les tours restants
        [link] Pièce infectée : son Parasite meurt avec elle
        [form] Un Métamorphe sous cette forme
        [copy] Un Farceur, avec la pièce qu’il imite en ce moment
       *[grown] A appris de nouveaux déplacements
    }
diagram-title = Portée : { $kind }
diagram-mark =
    { $mark ->
        [move] déplacement seul
        [capture] capture seule
       *[both] déplacement et capture
    }

## Achievements and results.

results-progress =
    { $earned ->
        [one] { $earned } succès débloqué sur { $count }.
       *[other] { $earned } succès débloqués sur { $count }.
    } Ils s’obtiennent contre l’IA et dans « Autres modes ».
results-earned = (débloqué)
results-unearned = (verrouillé)
results-unlocks = Débloque { $kind_the }.
results-online = En ligne
results-level = Niveau
results-draws = Nulles
results-losses = Déf.
results-people = Entre humains
results-skill-note = La force de l’IA compte comme Normal en dessous de { $hard }, comme Difficile à partir de { $hard } et comme Expert à { $most }.
