## Words that every page shares.

label-language = Langue
label-close = Fermer
label-cancel = Annuler
label-back = Retour
label-delete = Supprimer
# Annuler is Cancel, so Undo needs another word.
label-undo = Défaire
label-save = Enregistrer
label-options = Options
label-settings = Réglages
label-result = Résultat
label-new-game = Nouvelle partie
label-rematch = Revanche
label-hint = Indice
label-on = Oui
label-off = Non
# It stands for packs (masculine) and for banned pieces (feminine).
label-none = Aucune sélection
label-loading = Chargement…
label-reload = Recharger
label-past-games = Parties terminées
label-play-with-friends = Jouer entre amis
label-share = Partager
label-ok = OK
label-dismiss = Masquer
label-all-games = Tous les jeux
label-own-game = Votre partie
label-save-game = Enregistrer la partie
label-review = Bilan
label-replay = Revoir
label-room = Salon
label-score = Score

## Stepping through a game.

step-first = Première position
step-back = Reculer
step-pause = Mettre la relecture en pause
step-forward = Avancer
step-last = Dernière position

## Headings of columns of results. Very short.

label-player = Joueur
label-games = Parties
label-wins = Vict.
