## Why a file can’t be loaded.

file-refused = Impossible de charger ce fichier. { $cause }
file-too-large = Ce fichier dépasse { $megabytes } Mo, la taille maximale pour un chargement.
file-not-base64 = Il n’est pas arrivé en entier.
file-not-text = Ce n’est pas du texte en UTF-8 ou UTF-16, ou bien il est tronqué.
file-is-empty = Il est vide.
file-damaged = Le contenu est tronqué ou endommagé : le JSON n’est plus valide à partir de la ligne { $line }, colonne { $column }.
file-is-blank-copy = C’est une copie de Parlour tronquée, ou sans partie enregistrée.
file-is-foreign = Ce n’est pas une sauvegarde de { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
}.
file-lacks-game = Cette copie ou cette sauvegarde ne contient aucune partie de { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
}.
copy-game-too-large = Dans cette copie, les données de ce jeu dépassent la limite de chargement de { $megabytes } Mo. Ouvrez la copie elle-même pour jouer ses parties.

## What a device has no room for.

game-too-long = Les coups de cette partie atteignent { $megabytes } Mo : impossible d’en stocker davantage. Vous pouvez encore l’enregistrer, ou en commencer une autre.
game-too-large = La partie est trop longue pour être stockée.
stored-games-too-large = Ensemble, vos parties stockées dépassent les { $megabytes } Mo lisibles en une fois. Rien n’est perdu. Copiez une longue partie, supprimez son salon et réessayez.
profile-full = Votre palmarès est plein : les nouveaux résultats ne sont pas comptés.

## Why a file can’t be saved.

save-too-large = Impossible d’enregistrer ce fichier : il dépasserait la limite de chargement de { $megabytes } Mo. Rien n’est perdu.
save-too-large-with-others = Ensemble, vos parties dépassent la limite de chargement de { $megabytes } Mo : aucun fichier n’a été enregistré. Rien n’est perdu. Copiez une longue partie, supprimez son salon et réessayez.
backup-too-large =
    { $game ->
        [ludo] Vos données de Ludo dépassent la limite de chargement de { $megabytes } Mo. Rien n’est perdu. Enregistrez la partie dans un fichier, commencez-en une autre et réessayez.
       *[chess] Vos données d’échecs dépassent la limite de chargement de { $megabytes } Mo. Rien n’est perdu. Copiez une longue partie, supprimez son salon et réessayez.
    }
save-unreadable = Le fichier n’a pas été enregistré, car il aurait été impossible de le recharger. { $cause }
file-adds-online-results =
    { $count ->
        [one] Ajoute { $count } résultat en ligne à votre palmarès.
       *[other] Ajoute { $count } résultats en ligne à votre palmarès.
    }
