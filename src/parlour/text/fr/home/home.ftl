## The home page.

home-tagline = Deux jeux de plateau, avec enregistrement automatique.
home-games = Jeux
home-pitch =
    { $game ->
        [ludo] Faites la course contre trois bots avec vos quatre pions. Aucune case n’est sûre.
       *[chess] Dépensez vos points en Bombardiers, Géants et Ninjas, puis matez l’IA.
    }
home-play =
    { $game ->
        [ludo] Jouer au Ludo
       *[chess] Jouer aux échecs
    }
home-continue-game =
    { $game ->
        [ludo] Continuer la partie de Ludo
       *[chess] Continuer la partie d’échecs
    }
home-new-room =
    { $game ->
        [ludo] Nouveau salon de Ludo
       *[chess] Nouveau salon d’échecs
    }
home-online = Jouer entre amis
home-online-note = En ligne, chacun sur son appareil, sans créer de compte.
home-no-such-room = Ce lien ne mène à aucun salon. Il est peut-être mal saisi, ou le salon a expiré.
home-try-a-code = Essayez un code, ou créez un salon.
home-whats-next = Et ensuite
home-daily = Échecs : le défi du jour
home-ladder = Échecs : l’Ascension
home-offline = Parlour est prêt pour le jeu hors ligne.
home-licences = Licences
