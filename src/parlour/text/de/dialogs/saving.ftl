## Saving.

saving-copy = Spielbare Kopie speichern
saving-copy-note = Eine spielbare Kopie ist eine einzelne Webseite von etwa 10 MB, die weder Server noch Netz braucht. Sie enthält nur diese Partie, du kannst sie also weitergeben.
saving-backup = Sicherung speichern
saving-backup-note = Eine Sicherung ist eine solche Seite mit allem, was du in Ludo und Schach hast: Partien, Namen, Statistik, Armeen und Einstellungen. Jedes Spiel lädt daraus seinen Teil.
saving-may-be-cleared = Dieser Browser löscht womöglich seine Daten und damit deine Partien. Speichere eine Datei, um sie zu behalten.

## Loading.

loading-file = Datei auswählen
loading-confirm = Diese Datei laden

## Games that were replaced, or set aside as unreadable. $when is a date with a time.

earlier-games = Frühere Partien
earlier-replaced = Ersetzt: { $when }
earlier-restore = Zurückholen
earlier-restore-game = Zurückholen: { $summary }
earlier-unreadable = Eine Partie, die sich nicht öffnen ließ
earlier-set-aside = Beiseitegelegt: { $when }
earlier-restore-set-aside = Beiseitegelegte Partie zurückholen ({ $when })
earlier-save-set-aside = Beiseitegelegte Partie speichern ({ $when })
