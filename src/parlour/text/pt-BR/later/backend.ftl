## Refusals that any backend may give.

message-malformed = Não dá para ler a mensagem. { $cause }
message-binary = As mensagens são texto JSON, não dados binários.
message-oversized = Uma mensagem pode ter no máximo { $limit } caracteres.
message-needs-hello = A primeira mensagem deve ser um hello.
request-stale = A partida avançou desde a última vez que você a viu.
analysis-not-offered = Não há análise neste jogo.

## Why data can’t be read. A $detail comes from the JSON library, and names the field.

data-not-json = O conteúdo não é JSON válido ({ $detail }).
data-too-deep = O conteúdo tem níveis de aninhamento demais.
data-too-dense = Há muito mais listas do que em qualquer partida salva desse tamanho.
data-head-too-large = Os ajustes e a posição são muito maiores que os de qualquer partida.
data-number-too-long = Há um número com mais de { $digits } dígitos.
data-wrong-shape = O formato de “{ $part }” está errado: { $detail }.
data-newer = Os dados foram salvos por uma versão mais nova do Parlour.
data-of-another-game = Os dados são de outro jogo.
stored-profile-unreadable = Não dá para abrir seu perfil salvo. { $cause }
stored-game-unreadable = Não dá para abrir sua partida salva. { $cause }

## Tables.

clock-out-of-range = O relógio deve ter de { $seconds } segundos a { $minutes } minutos, com incremento de 0 a { $increment } segundos.

## Names.

name-too-long = Um nome pode ter no máximo { $limit } caracteres.
name-has-controls = Um nome não pode ter caracteres de controle.
