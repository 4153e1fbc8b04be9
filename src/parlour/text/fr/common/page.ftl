## What a page says of its connection and its storage.

page-unanswered = Parlour est injoignable. Votre partie ne risque rien : réessayez quand Parlour sera de retour.
page-waiting = Votre dernière action est en attente d’envoi.
page-updated = Parlour a été mis à jour. Rechargez la page.
page-reload-is-safe = Votre partie ne risque rien. Si ce message revient, la mise à jour est encore en cours : réessayez plus tard.
page-reload-loses = Ce navigateur ne stocke pas votre partie ou votre place : elle sera perdue.
page-changed-elsewhere = Cette partie a continué dans un autre onglet : celui-ci s’est mis à jour.
page-not-saving = Le stockage de ce navigateur est plein ou désactivé. Vous pouvez continuer, mais la partie sera perdue à la fermeture de cette page.
page-not-keeping-seat = Le stockage de ce navigateur est plein ou désactivé : recharger cette page vous ferait perdre votre place dans le salon.
page-not-reading = Le navigateur n’a pas pu lire vos parties enregistrées.
page-cannot-open = Impossible d’ouvrir votre partie enregistrée.
page-left-alone = Les données sont laissées telles quelles, et rien de nouveau ne sera enregistré tant que vous ne les aurez pas mises de côté.
page-old-tab-set-aside = Ce qui a été joué dans un ancien onglet a été mis de côté, dans « Parties précédentes ».

## Files and playable copies.

page-saved-as = Enregistré sous { $name }.
page-file-unread = Le navigateur ne peut pas lire ce fichier.
copy-blank = Cette copie de Parlour est tronquée ou ne contient aucune partie enregistrée.
copy-damaged = Cette copie est tronquée ou endommagée.
copy-making = Création de la copie…
copy-failed = Impossible de créer la copie. { $cause }
copy-other-unread = Le navigateur n’a pas pu lire l’autre jeu.
copy-unreachable = Parlour est injoignable.
copy-refused = Le serveur a répondu { $status }.

## Rooms.

page-unreachable = Parlour est injoignable. Vérifiez votre connexion et réessayez.
page-needs-code = Saisissez le code du salon, ou collez son lien.
page-place-lost = Ce navigateur n’a plus de place dans le salon. Si vous l’avez transférée sur un autre appareil, continuez là-bas.
page-link-cut-short = Ce lien est tronqué. Copiez-le en entier, ou créez-en un autre sur l’appareil qui détient la place.
page-link-maybe-spent = Vous regardez la partie, comme avant. Si ce lien donnait une place, il a déjà servi ou il a expiré.
page-setup-not-kept = Les réglages de votre dernier salon étaient inutilisables : voici les réglages habituels.
page-score = Score : { $scores }
page-score-of = { $name } { $points }
page-rematch-asked = Vous avez demandé une revanche.
page-rematch-wanted =
    { $names_count ->
        [one] { $names } veut une revanche.
       *[other] { $names_and } veulent une revanche.
    }

## How a room stands, beside the way back to it.

page-room-own-turn = À vous
page-room-turn = À { $name } de jouer
page-room-own-turn-days =
    { $days ->
        [one] À vous, encore { $days } jour
       *[other] À vous, encore { $days } jours
    }
page-room-own-turn-hours =
    { $hours ->
        [0] À vous, moins d’une heure
        [one] À vous, encore { $hours } heure
       *[other] À vous, encore { $hours } heures
    }
page-room-ready = Tout est prêt
page-room-rematch = Revanche demandée
page-room-with = Salon avec { $names_and }
page-room-news = Une partie est terminée
page-room-own-late =
    { $game ->
        [ludo] Un bot joue pour vous
       *[chess] Votre temps est écoulé
    }
page-room-late = Temps écoulé pour { $name }
page-room-in-lobby = En salle d’attente
page-room-finished = Partie terminée
notify-on = Parlour vous préviendra ici quand ce sera votre tour.
notify-turn = Le salon { $code } vous attend.
