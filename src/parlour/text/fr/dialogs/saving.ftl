## Saving.

saving-copy = Créer une copie jouable
saving-copy-note = Une copie jouable est une page web d’environ 10 Mo qui fonctionne sans serveur ni réseau. Elle ne contient que cette partie : vous pouvez donc la partager.
saving-backup = Tout sauvegarder
saving-backup-note = Une sauvegarde est une page du même type, avec toutes vos données de Ludo et d’échecs : parties, noms, palmarès, armées et réglages. Chaque jeu y charge ce qui le concerne.
saving-may-be-cleared = Ce navigateur peut effacer ses données, et vos parties avec. Enregistrez un fichier pour les conserver.

## Loading.

loading-file = Choisir un fichier
loading-confirm = Charger ce fichier

## Games that were replaced, or set aside as unreadable. $when is a date with a time.

earlier-games = Parties précédentes
earlier-replaced = Remplacée le { $when }
earlier-restore = Rétablir
earlier-restore-game = Rétablir : { $summary }
earlier-unreadable = Une partie impossible à ouvrir
earlier-set-aside = Mise de côté le { $when }
earlier-restore-set-aside = Rétablir ce qui a été mis de côté le { $when }
earlier-save-set-aside = Enregistrer ce qui a été mis de côté le { $when }
