## A saved game, in a line.

ludo-summary =
    { $rules_count ->
        [0] { $players }. Sem regras da casa. { $state }
       *[other] { $players }. { $rules }. { $state }
    }
ludo-summary-won = { $name } venceu.
ludo-summary-unfinished =
    { $rolls ->
        [1] Em andamento, após { $rolls } lançamento.
       *[other] Em andamento, após { $rolls } lançamentos.
    }
ludo-replaced = Sua partida anterior está guardada nas Opções.

## Checking it against its seed.

ludo-everything-fits =
    Tudo confere: { $rolls ->
        [1] { $rolls } lançamento
       *[other] { $rolls } lançamentos
    } e { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }.
ludo-seed-misfits = A semente não confere: o hash dela é { $hash }, não { $claimed }.
ludo-seed-doubted = Ela vem de um arquivo cuja semente não conferia com o hash.
ludo-roll-misfits = O lançamento { NUMBER($roll, useGrouping: 0) } (entrada { NUMBER($entry, useGrouping: 0) } do histórico) não confere. { $cause }
ludo-move-misfits = A jogada do lançamento { NUMBER($roll, useGrouping: 0) } (entrada { NUMBER($entry, useGrouping: 0) } do histórico) não confere. { $cause }
ludo-log-out-of-turn = Era a vez { $turn_of }, não { $logged_of }.
ludo-log-wrong-die = A semente dá { $die }, e o histórico tem { $logged }.
ludo-position-misfits =
    { $rolls ->
        [1] A posição salva não é a que resulta de { $rolls } lançamento.
       *[other] A posição salva não é a que resulta dos { $rolls } lançamentos.
    }
ludo-too-long-to-check = A partida tem mais de { $actions } ações, então só “parlour ludo verify” a confere.
ludo-rolls-unchecked =
    { $rolls ->
        [1] A partida foi salva de uma sala antes do fim, então não dá para conferir o primeiro lançamento.
       *[other] A partida foi salva de uma sala antes do fim, então não dá para conferir os primeiros { $rolls } lançamentos.
    }

## What loading it would do.

ludo-file-unchecked = { $cause } Ela não vai contar nos registros.
ludo-file-misfits = A partida não confere, então não vai contar nos registros. { $cause }
ludo-file-is-on-board = É a partida que está no tabuleiro.
ludo-file-replaces = Substitui a partida do tabuleiro.
ludo-file-replaces-for-now = Substitui a partida do tabuleiro, que você pode recuperar.
ludo-file-adds =
    { $games ->
        [1] Adiciona { $games } partida concluída aos registros de { $names }.
       *[other] Adiciona { $games } partidas concluídas aos registros de { $names }.
    }
ludo-file-more-people = mais { $count }
ludo-file-adds-nothing = Todos os registros do arquivo já estão aqui.
ludo-file-sets-preferences = Define as preferências da aba Ajustes.

## The records of wins.

ludo-unnamed = Sem nome
ludo-too-many-records = Há registros demais para somar aos seus.
ludo-impossible-wins = O número de vitórias deve ficar entre zero e o de partidas jogadas.
