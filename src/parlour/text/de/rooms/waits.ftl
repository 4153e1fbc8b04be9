## What the others are told of someone who is idle or away. $time is a countdown, such as 0:20.
## $heir is who gains by the wait, and $reader is "heir" if that is who reads the sentence.

wait-away = { $name } ist abwesend.
wait-idle = { $name } ist inaktiv.
wait-bot = In { $time } spielt ein Bot für { $name }.
wait-pause = Ohne { $name } pausiert die Partie in { $time }.
wait-rematch = Die Revanche wartet noch { $time } auf { $name }.
wait-host =
    { $reader ->
        [heir] In { $time } wirst du Host.
       *[other] In { $time } wird { $heir } Host.
    }
wait-draft =
    { $reader ->
        [heir] In { $time } kannst du den Draft verlassen.
       *[other] In { $time } kann { $heir } den Draft verlassen.
    }
wait-claim =
    { $reader ->
        [heir] In { $time } kannst du den Sieg beanspruchen.
       *[other] In { $time } kann { $heir } den Sieg beanspruchen.
    }
wait-none = In { $time } gilt { $name } als inaktiv.
wait-for = Warten auf { $name }.
wait-not-moved = { $name } hat nicht gezogen.
wait-claim-now =
    { $reader ->
        [heir] Du kannst jetzt den Sieg beanspruchen.
       *[other] { $heir } kann jetzt den Sieg beanspruchen.
    }
wait-draft-now =
    { $reader ->
        [heir] Du kannst warten oder den Draft verlassen.
       *[other] { $heir } kann warten oder den Draft verlassen.
    }
wait-kept = Die Partie bleibt mindestens bis { $date } erhalten.
wait-until = { $name } hat Zeit bis { $date }.
wait-until-own = Du hast Zeit bis { $date }.
wait-until-past = Deine Zeit ist um.
wait-paused = Die Partie pausiert, bis jemand zurück ist: Alle sind abwesend oder inaktiv.
wait-bot-for-away = { $name } ist abwesend und wird von einem Bot vertreten.
wait-bot-for-idle = { $name } ist inaktiv und wird von einem Bot vertreten.

## What that person is told.

warning-still-there = Noch da?
warning-bot = Mach deinen Zug, sonst spielt in { $time } ein Bot für dich.
warning-pause = Mach deinen Zug, sonst pausiert die Partie in { $time }.
warning-rematch = Die Revanche wartet noch { $time }.
warning-none = In { $time } giltst du als inaktiv.
warning-claim = Zieh innerhalb von { $time }, sonst kann { $heir } den Sieg beanspruchen.
warning-claim-now = { $heir } kann jetzt den Sieg beanspruchen. Das verhinderst du nur mit einem Zug.
warning-bot-now = Du warst inaktiv, daher spielt ein Bot für dich.
warning-paused-now = Du warst inaktiv, daher pausiert die Partie.
warning-draft-now = Du warst inaktiv, daher darf { $heir } den Draft verlassen.
warning-host-now = Du warst inaktiv, daher ist jetzt { $heir } Host.
warning-none-now = Du hast die anderen warten lassen und giltst als inaktiv.
warning-title-move = Zieh jetzt
warning-title-idle = Du bist inaktiv

## The host's setting.

patience-seconds = { $seconds } Sekunden
patience-minutes =
    { $minutes ->
        [one] 1 Minute
       *[other] { $minutes } Minuten
    }
patience-none = Keine Frist
patience-note-bots = Danach spielt ein Bot für Inaktive
patience-note-claim = Danach darfst du den Draft verlassen oder den Sieg beanspruchen
patience-note-none = Auf Inaktive wird gewartet
pace-live = Live
pace-days =
    { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
pace-note =
    { $days ->
        [0] Live spielen oder als Fernpartie mit Tagen pro Zug
        [one] Ein Tag pro Zug, ohne andere Frist oder Uhr
       *[other] { $days } Tage pro Zug, ohne andere Frist oder Uhr
    }
pace-slow-note =
    { $outcome ->
        [bot] Komm und geh, wie du magst. Läuft deine Zeit für einen Zug ab, spielt ein Bot für dich, bis du zurück bist.
       *[claim] Komm und geh, wie du magst. Ein Sieg lässt sich erst beanspruchen, wenn die Zeit für einen Zug abgelaufen ist.
    }
lobby-kept = Eine ruhende Partie bleibt { $days } Tage erhalten.

## Notifications.

notify-note = Wenn du dran bist und diese Seite offen ist
notify-refused = Dieser Browser zeigt keine Benachrichtigungen. Vielleicht kannst du sie in seinen Einstellungen für diese Website erlauben.
