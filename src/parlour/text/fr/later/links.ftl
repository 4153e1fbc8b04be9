## Links to games, positions and challenges, and the tables that they open.

link-refused = Impossible d’ouvrir ce lien. { $cause }
link-foreign = Il ne contient aucune partie de Parlour.
link-cut-short = Il est tronqué : copiez-le en entier.
link-damaged = Il est endommagé : redemandez-le.
link-too-long = Il est plus long que tous ceux que crée Parlour.
link-action = Son action { $number } n’est pas légale. { $cause }
link-of-another-game =
    { $game ->
        [ludo] Il n’est pas destiné à Ludo Loop : ouvrez-le dans Point Draft Chess.
       *[chess] Il n’est pas destiné à Point Draft Chess : ouvrez-le dans Ludo Loop.
    }
link-too-long-to-make = Cette partie est trop longue pour un lien. Enregistrez-la dans un fichier.
game-not-over = La partie n’est pas encore terminée.
temporary-cannot = Ce n’est pas possible ici. Revenez d’abord à votre propre partie.
temporary-unreadable = Impossible de rouvrir ce qui était ouvert dans cet onglet. { $cause }
