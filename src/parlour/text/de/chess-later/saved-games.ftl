## Games at this device. The page calls one for two people a room.

# These two are accusatives. .capital is a title, and .gen a genitive.
local-game-against-ai = eine Partie gegen die KI
    .capital = Partie gegen die KI
    .gen = einer Partie gegen die KI
local-game-for-two = Raum { $code }
    .capital = Raum { $code }
    .gen = von Raum { $code }
local-game-unreadable = Die Partie ist nicht lesbar
local-game-misfiled = Eine Partie zwischen zwei Personen braucht einen Raum, jede andere hat keinen.
local-game-has-no-player = Die Plätze gehören der KI oder einem Online-Raum, daher kann an diesem Gerät niemand spielen.
local-game-refused = Diese Partie lässt sich nicht öffnen. { $cause }
local-game-missing = Auf diesem Gerät gibt es keinen Raum { $code }. Um eine Partie von einem anderen Gerät fortzusetzen, kopiere dort ihren Spielstand und füge ihn hier ein.
local-games-full = Dieses Gerät kann { $limit } Räume speichern. Lösche { $excess ->
    [one] einen
   *[other] { $excess }
}, um Platz zu schaffen.
local-game-deleted = Raum { $code } ist gelöscht.
local-game-delete-unreadable = Die Partie ist nicht lesbar, daher ließe sie sich mit „Rückgängig“ nicht wiederherstellen.
local-code-mistyped = Ein Raumcode hat { $length } Buchstaben.
local-code-damaged = Der Raum hat keinen gültigen Code.
handover-to-draft = Weiß hat aufgestellt. Jetzt stellt Schwarz auf den Reihen 7 und 8 auf.
handover-to-rearrange = Schwarz hat die Armee von Weiß und darf sie vor der Partie umstellen.
handover-to-play = Beide Armeen sind bereit. Weiß beginnt.

## Copied text.

copy-against-ai = Kopieren lässt sich nur die Partie eines Raums. Speichere diese als Datei.
paste-foreign = Das ist keine kopierte Partie: So eine beginnt mit „PDC{ $format }:“.
paste-newer = Diese Partie wurde aus einer neueren Version von Parlour kopiert.
paste-against-ai = Das ist eine Partie gegen die KI, keine aus einem Raum.
paste-damaged = Der Text ist beschädigt oder unvollständig.
paste-cut-short = Der Text ist unvollständig.
paste-too-large = Entpackt sind die Daten größer als { $megabytes } MB.
paste-recoded = Dein Raum { $old } ist ein anderer und bleibt erhalten. Diese Partie ist in Raum { $new }.

## What loading a file would do.

load-no-game = Die Datei enthält keine Partie, daher bleibt deine geöffnet.
load-empty-draft = Der Draft in der Datei ist leer, daher bleibt deine Partie geöffnet.
load-opens =
    Öffnet { $game }: { $summary }.{ $fate ->
        [older] {" "}Der Stand in der Datei ist älter, daher bleibt deiner erhalten.
        [empty] {" "}Der Draft in der Datei ist leer, daher bleibt deiner erhalten.
        [recoded] {" "}Der Code ist neu, weil du unter dem alten einen anderen Raum hast.
       *[other] {""}
    }
load-brings-ai-game = Bringt eine Partie gegen die KI mit: { $summary }.
load-replaces-ai-game = Sie ersetzt deine Partie gegen die KI, die du mit „Rückgängig“ wiederherstellen kannst.
load-adds-games =
    Bringt { $count ->
        [one] 1 weiteren Raum
       *[other] { $count } weitere Räume
    } mit.
load-updates-games =
    Aktualisiert { $count ->
        [one] 1 weiteren Raum
       *[other] { $count } weitere Räume
    }.
load-keeps-games =
    Behält deinen neueren Stand von { $count ->
        [one] einem weiteren Raum
       *[other] { $count } weiteren Räumen
    }.
load-adds-achievements =
    Fügt { $count ->
        [one] 1 Erfolg
       *[other] { $count } Erfolge
    } hinzu. Deine bisherigen behältst du alle.
load-adds-progress = Ergänzt deinen Fortschritt bei Lektionen, Rätseln, Aufstieg und Tages-Challenges.
load-keeps-unfinished = Deine laufende Aufstiegspartie oder dein Tages-Draft bleibt, der Stand aus der Datei wird ausgelassen.
load-adds-results = Ergänzt deine Siege, Remis und Niederlagen.
load-adds-armies =
    Fügt { $count ->
        [one] 1 gespeicherte Armee
       *[other] { $count } gespeicherte Armeen
    } hinzu.
load-sets-design = Übernimmt „{ $name }“ als deinen Eigenbau.
load-replaces-design = Übernimmt „{ $name }“ als deinen Eigenbau. „{ $old }“ kannst du mit „Rückgängig“ wiederherstellen.
load-takes-preferences = Übernimmt die Einstellungen aus der Datei.
load-skips-game = Lässt { $game } aus, weil die Daten beschädigt sind.
load-skips-ai-game = Lässt eine zweite Partie gegen die KI aus, weil ein Gerät nur eine speichert.
load-skips-unfinished =
    Lässt { $slot ->
        [daily] den laufenden Tages-Draft
       *[ladder] die laufende Aufstiegspartie
    } aus, weil die Daten beschädigt sind.
load-skips-army = Lässt die Armee „{ $name }“ aus, weil sie beschädigt ist.
load-log-unchecked = Das Protokoll { $game_gen } wird nicht geprüft, weil es zu viele Züge sind.
load-log-damaged = Das Protokoll { $game_gen } lässt sich nicht nachspielen: Es gibt keinen Verlauf, und Züge lassen sich nicht zurücknehmen.
load-skips-more =
    { $count ->
        [one] Lässt { $count } weiteren Eintrag aus.
       *[other] Lässt { $count } weitere Einträge aus.
    }
load-too-many-games = Die Datei enthält { $count } Räume, ein Gerät kann aber nur { $limit } speichern.
load-packed-too-large = Entpackt sind die Partien größer als { $megabytes } MB.
load-done = Die Datei ist geladen.

## What a command threw away.

replaced-chess-game = { $game_capital } ({ $summary })
replaced-design = Eigenbau „{ $name }“
replaced-game-and-design = { $game } und Eigenbau „{ $name }“
replaced-chess-game-notice = Deine vorige Partie findest du im Menü.
replaced-design-notice = Dein voriger Eigenbau bleibt gespeichert.
