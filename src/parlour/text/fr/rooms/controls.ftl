## Leaving a game for the lobby.

leaving-game-kept = Cette partie est conservée au moins jusqu’au { $date }. Enregistrez-la pour la continuer sur un seul appareil.
leaving-loses-game = Cette partie inachevée sera perdue.
leaving-end-game = Arrêter la partie pour tous
leaving-take-back = Ramener tout le monde

## Moving to another device.

moving-ask = Changer d’appareil
moving-link = Votre lien privé
moving-heading = Privé : rien que pour vous
moving-open-network = Ouvrir à ce réseau

## Emotes, which are short greetings.

emote-menu = Réactions
emote-mute = Masquer les réactions

## The warning to someone who keeps the others waiting.

warning-section = Avertissement
warning-stay = Je suis là
warning-return = Me revoilà

## The score, and the past games. The first four head columns, so they are very short.

standings-won = Vict.
standings-drawn = Nulles
standings-lost = Déf.
standings-points = Pts
standings-save = Enregistrer en CSV
history-more = Voir plus
deleting-ask = Supprimer ce salon
deleting-confirm = Supprimer pour tous
