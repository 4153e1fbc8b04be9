## The Piece Creator.

creator-name = Nom
creator-first-name = Dragon
creator-emoji = Émoji
creator-use-emoji = Choisir { $emoji }
creator-moves = Bouge
creator-attacks = Prend
creator-moves-way =
    { $way ->
        [nw] Bouge en avant à gauche
        [n] Bouge en avant
        [ne] Bouge en avant à droite
        [w] Bouge à gauche
        [e] Bouge à droite
        [sw] Bouge en arrière à gauche
        [s] Bouge en arrière
       *[se] Bouge en arrière à droite
    }
creator-attacks-way =
    { $way ->
        [nw] Prend en avant à gauche
        [n] Prend en avant
        [ne] Prend en avant à droite
        [w] Prend à gauche
        [e] Prend à droite
        [sw] Prend en arrière à gauche
        [s] Prend en arrière
       *[se] Prend en arrière à droite
    }
creator-shots = Tir à distance
creator-shots-note = Capture de loin, sans bouger
creator-jumps = Saut du Cavalier
creator-jumps-note = Pour se déplacer ou capturer
creator-chain = Enchaînement
creator-chain-note = Rejoue après une capture, jusqu’à trois fois
creator-aura = Aura du Geôlier
creator-aura-note = Gèle les pièces voisines
creator-promotion = Promotion
creator-promotion-note = En Dame, sur la dernière rangée
creator-revenge = Vengeance
creator-revenge-note = Survit une fois, et riposte
creator-cost = Prix
creator-suggested = Conseillé : { $cost }
creator-fair-note = Au tarif Équitable, la pièce coûte le prix conseillé.
creator-save = Enregistrer
creator-delete = Supprimer la pièce
creator-discard = Annuler les modifications
creator-replaced = Votre pièce perso a été remplacée.
creator-deleted = Votre pièce perso a été supprimée.
creator-discarded = Vos modifications ont été abandonnées.
