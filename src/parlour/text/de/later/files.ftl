## Why a file can’t be loaded.

file-refused = Diese Datei lässt sich nicht laden. { $cause }
file-too-large = Diese Datei ist größer als { $megabytes } MB. Mehr lässt sich nicht laden.
file-not-base64 = Sie ist nicht vollständig angekommen.
file-not-text = Sie ist kein Text in UTF-8 oder UTF-16, oder sie ist unvollständig.
file-is-empty = Sie ist leer.
file-damaged = Sie ist unvollständig oder beschädigt: Ab Zeile { $line }, Spalte { $column } ist sie kein gültiges JSON.
file-is-blank-copy = Sie ist eine Kopie von Parlour ohne gespeicherte Partie, oder sie ist unvollständig.
file-is-foreign = Sie wurde nicht von { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
} gespeichert.
file-lacks-game = Diese Kopie oder Sicherung enthält keine Partie von { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
}.
copy-game-too-large = Der Teil der Kopie, der zu diesem Spiel gehört, ist größer als die { $megabytes } MB, die sich laden lassen. Öffne die Kopie selbst, um ihre Partien zu spielen.

## What a device has no room for.

game-too-long = Die Züge dieser Partie belegen { $megabytes } MB, weitere passen nicht in den Speicher. Du kannst sie noch als Datei speichern oder eine neue beginnen.
game-too-large = Die Partie ist zu lang zum Speichern.
stored-games-too-large = Deine gespeicherten Partien sind zusammen größer als die { $megabytes } MB, die sich auf einmal lesen lassen. Nichts ist verloren. Kopiere eine lange Partie aus ihrem Raum, lösche den Raum und versuch es noch einmal.
profile-full = Deine Statistik ist voll, daher werden neue Ergebnisse nicht gezählt.

## Why a file can’t be saved.

save-too-large = Das lässt sich nicht als Datei speichern: Es ist größer als die { $megabytes } MB, die sich laden lassen. Nichts ist verloren.
save-too-large-with-others = Deine Partien sind zusammen größer als die { $megabytes } MB, die sich laden lassen, daher wurde keine Datei gespeichert. Nichts ist verloren. Kopiere eine lange Partie aus ihrem Raum, lösche den Raum und versuch es noch einmal.
backup-too-large =
    { $game ->
        [ludo] Deine Ludo-Daten sind größer als die { $megabytes } MB, die sich laden lassen. Nichts ist verloren. Speichere die Partie als Datei, beginne eine neue und versuch es noch einmal.
       *[chess] Deine Schachdaten sind größer als die { $megabytes } MB, die sich laden lassen. Nichts ist verloren. Kopiere eine lange Partie aus ihrem Raum, lösche den Raum und versuch es noch einmal.
    }
save-unreadable = Es wurde keine Datei gespeichert, weil sie sich nicht wieder laden ließe. { $cause }
file-adds-online-results =
    { $count ->
        [one] Die Datei ergänzt deine Statistik um 1 Online-Ergebnis.
       *[other] Die Datei ergänzt deine Statistik um { $count } Online-Ergebnisse.
    }
