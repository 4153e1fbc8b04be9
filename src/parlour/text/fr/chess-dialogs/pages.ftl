## The Options, and files.

offline-save = Enregistrer un fichier
offline-saving = Enregistrement…
offline-load-note = Choisissez un fichier enregistré, une copie jouable ou une sauvegarde. Rien ne change tant que vous n’avez pas confirmé le chargement.
upcoming-rooms = Salons multijoueurs
upcoming-planned = Prévu
upcoming-note = Annoncé comme prévu, mais déjà jouable : à deux sur cet appareil, ou en ligne.

## Armies.

armies-ready = Armées prêtes, au tarif { prices-name }
armies-none-fits = Aucune ne convient aux conditions de cette partie.
armies-own = Vos armées
armies-code = Code ou lien reçu
armies-use-code = Utiliser
armies-name = Enregistrer l’armée actuelle sous le nom
armies-suggested-name = Armée { $number }
armies-save = Enregistrer
armies-kind =
    { $count ->
        [1] { $kind }
       *[other] { $kind } ×{ $count }
    }
armies-contents =
    { $prices ->
        [fair] { $pieces } (tarif Équitable)
       *[classic] { $pieces }
    }
armies-delete = Supprimer « { $name } »
armies-deleted = L’armée « { $name } » a été supprimée.

## Fair terms.

fair-terms-draft-label = Recrutement
fair-terms-open = Visible
fair-terms-blind = Aveugle
fair-terms-mirror = Miroir
fair-terms-clock-label = Temps pour recruter
fair-terms-takebacks-label = Reprises de coup
fair-terms-handicap-label = Handicap
fair-terms-points = Points { side-name.of }
fair-terms-ai = L’IA

## Games for two at one device, which are called rooms.

device-offer = Jouez à deux ici, chacun son tour, ou envoyez-vous la partie sous forme de texte.
device-note = Jouez à deux sur cet appareil, chacun son tour. Votre partie contre l’IA attend votre retour.
device-rooms = Salons de cet appareil
device-code = Code du salon
device-join-room = Rejoindre { $code }
device-state = État d’une partie copié sur un autre appareil
device-open = Ouvrir la partie
device-current = Vous êtes dans le salon
device-play = Jouer
device-leave = Quitter le salon
device-delete = Supprimer le salon { $code }
device-delete-question = Supprimer le salon { $code } ?

## Links to share.

challenge-game = Cette partie, à revoir et à analyser
challenge-own-army = Votre armée, en défi
challenge-army = L’armée { side-name.of }, en défi
challenge-note = Dans un défi, l’IA joue cette armée contre celle que recrute la personne défiée.
