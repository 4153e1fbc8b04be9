## What is next, on the home page

home-daily-open =
    { $days ->
        [0] Un problème et un recrutement
        [one] Prolongez votre série de { $days } jour
       *[other] Prolongez votre série de { $days } jours
    }
home-daily-done =
    { $days ->
        [one] Votre série atteint { $days } jour
       *[other] Votre série atteint { $days } jours
    }
home-daily-continue = Continuer le recrutement du jour
home-ladder-new = Vingt adversaires à battre
home-ladder-next = À suivre : { $name }
home-ladder-won = Vous les avez tous battus
home-continue = Continuer { $game }
unfinished-ladder = votre partie contre { $name }
unfinished-daily = votre recrutement du { DATE($day) }
