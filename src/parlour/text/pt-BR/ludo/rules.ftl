## The colours, the house rules and the bots.

ludo-colour-red = Vermelho
    .the = o Vermelho
    .capital = O Vermelho
    .of = do Vermelho
    .type = ludo-seat
ludo-colour-blue = Azul
    .the = o Azul
    .capital = O Azul
    .of = do Azul
    .type = ludo-seat
ludo-colour-yellow = Amarelo
    .the = o Amarelo
    .capital = O Amarelo
    .of = do Amarelo
    .type = ludo-seat
ludo-colour-green = Verde
    .the = o Verde
    .capital = O Verde
    .of = do Verde
    .type = ludo-seat

ludo-rule-quick-game = Partida rápida
ludo-effect-quick-game = Dois peões cada, um já fora. Dura um quinto do tempo.
ludo-rule-safe-cells = Casas seguras
ludo-effect-safe-cells = Não há captura nas saídas nem nas estrelas.
ludo-rule-blockades = Barreiras
ludo-effect-blockades = Dois peões juntos barram os rivais, menos nas saídas.
ludo-rule-three-sixes = Três seis
ludo-effect-three-sixes = O terceiro 6 seguido não vale e passa a vez.
ludo-rule-bonus-rolls = Lançamento extra
ludo-effect-bonus-rolls = Cada captura ou chegada dá outro lançamento.
ludo-rule-six-to-start = Seis para sair
ludo-effect-six-to-start = Só o 6 tira um peão da base.

ludo-preset-classic = Clássico
ludo-summary-of-classic = Quatro peões, sem casas seguras
ludo-preset-quick = Rápido
ludo-summary-of-quick = Dois peões, um já fora
ludo-preset-family = Família
ludo-summary-of-family = Casas seguras, barreiras e mais
ludo-minutes = { $minutes } min
ludo-typical-length = É o tempo de uma partida típica com { $seats } lugares, até a primeira vitória.
ludo-preset-and-length = { $preset } · { $minutes } min
ludo-own-rules = Regras da casa

ludo-bot-classic = Bot Clássico
ludo-manner-classic = O Clássico captura sempre que pode.
ludo-bot-runner = Bot Corredor
ludo-manner-runner = O Corredor avança o peão mais adiantado.
ludo-bot-sharp = Bot Esperto
ludo-manner-sharp = O Esperto joga para ganhar.

## Why a roll or a move is refused.

ludo-game-over = A partida terminou: { $winner_the } venceu.
ludo-cannot-play-on = Só dá para continuar uma partida já vencida, com várias pessoas e três lugares ou mais.
ludo-not-your-turn = É a vez { ludo-of-name }.
ludo-move-first = É preciso usar o { $die } antes de jogar o dado de novo.
ludo-roll-first = Jogue o dado antes de mover um peão.
ludo-a-face = { $face }
ludo-token-at-home = O peão { $token } precisa de { $faces_or } para sair.
ludo-token-finished = O peão { $token } já chegou.
ludo-token-overshoots = O peão { $token } passaria da chegada.
ludo-token-blocked = O peão { $token } tem uma barreira no caminho.
ludo-token-of-rival = Esse peão é { ludo-of-colour }.
ludo-no-such-face = O dado vai de 1 a 6: não pode dar { $given }.
ludo-no-such-token = Os peões vão de 1 a { $tokens }: não existe o { $given }.

## Why a game can’t be set up, or a position can’t be.

ludo-too-few-players = Uma partida precisa de pelo menos dois jogadores.
ludo-shared-colour = Dois jogadores não podem ter a mesma cor.
ludo-namesakes = Dois jogadores se chamam “{ $name }”. Mude um dos nomes.
ludo-unknown-seat = O lugar deve ser { $colours_or }, e o bot, { $bots_or }.
ludo-no-such-rule = Não existe regra da casa chamada { $given }. As regras são: { $known }.
ludo-no-such-colour =
    { $given_as ->
        [turn] A vez deve ser { $known_or }, não { $given }.
       *[seat] O lugar deve ser { $known_or }, não { $given }.
    }
ludo-no-such-progress = O progresso vai de { $home } a { $finish }: não pode ser { $given }.
ludo-too-few-seats = Uma partida precisa de pelo menos dois lugares.
ludo-too-few-seats-with-tokens = Uma partida precisa de pelo menos dois lugares com peões.
ludo-wrong-token-count = Uma partida tem quatro lugares, cada um com { $tokens } peões ou nenhum.
ludo-turn-of-empty-seat = Não pode ser a vez { ludo-of-colour }, pois esse lugar está vazio.
ludo-two-winners = Só um lugar pode ter todos os peões na chegada.
ludo-wrong-places = A classificação não bate com os lugares que já terminaram.
ludo-negative-rolls = O número de lançamentos não pode ser negativo.
ludo-unplayable-die = Nenhum peão pode usar o { $die } que saiu no dado.
ludo-players-without-tokens = Os jogadores não batem com os lugares que têm peões.
