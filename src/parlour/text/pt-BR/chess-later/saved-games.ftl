## Games at this device. The page calls one for two people a room.

local-game-against-ai = uma partida contra a IA
    .capital = Partida contra a IA
    .of = de uma partida contra a IA
local-game-for-two = a sala { $code }
    .capital = Sala { $code }
    .of = da sala { $code }
local-game-unreadable = Não dá para ler a partida
local-game-misfiled = Toda partida entre duas pessoas precisa de uma sala, e só elas têm uma.
local-game-has-no-player = Os lugares são da IA ou de uma sala online, então ninguém pode jogá-la neste aparelho.
local-game-refused = Não dá para abrir essa partida. { $cause }
local-game-missing = Não há sala { $code } neste aparelho. Para continuar uma partida de outro aparelho, copie o estado dela lá e cole aqui.
local-games-full = Este aparelho guarda até { $limit } salas. Exclua { $excess ->
    [1] uma
   *[other] { $excess }
} para abrir espaço.
local-game-deleted = A sala { $code } foi excluída.
local-game-delete-unreadable = Não dá para ler a partida, então Desfazer não a traria de volta.
local-code-mistyped = O código de uma sala tem { $length } letras.
local-code-damaged = A sala não tem um código válido.
handover-to-draft = As brancas já escalaram. Agora as pretas escalam, nas fileiras 7 e 8.
handover-to-rearrange = As pretas têm o exército das brancas e podem reorganizá-lo antes de jogar.
handover-to-play = Os dois exércitos estão prontos. As brancas começam.

## Copied text.

copy-against-ai = Só dá para copiar a partida de uma sala. Salve esta em arquivo.
paste-foreign = Isso não é uma partida copiada: elas começam com “PDC{ $format }:”.
paste-newer = Essa partida foi copiada de uma versão mais nova do Parlour.
paste-against-ai = Essa é uma partida contra a IA, não de uma sala.
paste-damaged = O texto está corrompido ou incompleto.
paste-cut-short = O texto está incompleto.
paste-too-large = Descompactado, o conteúdo passa de { $megabytes } MB.
paste-recoded = Sua sala { $old } é diferente e foi mantida. Esta partida está na sala { $new }.

## What loading a file would do.

load-no-game = O arquivo não tem partida, então a sua continua aberta.
load-empty-draft = A escalação do arquivo está vazia, então sua partida continua aberta.
load-opens =
    Abre { $game }: { $summary }.{ $fate ->
        [older] {" "}A cópia do arquivo é mais antiga, então a sua é mantida.
        [empty] {" "}A escalação do arquivo está vazia, então a sua é mantida.
        [recoded] {" "}O código é novo, pois sua sala com o código antigo é diferente.
       *[other] {""}
    }
load-brings-ai-game = Traz uma partida contra a IA: { $summary }.
load-replaces-ai-game = Ela substitui sua partida contra a IA, que você recupera com Desfazer.
load-adds-games =
    { $count ->
        [1] Traz mais { $count } sala.
       *[other] Traz mais { $count } salas.
    }
load-updates-games =
    { $count ->
        [1] Atualiza mais { $count } sala.
       *[other] Atualiza mais { $count } salas.
    }
load-keeps-games =
    { $count ->
        [1] Mantém sua cópia mais recente de outra sala.
       *[other] Mantém sua cópia mais recente de outras { $count } salas.
    }
load-adds-achievements =
    Adiciona { $count ->
        [1] { $count } conquista
       *[other] { $count } conquistas
    }. Você mantém todas as que já tem.
load-adds-progress = Soma ao seu progresso nas lições, nos problemas, na Jornada e nos desafios diários.
load-keeps-unfinished = Sua partida da Jornada ou escalação diária em andamento é mantida, e a do arquivo fica de fora.
load-adds-results = Soma às suas vitórias, empates e derrotas.
load-adds-armies =
    Adiciona { $count ->
        [1] { $count } exército salvo
       *[other] { $count } exércitos salvos
    }.
load-sets-design = Define “{ $name }” como sua peça personalizada.
load-replaces-design = Define “{ $name }” como sua peça personalizada, no lugar de “{ $old }”, que você recupera com Desfazer.
load-takes-preferences = Adota os ajustes do arquivo.
load-skips-game = Deixa de fora { $game }, que está corrompida.
load-skips-ai-game = Deixa de fora uma segunda partida contra a IA, pois cada aparelho só guarda uma.
load-skips-unfinished =
    Deixa de fora a { $slot ->
        [daily] escalação diária
       *[ladder] partida da Jornada
    } em andamento, que está corrompida.
load-skips-army = Deixa de fora o exército “{ $name }”, que está corrompido.
load-log-unchecked = O histórico { $game_of } não é conferido, pois tem lances demais.
load-log-damaged = Não dá para reproduzir o histórico { $game_of }: não será possível desfazer nem rever lances.
load-skips-more = Deixa de fora mais { $count }.
load-too-many-games = Ele tem { $count } salas, e um aparelho guarda até { $limit }.
load-packed-too-large = Descompactadas, as partidas passam de { $megabytes } MB.
load-done = Arquivo carregado.

## What a command threw away.

replaced-chess-game = { $game_capital } ({ $summary })
replaced-design = Peça personalizada “{ $name }”
replaced-game-and-design = { $game } e peça personalizada “{ $name }”
replaced-chess-game-notice = Sua partida anterior está guardada nas Opções.
replaced-design-notice = Sua peça personalizada anterior está guardada.
