## What the others are told of someone who is idle or away. $time is a countdown, such as 0:20.
## $heir is who gains by the wait, and $reader is "heir" if that is who reads the sentence.

wait-away = { $name } está ausente.
wait-idle = { $name } está sem jogar.
wait-bot = Um bot jogará por { $name } em { $time }.
wait-pause = Sem { $name }, a partida será pausada em { $time }.
wait-rematch = A revanche deixa de esperar por { $name } em { $time }.
wait-host =
    { $reader ->
        [heir] Você vira líder da sala em { $time }.
       *[other] { $heir } vira líder da sala em { $time }.
    }
wait-draft =
    { $reader ->
        [heir] Você poderá sair da escalação em { $time }.
       *[other] { $heir } poderá sair da escalação em { $time }.
    }
wait-claim =
    { $reader ->
        [heir] Você poderá reivindicar a vitória em { $time }.
       *[other] { $heir } poderá reivindicar a vitória em { $time }.
    }
wait-none = Em { $time }, { $name } vai aparecer como “sem jogar”.
wait-for = Esperando por { $name }.
wait-not-moved = { $name } não jogou.
wait-claim-now =
    { $reader ->
        [heir] Você já pode reivindicar a vitória.
       *[other] { $heir } já pode reivindicar a vitória.
    }
wait-draft-now =
    { $reader ->
        [heir] Você pode esperar ou sair da escalação.
       *[other] { $heir } pode esperar ou sair da escalação.
    }
wait-kept = A partida fica guardada pelo menos até { $date }.
wait-until = Prazo de { $name }: { $date }.
wait-until-own = Seu prazo: { $date }.
wait-until-past = Seu tempo acabou.
wait-paused = A partida está pausada até alguém voltar: todos estão ausentes ou sem jogar.
wait-bot-for-away = Um bot está jogando por { $name }, que está ausente.
wait-bot-for-idle = Um bot está jogando por { $name }, que parou de jogar.

## What that person is told.

warning-still-there = Ainda está aí?
warning-bot = Jogue em até { $time }, ou um bot jogará por você.
warning-pause = Jogue em até { $time }, ou a partida será pausada.
warning-rematch = A revanche espera mais { $time }.
warning-none = Em { $time }, você vai aparecer como “sem jogar”.
warning-claim = Jogue em até { $time }, ou { $heir } poderá reivindicar a vitória.
warning-claim-now = { $heir } já pode reivindicar a vitória. Só um lance impede isso.
warning-bot-now = Você ficou sem jogar, então um bot está jogando por você.
warning-paused-now = Você ficou sem jogar, então a partida foi pausada.
warning-draft-now = Você ficou sem jogar, então { $heir } pode sair da escalação.
warning-host-now = Você ficou sem jogar, então { $heir } virou líder da sala.
warning-none-now = Você deixou os outros esperando e agora aparece como “sem jogar”.
warning-title-move = Jogue agora
warning-title-idle = Você está sem jogar

## The host's setting.

patience-seconds = { $seconds } segundos
patience-minutes =
    { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }
patience-none = Sem limite
patience-note-bots = Após esse tempo, um bot assume o lugar de quem não jogar
patience-note-claim = Após esse tempo, você pode sair da escalação ou reivindicar a vitória
patience-note-none = A partida espera por quem não jogar
pace-live = Ao vivo
pace-days =
    { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
pace-note =
    { $days ->
        [0] Jogue agora ou com dias de prazo por lance
        [1] Um dia por lance, sem outro limite nem relógio
       *[other] { $days } dias por lance, sem outro limite nem relógio
    }
pace-slow-note =
    { $outcome ->
        [bot] Entre e saia quando quiser. Se o tempo da sua jogada acabar, um bot joga por você até você voltar.
       *[claim] Entre e saia quando quiser. Só dá para reivindicar a vitória depois que o tempo do lance acaba.
    }
lobby-kept = Uma partida parada fica guardada por { $days } dias.

## Notifications.

notify-note = Na minha vez, com esta página aberta
notify-refused = Este navegador não mostra notificações. Talvez dê para permiti-las nas configurações dele para este site.
