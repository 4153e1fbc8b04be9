## What the others are told of someone who is idle or away. $time is a countdown, such as 0:20.
## $heir is who gains by the wait, and $reader is "heir" if that is who reads the sentence.

wait-away = { $name } est hors ligne.
wait-idle = { $name } ne réagit plus.
wait-bot = Un bot jouera pour { $name } dans { $time }.
wait-pause = Sans { $name }, la partie se mettra en pause dans { $time }.
wait-rematch = La revanche attend { $name } pendant encore { $time }.
wait-host =
    { $reader ->
        [heir] Vous deviendrez l’hôte dans { $time }.
       *[other] { $heir } deviendra l’hôte dans { $time }.
    }
wait-draft =
    { $reader ->
        [heir] Vous pourrez quitter le recrutement dans { $time }.
       *[other] { $heir } pourra quitter le recrutement dans { $time }.
    }
wait-claim =
    { $reader ->
        [heir] Vous pourrez réclamer la victoire dans { $time }.
       *[other] { $heir } pourra réclamer la victoire dans { $time }.
    }
wait-none = { $name } aura le statut « inactif » dans { $time }.
wait-for = On attend { $name }.
wait-not-moved = { $name } n’a pas joué.
wait-claim-now =
    { $reader ->
        [heir] Vous pouvez maintenant réclamer la victoire.
       *[other] { $heir } peut maintenant réclamer la victoire.
    }
wait-draft-now =
    { $reader ->
        [heir] Vous pouvez attendre, ou quitter le recrutement.
       *[other] { $heir } peut attendre, ou quitter le recrutement.
    }
wait-kept = La partie est conservée au moins jusqu’au { $date }.
wait-until = { $name } a jusqu’au { $date }.
wait-until-own = Vous avez jusqu’au { $date }.
wait-until-past = Votre temps est écoulé.
wait-paused = La partie est en pause jusqu’au retour d’un joueur : tous sont hors ligne ou inactifs.
wait-bot-for-away = Un bot joue pour { $name }, qui est hors ligne.
wait-bot-for-idle = Un bot joue pour { $name }, qui ne réagit plus.

## What that person is told.

warning-still-there = Toujours là ?
warning-bot = Plus que { $time } pour jouer, sinon un bot prendra le relais.
warning-pause = Plus que { $time } pour jouer, sinon la partie se mettra en pause.
warning-rematch = La revanche attend encore { $time }.
warning-none = Vous aurez le statut « inactif » dans { $time }.
warning-claim = Plus que { $time } pour jouer, sinon { $heir } pourra réclamer la victoire.
warning-claim-now = { $heir } peut maintenant réclamer la victoire. Seul un coup peut l’en empêcher.
warning-bot-now = Vous ne réagissiez plus : un bot joue pour vous.
warning-paused-now = Vous ne réagissiez plus : la partie est en pause.
warning-draft-now = Vous ne réagissiez plus : { $heir } peut quitter le recrutement.
warning-host-now = Vous ne réagissiez plus : { $heir } est désormais l’hôte.
warning-none-now = Vous avez fait attendre les autres : vous avez le statut « inactif ».
warning-title-move = Jouez vite
warning-title-idle = Inactivité

## The host's setting.

patience-seconds = { $seconds } secondes
patience-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
patience-none = Sans limite
patience-note-bots = Ensuite, un bot remplace le joueur inactif
patience-note-claim = Ensuite, vous pouvez quitter le recrutement ou réclamer la victoire
patience-note-none = On attend le joueur inactif
pace-live = En direct
pace-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
pace-note =
    { $days ->
        [0] Jouez maintenant, ou accordez des jours pour chaque coup
        [one] Un jour par coup, sans autre limite ni pendule
       *[other] { $days } jours par coup, sans autre limite ni pendule
    }
pace-slow-note =
    { $outcome ->
        [bot] Allez et venez à votre guise. Si votre délai pour un coup expire, un bot joue pour vous jusqu’à votre retour.
       *[claim] Allez et venez à votre guise. On ne peut réclamer la victoire qu’une fois le délai d’un coup expiré.
    }
lobby-kept = Une partie laissée sans activité est conservée { $days } jours.

## Notifications.

notify-note = Quand c’est mon tour, tant que cette page est ouverte
notify-refused = Ce navigateur n’affiche pas les notifications. Vous pouvez peut-être les autoriser dans ses réglages pour ce site.
