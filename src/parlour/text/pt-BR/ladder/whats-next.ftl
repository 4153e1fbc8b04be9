## What is next, on the home page

next-daily-open =
    { $days ->
        [0] Um problema e uma escalação
        [1] Mantenha sua sequência de { $days } dia
       *[other] Mantenha sua sequência de { $days } dias
    }
next-daily-done =
    { $days ->
        [1] Contando hoje, sua sequência é de { $days } dia
       *[other] Contando hoje, sua sequência é de { $days } dias
    }
next-daily-continue = Continuar a escalação de hoje
next-ladder-new = Vinte adversários para vencer
next-ladder-next = A seguir: { $name }
next-ladder-won = Você venceu todos
next-continue = Continuar { $game }
unfinished-ladder = sua partida contra { $name_the }
unfinished-daily = sua escalação diária de { DATE($day) }
