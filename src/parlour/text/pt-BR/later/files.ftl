## Why a file can’t be loaded.

file-refused = Não dá para carregar esse arquivo. { $cause }
file-too-large = Esse arquivo passa de { $megabytes } MB, o máximo que dá para carregar.
file-not-base64 = O conteúdo não chegou inteiro.
file-not-text = O conteúdo não é texto em UTF-8 ou UTF-16, ou está incompleto.
file-is-empty = O conteúdo está vazio.
file-damaged = O conteúdo está incompleto ou corrompido: não é JSON válido a partir da linha { $line }, coluna { $column }.
file-is-blank-copy = É uma cópia do Parlour sem partida salva, ou incompleta.
file-is-foreign = O conteúdo não foi salvo pelo { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
}.
file-lacks-game = Esta cópia ou backup não contém nenhuma partida de { $game ->
    [ludo] Ludo Loop
   *[chess] Point Draft Chess
}.
copy-game-too-large = Nessa cópia, a parte deste jogo passa dos { $megabytes } MB que dá para carregar. Abra a própria cópia para jogar as partidas dela.

## What a device has no room for.

game-too-long = Os lances desta partida chegaram a { $megabytes } MB, e não dá para guardar mais. Você ainda pode salvá-la ou começar outra.
game-too-large = A partida é longa demais para guardar.
stored-games-too-large = Juntas, suas partidas guardadas passam dos { $megabytes } MB que dá para ler de uma vez. Nada foi perdido. Copie a partida longa de alguma sala, exclua a sala e tente de novo.
profile-full = Seus registros estão cheios, então novos resultados não são contados.

## Why a file can’t be saved.

save-too-large = Não dá para salvar isto em arquivo: passa dos { $megabytes } MB que dá para carregar. Nada foi perdido.
save-too-large-with-others = Juntas, suas partidas passam dos { $megabytes } MB que dá para carregar, então nenhum arquivo foi salvo. Nada foi perdido. Copie a partida longa de alguma sala, exclua a sala e tente de novo.
backup-too-large =
    { $game ->
        [ludo] Seus dados de Ludo passam dos { $megabytes } MB que dá para carregar. Nada foi perdido. Salve a partida em arquivo, comece outra e tente de novo.
       *[chess] Seus dados de xadrez passam dos { $megabytes } MB que dá para carregar. Nada foi perdido. Copie a partida longa de alguma sala, exclua a sala e tente de novo.
    }
save-unreadable = Nenhum arquivo foi salvo, pois não daria para carregá-lo depois. { $cause }
file-adds-online-results =
    { $count ->
        [1] Adiciona { $count } resultado online aos seus registros.
       *[other] Adiciona { $count } resultados online aos seus registros.
    }
