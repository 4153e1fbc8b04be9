## What the others are told of someone who is idle or away. $time is a countdown, such as 0:20.
## $heir is who gains by the wait, and $reader is "heir" if that is who reads the sentence.

wait-away = { $name } está ausente.
wait-idle = { $name } no responde.
wait-bot = Un bot jugará por { $name } en { $time }.
wait-pause = Sin { $name }, la partida se pausará en { $time }.
wait-rematch = La revancha dejará de esperar a { $name } en { $time }.
wait-host =
    { $reader ->
        [heir] Pasarás a dirigir la sala en { $time }.
       *[other] { $heir } pasará a dirigir la sala en { $time }.
    }
wait-draft =
    { $reader ->
        [heir] Podrás salir del reclutamiento en { $time }.
       *[other] { $heir } podrá salir del reclutamiento en { $time }.
    }
wait-claim =
    { $reader ->
        [heir] Podrás reclamar la victoria en { $time }.
       *[other] { $heir } podrá reclamar la victoria en { $time }.
    }
wait-none = En { $time } se considerará que { $name } no responde.
wait-for = Esperando a { $name }.
wait-not-moved = { $name } no ha movido.
wait-claim-now =
    { $reader ->
        [heir] Ya puedes reclamar la victoria.
       *[other] { $heir } ya puede reclamar la victoria.
    }
wait-draft-now =
    { $reader ->
        [heir] Puedes esperar o salir del reclutamiento.
       *[other] { $heir } puede esperar o salir del reclutamiento.
    }
wait-kept = La partida se conserva al menos hasta el { $date }.
wait-until = Plazo de { $name }: { $date }.
wait-until-own = Tu plazo: { $date }.
wait-until-past = Se te acabó el tiempo.
wait-paused = La partida está en pausa hasta que vuelva alguien: todos están ausentes o no responden.
wait-bot-for-away = Un bot juega por { $name }, que está ausente.
wait-bot-for-idle = Un bot juega por { $name }, que no responde.

## What that person is told.

warning-still-there = ¿Sigues ahí?
warning-bot = Juega en menos de { $time }, o un bot jugará por ti.
warning-pause = Juega en menos de { $time }, o la partida se pausará.
warning-rematch = La revancha esperará { $time } más.
warning-none = En { $time } se considerará que no respondes.
warning-claim = Mueve en menos de { $time }, o { $heir } podrá reclamar la victoria.
warning-claim-now = { $heir } ya puede reclamar la victoria. Solo lo evitarás si mueves.
warning-bot-now = Como no respondías, un bot juega por ti.
warning-paused-now = Como no respondías, la partida está en pausa.
warning-draft-now = Como no respondías, { $heir } puede salir del reclutamiento.
warning-host-now = Como no respondías, ahora { $heir } dirige la sala.
warning-none-now = Hiciste esperar a los demás, y se considera que no respondes.
warning-title-move = Mueve ya
warning-title-idle = No respondes

## The host's setting.

patience-seconds = { $seconds } segundos
patience-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
patience-none = Sin límite
patience-note-bots = Después, un bot juega por quien no responde
patience-note-claim = Después, puedes salir del reclutamiento o reclamar la victoria
patience-note-none = Se espera a quien no responde
pace-live = En vivo
pace-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
pace-note =
    { $days ->
        [0] Juega en vivo, o con días para cada jugada
        [one] Un día por jugada, sin otro límite ni reloj
       *[other] { $days } días por jugada, sin otro límite ni reloj
    }
pace-slow-note =
    { $outcome ->
        [bot] Entra y sal cuando quieras. Si se te acaba el tiempo de una jugada, un bot juega por ti hasta que vuelvas.
       *[claim] Entra y sal cuando quieras. Solo se puede reclamar la victoria cuando se acaba el tiempo de una jugada.
    }
lobby-kept =
    { $days ->
        [one] Una partida sin actividad se conserva { $days } día.
       *[other] Una partida sin actividad se conserva { $days } días.
    }

## Notifications.

notify-note = De mi turno, mientras esta página esté abierta
notify-refused = Este navegador no muestra notificaciones. Quizá puedas permitirlas en sus ajustes para este sitio.
