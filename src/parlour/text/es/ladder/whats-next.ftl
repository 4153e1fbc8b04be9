## What is next, on the home page

home-daily-open =
    { $days ->
        [0] Un problema y una batalla
        [one] Mantén tu racha de { $days } día
       *[other] Mantén tu racha de { $days } días
    }
home-daily-done =
    { $days ->
        [one] Hoy alcanzas una racha de { $days } día
       *[other] Hoy alcanzas una racha de { $days } días
    }
home-daily-continue = Continuar la batalla de hoy
home-ladder-new = Veinte rivales por vencer
home-ladder-next = Siguiente: { $name }
home-ladder-won = Los has vencido a todos
home-continue = Continuar { $game }
unfinished-ladder = tu partida contra { $name }
unfinished-daily = tu batalla diaria del { DATE($day) }
