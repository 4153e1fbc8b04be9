## The way into a room. $host is a name, and $code is the room's code.

entry-joining = Connexion au salon { $code }…
entry-heading = Salon { $code }
entry-first = Personne n’est encore là : vous serez l’hôte.
entry-game-over = La partie chez { $host } est terminée. Entrez voir le résultat.
entry-game-begun = La partie chez { $host } a commencé. Entrez la regarder.
entry-has-seat = { $host } est l’hôte. Il y a une place pour vous.
entry-has-no-seat = { $host } est l’hôte. Entrez regarder la partie.
entry-enter = Entrer
entry-closed = Ce salon est fermé
entry-moved = Vous avez changé d’appareil
entry-removed = Vous n’êtes plus dans ce salon
entry-as-another = Entrer sous un autre nom

naming-field = Votre nom
naming-change = Changer de nom
naming-rename = Renommer

## The lobby.

lobby-online = en ligne
lobby-players = Joueurs
lobby-take-a-seat = Prenez une place, ou restez pour regarder.
lobby-start-when-seated = Lancez la partie quand tout le monde a pris place.
lobby-seats-taken = Toutes les places sont prises.
lobby-awaits-host = C’est à { $host } de lancer la partie.
lobby-start = Lancer la partie
lobby-settings = Réglages de la partie
lobby-host-picks = C’est { $host } qui les choisit.
pace-setting = Rythme
patience-setting = Patience
notify-setting = Me prévenir
lobby-ludo-absence = Qui perd la connexion garde sa place. Au bout de { $seconds } secondes, un bot prend le relais jusqu’à son retour.

## Inviting.

invitation-section = Invitation
invitation-code = Code du salon
invitation-share = Partager le lien
invitation-qr = Code QR du lien
invitation-open-network = Inviter sur ce réseau
invitation-needs-network = Pour l’instant, seul cet ordinateur a accès au salon. Ce bouton vous donne un lien et ouvre Parlour aux autres personnes de votre réseau, jusqu’à ce que vous l’arrêtiez.

## Seats. $seat is a seat-colour.

seats-list = Places
seat-has-stand-in = { $seat } : un bot prend le relais
seat-bot = Bot pour { $seat }
seat-sit = S’asseoir
seat-give-up = Se lever
seat-unseat = Libérer
seat-action = { $action } : { $seat }

## In small letters, after a person's name.

role-you = vous
role-host = hôte

## Those with no seat.

watchers-list = Spectateurs
watchers-no-seat = Sans place
watchers-remove = Exclure
watchers-remove-named = Exclure { $name }
