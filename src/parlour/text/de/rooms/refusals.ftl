## Joining a room.

room-bad-token = Das Token sollte aus 32 Hexadezimalziffern bestehen.
room-needs-name = Gib einen Namen an, um diesem Raum beizutreten.
room-no-longer-member = Du bist nicht mehr in diesem Raum.
room-full = Dieser Raum ist voll: Er fasst { $limit } Personen.
room-name-blank = Gib einen Namen an, damit die anderen wissen, wer du bist.
room-name-of-bot = So heißt ein Bot. Wähle einen anderen Namen.
room-name-taken = Hier heißt schon jemand „{ $name }“. Wähle einen anderen Namen.
room-name-kept =
    „{ $name }“ ist für jemanden reserviert, der hier spielt. Falls du das bist, nutze „Gerät wechseln“ dort, wo du zuletzt gespielt hast, { $who ->
        [first] oder wähle einen anderen Namen.
       *[other] oder bitte den Host, den Namen zu entfernen.
    }
room-deleted = Der Host hat diesen Raum gelöscht.
room-removed = Der Host hat dich aus diesem Raum entfernt.
room-moved = Dein Platz in diesem Raum ist auf ein anderes Gerät umgezogen.
room-handover-spent = Dieser Link gilt nur einmal und nur { $minutes } Minuten lang. Erstelle einen neuen auf dem Gerät, das den Platz hat.
room-handover-to-player = Dieser Link ist für { $name }, und dieser Browser hat schon einen anderen Platz im Raum.
room-emote-too-soon = Warte kurz, bevor du wieder etwas sendest.

## Seats.

room-only-watching = Du schaust zu. Das kann nur, wer mitspielt.
room-no-such-seat = Es gibt keinen Platz { $typed }. Die Plätze sind: { $colours }.
room-seats-fixed = Plätze lassen sich nur in der Lobby ändern.
room-seat-taken = Auf diesem Platz sitzt { $name }.
room-slow-seat-kept = { $name } behält diesen Platz, bis die Zeit abläuft.
room-seated-already = Du hast in dieser Partie schon einen Platz.
room-players-away = Alle Mitspielenden sind abwesend. Du kannst Platz nehmen, sobald jemand zurück ist.
room-no-such-bot =
    { $bots_count ->
        [0] Online gibt es in diesem Spiel keine Bots.
       *[other] Ein Bot ist { $bots_or }.
    }
room-seat-not-in-game =
    { $colour ->
        [red] Rot spielt in dieser Partie nicht mit.
        [blue] Blau spielt in dieser Partie nicht mit.
        [yellow] Gelb spielt in dieser Partie nicht mit.
       *[green] Grün spielt in dieser Partie nicht mit.
    }

## The host's powers.

room-host-only =
    { $action ->
        [start] Nur { $name } kann als Host die Partie starten.
        [adjourn] Nur { $name } kann als Host zur Lobby zurückkehren.
        [reseat] Nur { $name } kann als Host die Plätze anderer ändern.
        [remove] Nur { $name } kann als Host Zuschauer entfernen.
        [delete] Nur { $name } kann als erster Host den Raum löschen.
       *[configure] Nur { $name } kann als Host die Einstellungen ändern.
    }
room-lobby-only =
    { $action ->
        [start] Du kannst die Partie nur in der Lobby starten.
       *[configure] Du kannst die Einstellungen nur in der Lobby ändern.
    }
room-no-such-member = Diese Person hat den Raum schon verlassen.
room-remove-player = { $name } spielt mit. Entfernen lassen sich nur Zuschauer.
room-remove-earlier = Du kannst nur entfernen, wer nach dir beigetreten ist.
room-no-such-limit = Die Frist beträgt { $limits_or } Sekunden, oder es gibt keine.
room-no-such-pace = Eine Fernpartie hat { $days_or } Tage pro Zug.
room-in-lobby-already = Alle sind schon in der Lobby.
room-game-is-binding = Die Partie muss erst zu Ende gespielt, aufgegeben oder remis gegeben werden.

## A room's game.

room-not-started = Die Partie hat noch nicht begonnen.
room-rematch-too-soon = Eine Revanche gibt es erst nach einer beendeten Partie.
room-clock-ran-out = Die Zeit war abgelaufen, bevor das ankam.
room-nothing-to-claim = Es gibt keinen Sieg zu beanspruchen.
room-claim-on-own-turn = Du bist dran, also lässt dich niemand warten.
room-claim-too-soon = Dafür hat { $name } dich noch nicht lange genug warten lassen.
room-log-short = Die Zahl der weiteren Protokolleinträge sollte { $expected } sein, nicht { $found }.
