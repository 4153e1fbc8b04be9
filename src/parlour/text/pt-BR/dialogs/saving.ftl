## Saving.

saving-copy = Salvar cópia jogável
saving-copy-note = A cópia jogável é uma única página web, de cerca de 10 MB, que funciona sem servidor nem internet. Ela só leva esta partida, então você pode repassá-la.
saving-backup = Salvar backup de tudo
saving-backup-note = O backup é uma página dessas com tudo o que você tem no Ludo e no xadrez: partidas, nomes, registros, exércitos e ajustes. Cada jogo carrega a parte dele.
saving-may-be-cleared = Este navegador pode limpar os dados, e suas partidas vão junto. Salve um arquivo para não perdê-las.

## Loading.

loading-file = Escolher arquivo salvo
loading-confirm = Carregar este arquivo

## Games that were replaced, or set aside as unreadable. $when is a date with a time.

earlier-games = Partidas guardadas
earlier-replaced = Substituída em { $when }
earlier-restore = Recuperar
earlier-restore-game = Recuperar: { $summary }
earlier-unreadable = Uma partida que não abriu
earlier-set-aside = Deixada de lado em { $when }
earlier-restore-set-aside = Recuperar o que foi deixado de lado em { $when }
earlier-save-set-aside = Salvar o que foi deixado de lado em { $when }
