## What is next, on the home page

home-daily-open =
    { $days ->
        [0] Um problema e uma escalação
        [1] Mantenha sua sequência de { $days } dia
       *[other] Mantenha sua sequência de { $days } dias
    }
home-daily-done =
    { $days ->
        [1] Contando hoje, sua sequência é de { $days } dia
       *[other] Contando hoje, sua sequência é de { $days } dias
    }
home-daily-continue = Continuar a escalação de hoje
home-ladder-new = Vinte adversários para vencer
home-ladder-next = A seguir: { $name }
home-ladder-won = Você venceu todos
home-continue = Continuar { $game }
unfinished-ladder = sua partida contra { $name_the }
unfinished-daily = sua escalação diária de { DATE($day) }
