## Saving.

saving-copy = Guardar copia jugable
saving-copy-note = Una copia jugable es una sola página web de unos 10 MB que no necesita servidor ni conexión. Solo contiene esta partida, así que puedes compartirla.
saving-backup = Guardar copia de seguridad
saving-backup-note = Una copia de seguridad es una página así, con todo lo tuyo de ludo y de ajedrez: partidas, nombres, historial, ejércitos y ajustes. Cada juego carga su parte.
saving-may-be-cleared = Este navegador podría borrar sus datos, y con ellos tus partidas. Guarda un archivo para conservarlas.

## Loading.

loading-file = Elegir un archivo
loading-confirm = Cargar este archivo

## Games that were replaced, or set aside as unreadable. $when is a date with a time.

earlier-games = Partidas anteriores
earlier-replaced = Sustituida el { $when }
earlier-restore = Recuperar
earlier-restore-game = Recuperar: { $summary }
earlier-unreadable = Una partida que no se pudo abrir
earlier-set-aside = Apartada el { $when }
earlier-restore-set-aside = Recuperar lo que se apartó el { $when }
earlier-save-set-aside = Guardar lo que se apartó el { $when }
