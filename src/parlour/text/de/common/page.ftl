## What a page says of its connection and its storage.

page-unanswered = Parlour ist nicht erreichbar. Deine Partie ist sicher: Versuch es noch einmal, wenn Parlour wieder da ist.
page-waiting = Deine letzte Eingabe ist noch nicht gesendet.
page-updated = Parlour wurde aktualisiert. Lade die Seite neu.
page-reload-is-safe = Deine Partie ist sicher. Erscheint das erneut, läuft das Update noch: Versuch es später wieder.
page-reload-loses = Dieser Browser speichert weder deine Partie noch deinen Platz, daher geht beides verloren.
page-changed-elsewhere = Diese Partie ging in einem anderen Tab weiter. Dieser hier ist jetzt auf demselben Stand.
page-not-saving = Der Speicher dieses Browsers ist voll oder ausgeschaltet. Du kannst weiterspielen, aber die Partie geht verloren, wenn du diese Seite schließt.
page-not-keeping-seat = Der Speicher dieses Browsers ist voll oder ausgeschaltet. Wenn du diese Seite neu lädst, verlierst du deinen Platz im Raum.
page-not-reading = Der Browser konnte deine gespeicherten Partien nicht lesen.
page-cannot-open = Deine gespeicherte Partie lässt sich nicht öffnen.
page-left-alone = Die Daten bleiben unverändert. Bis du sie beiseitelegst, wird nichts Neues gespeichert.
page-old-tab-set-aside = Was in einem älteren Tab gespielt wurde, liegt jetzt unter „Frühere Partien“.

## Files and playable copies.

page-saved-as = Als { $name } gespeichert.
page-file-unread = Der Browser kann diese Datei nicht lesen.
copy-blank = Diese Kopie von Parlour enthält keine gespeicherte Partie oder ist unvollständig.
copy-damaged = Diese Kopie ist unvollständig oder beschädigt.
copy-making = Die Kopie wird erstellt …
copy-failed = Die Kopie konnte nicht erstellt werden. { $cause }
copy-other-unread = Der Browser konnte das andere Spiel nicht lesen.
copy-unreachable = Parlour ist nicht erreichbar.
copy-refused = Der Server hat mit { $status } geantwortet.

## Rooms.

page-unreachable = Parlour ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
page-needs-code = Gib den Raumcode ein oder füge den Link ein.
page-place-lost = Dieser Browser hat keinen Platz mehr im Raum. Falls du das Gerät gewechselt hast, spiel dort weiter.
page-link-cut-short = Dieser Link ist unvollständig. Kopiere ihn ganz oder erstelle einen neuen auf dem Gerät, das den Platz hat.
page-link-maybe-spent = Du schaust weiter zu. Falls der Link für einen Platz war, ist er verbraucht oder zu alt.
page-setup-not-kept = Die Einstellungen deines letzten Raums ließen sich nicht übernehmen, daher gelten die üblichen.
page-score = Punktestand: { $scores }
page-score-of = { $name } { $points }
page-rematch-asked = Du hast um eine Revanche gebeten.
page-rematch-wanted =
    { $names_count ->
        [one] { $names } möchte eine Revanche.
       *[other] { $names_and } möchten eine Revanche.
    }

## How a room stands, beside the way back to it.

page-room-own-turn = Du bist dran
page-room-turn = { $name } ist dran
page-room-own-turn-days =
    { $days ->
        [one] Du bist dran, noch 1 Tag
       *[other] Du bist dran, noch { $days } Tage
    }
page-room-own-turn-hours =
    { $hours ->
        [0] Du bist dran, weniger als 1 Stunde übrig
        [one] Du bist dran, noch 1 Stunde
       *[other] Du bist dran, noch { $hours } Stunden
    }
page-room-ready = Startklar
page-room-rematch = Revanche gewünscht
page-room-with = Raum mit { $names_and }
page-room-news = Eine Partie ist zu Ende
page-room-own-late =
    { $game ->
        [ludo] Ein Bot spielt für dich
       *[chess] Deine Zeit ist um
    }
page-room-late = Die Zeit von { $name } ist um
page-room-in-lobby = In der Lobby
page-room-finished = Beendet
notify-on = Parlour sagt dir hier Bescheid, wenn du dran bist.
notify-turn = Raum { $code } wartet auf dich.
