## Copying to the clipboard. A challenge is a link to an army, a code is an army's, and a result is the daily challenge's.

clipboard-copy =
    { $what ->
        [private-link] Copier le lien privé
        [game-link] Copier le lien de la partie
        [position-link] Copier le lien de la position
        [challenge] Copier le défi
        [code] Copier le code
        [game-state] Copier l’état de la partie
        [result] Copier le résultat
       *[link] Copier le lien
    }
clipboard-done =
    { $what ->
        [private-link] Le lien privé est copié.
        [game-link] Le lien de la partie est copié.
        [position-link] Le lien de la position est copié.
        [challenge] Le défi est copié.
        [code] Le code est copié.
        [game-state] L’état de la partie est copié.
        [result] Le résultat est copié.
       *[link] Le lien est copié.
    }
clipboard-refused =
    { $what ->
        [private-link] Sélectionnez le lien privé et copiez-le vous-même.
        [game-link] Sélectionnez le lien de la partie et copiez-le vous-même.
        [position-link] Sélectionnez le lien de la position et copiez-le vous-même.
        [challenge] Sélectionnez le défi et copiez-le vous-même.
        [code] Sélectionnez le code et copiez-le vous-même.
        [game-state] Sélectionnez l’état de la partie et copiez-le vous-même.
        [result] Sélectionnez le résultat et copiez-le vous-même.
       *[link] Sélectionnez le lien et copiez-le vous-même.
    }
clipboard-text =
    { $what ->
        [private-link] Lien privé copié
        [game-link] Lien de la partie copié
        [position-link] Lien de la position copié
        [challenge] Défi copié
        [code] Code copié
        [game-state] État de la partie copié
        [result] Résultat copié
       *[link] Lien copié
    }
