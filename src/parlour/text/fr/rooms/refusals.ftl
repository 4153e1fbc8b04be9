## Joining a room.

room-bad-token = Le jeton d’accès doit compter 32 chiffres hexadécimaux.
room-needs-name = Indiquez un nom pour rejoindre ce salon.
room-no-longer-member = Vous n’êtes plus dans ce salon.
room-full = Ce salon est complet : il accueille { $limit } personnes.
room-name-blank = Indiquez un nom, pour que les autres sachent qui vous êtes.
room-name-of-bot = C’est le nom d’un bot. Choisissez-en un autre.
room-name-taken = Quelqu’un s’appelle déjà « { $name } » ici. Choisissez un autre nom.
room-name-kept =
    Le nom « { $name } » est réservé à une personne qui joue ici. Si c’est vous, utilisez « Changer d’appareil » là où vous avez joué en dernier, { $who ->
        [first] ou prenez un autre nom.
       *[other] ou demandez à l’hôte de le libérer.
    }
room-deleted = L’hôte a supprimé ce salon.
room-removed = L’hôte a mis fin à votre accès à ce salon.
room-moved = Votre place dans ce salon est passée sur un autre appareil.
room-handover-spent = Ce lien ne sert qu’une fois, pendant { $minutes } minutes. Créez-en un autre sur l’appareil qui détient la place.
room-handover-to-player = Ce lien est pour { $name }, et ce navigateur a déjà une autre place dans ce salon.
room-emote-too-soon = Patientez un instant avant d’en envoyer une autre.

## Seats.

room-only-watching = Vous regardez la partie. Il faut y jouer pour faire cela.
room-no-such-seat = Il n’y a pas de place { $typed }. Les places sont : { $colours }.
room-seats-fixed = On ne change de place qu’en salle d’attente.
room-seat-taken = { $name } occupe cette place.
room-slow-seat-kept = { $name } garde cette place jusqu’à la fin de son délai.
room-seated-already = Vous avez déjà une place dans cette partie.
room-players-away = Tous les joueurs sont hors ligne. Vous pourrez prendre une place au retour de l’un d’eux.
room-no-such-bot =
    { $bots_count ->
        [0] Ce jeu n’a pas de bots en ligne.
       *[other] Un bot doit être { $bots_or }.
    }
room-seat-not-in-game =
    { $colour ->
        [red] Rouge ne participe pas à cette partie.
        [blue] Bleu ne participe pas à cette partie.
        [yellow] Jaune ne participe pas à cette partie.
       *[green] Vert ne participe pas à cette partie.
    }

## The host's powers.

room-host-only =
    { $action ->
        [start] Il n’y a que l’hôte, { $name }, qui puisse lancer la partie.
        [adjourn] Il n’y a que l’hôte, { $name }, qui puisse revenir en salle d’attente.
        [reseat] Il n’y a que l’hôte, { $name }, qui puisse changer la place des autres.
        [remove] Il n’y a que l’hôte, { $name }, qui puisse exclure un spectateur.
        [delete] Il n’y a que l’hôte d’origine, { $name }, qui puisse supprimer le salon.
       *[configure] Il n’y a que l’hôte, { $name }, qui puisse modifier les réglages.
    }
room-lobby-only =
    { $action ->
        [start] Vous ne pouvez lancer la partie qu’en salle d’attente.
       *[configure] Vous ne pouvez modifier les réglages qu’en salle d’attente.
    }
room-no-such-member = Cette personne a déjà quitté le salon.
room-remove-player = { $name } a une place. On ne peut exclure que les spectateurs.
room-remove-earlier = Vous ne pouvez exclure que les personnes arrivées après vous.
room-no-such-limit = La limite est de { $limits_or } secondes, ou il n’y en a pas.
room-no-such-pace = Une partie en différé accorde { $days_or } jours par coup.
room-in-lobby-already = Tout le monde est déjà en salle d’attente.
room-game-is-binding = Il faut d’abord finir la partie, abandonner ou convenir de la nulle.

## A room's game.

room-not-started = La partie n’a pas encore commencé.
room-rematch-too-soon = Une revanche n’est possible qu’après une partie terminée.
room-clock-ran-out = Le temps s’est écoulé avant que cette action n’arrive.
room-nothing-to-claim = Il n’y a pas de victoire à réclamer.
room-claim-on-own-turn = C’est à vous de jouer : personne ne vous fait attendre.
room-claim-too-soon = { $name } ne vous a pas encore fait attendre assez longtemps.
room-log-short =
    { $expected ->
        [one] Son journal devrait compter { $expected } entrée de plus, et non { $found }.
       *[other] Son journal devrait compter { $expected } entrées de plus, et non { $found }.
    }
