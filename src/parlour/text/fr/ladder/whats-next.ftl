## What is next, on the home page

next-daily-open =
    { $days ->
        [0] Un problème et un recrutement
        [one] Prolongez votre série de { $days } jour
       *[other] Prolongez votre série de { $days } jours
    }
next-daily-done =
    { $days ->
        [one] Votre série atteint { $days } jour
       *[other] Votre série atteint { $days } jours
    }
next-daily-continue = Continuer le recrutement du jour
next-ladder-new = Vingt adversaires à battre
next-ladder-next = À suivre : { $name }
next-ladder-won = Vous les avez tous battus
next-continue = Continuer { $game }
unfinished-ladder = votre partie contre { $name }
unfinished-daily = votre recrutement du { DATE($day) }
