## Saving.

saving-copy = Save a playable copy
saving-copy-note = A playable copy is one web page of about 10 MB that needs no server or network. It holds this game alone, so you can pass it on.
saving-backup = Save a backup of everything
saving-backup-note = A backup is such a page with all that you have in Ludo and chess: games, names, records, armies and settings. Each game loads its own part.
saving-may-be-cleared = This browser may clear its data, and your games with it. Save a file to keep them.

## Loading.

loading-file = Choose a saved file
loading-confirm = Load this file

## Games that were replaced, or set aside as unreadable. $when is a date with a time.

earlier-games = Earlier games
earlier-replaced = Replaced { $when }
earlier-restore = Restore
# $summary describes the game, in whole sentences.
earlier-restore-game = Restore: { $summary }
earlier-unreadable = A game that couldn’t be opened
earlier-set-aside = Set aside { $when }
earlier-restore-set-aside = Restore what was set aside { $when }
earlier-save-set-aside = Save what was set aside { $when }
