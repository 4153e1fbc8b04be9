## What is next, on the home page

next-daily-open =
    { $days ->
        [0] Un problema y una batalla
        [one] Mantén tu racha de { $days } día
       *[other] Mantén tu racha de { $days } días
    }
next-daily-done =
    { $days ->
        [one] Hoy alcanzas una racha de { $days } día
       *[other] Hoy alcanzas una racha de { $days } días
    }
next-daily-continue = Continuar la batalla de hoy
next-ladder-new = Veinte rivales por vencer
next-ladder-next = Siguiente: { $name }
next-ladder-won = Los has vencido a todos
next-continue = Continuar { $game }
unfinished-ladder = tu partida contra { $name }
unfinished-daily = tu batalla diaria del { DATE($day) }
