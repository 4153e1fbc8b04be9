### A colour, a bot or a ludo-player has .the (o Azul) and .of (do Azul), and says so with .type = ludo-seat.
### Its .capital (O Azul) opens a sentence, where CAP would alter a player's name.
### A bare name has none of these, and takes "de". "Você" has .type = ludo-you, and shares a name's verbs.

## The players. A $who or an $owner is one of the first two, and a $name is never “You”.

ludo-you = Você
    .capital = Você
    .the = você
    .type = ludo-you
ludo-player = { $name }
    .the = { $name_the }
    .capital = { $name_capital }
    .of = { ludo-of-name }
    .type = ludo-seat
ludo-nameless-bot = Bot { $colour }
    .the = o Bot { $colour }
    .capital = O Bot { $colour }
    .of = do Bot { $colour }
    .type = ludo-seat
ludo-of-name =
    { $name_type ->
        [ludo-seat] { $name_of }
       *[other] de { $name }
    }
ludo-of-colour =
    { $colour_type ->
        [ludo-seat] { $colour_of }
       *[other] de { $colour }
    }

ludo-badge-alone =
    { $bots ->
        [1] { $who } × { $bots } bot
       *[other] { $who } × { $bots } bots
    }
ludo-badge =
    { $people ->
        [0] { $bots } bots
       *[other]
            { $bots ->
                [0] { $people } pessoas
                [1] { $people } pessoas × { $bots } bot
               *[other] { $people } pessoas × { $bots } bots
            }
    }

## The headline.

ludo-your-turn = Sua vez ({ $colour })
ludo-turn-by-name = Vez { ludo-of-name } ({ $colour })
ludo-turn-by-colour = Vez { ludo-of-colour }
ludo-choose = { $name }, escolha um peão
ludo-one-move = { $name } só tem uma jogada
ludo-thinking = { $name } está pensando…
ludo-paused = Em pausa
ludo-to-roll = { $name } vai jogar o dado…
ludo-choosing = { $name } está escolhendo…
ludo-wins = { $name } venceu!

## The status: what the last action did.

ludo-rolled = { $who_capital } tirou { $die }.
ludo-forfeited = { $who_capital } tirou o terceiro 6 e perdeu a vez.
ludo-passed =
    { $who_capital } tirou { $die } e não tem jogada: { $causes ->
        [home] é preciso tirar { $faces_or } para sair
        [overshoot] o peão passaria da chegada
        [blockade] há uma barreira no caminho
        [home-overshoot] sair exige { $faces_or }, e quem já saiu passaria da chegada
        [blockade-home] sair exige { $faces_or }, e quem já saiu esbarra numa barreira
        [blockade-overshoot] os peões passariam da chegada ou esbarrariam numa barreira
       *[blockade-home-overshoot] sair exige { $faces_or }, e quem já saiu passaria da chegada ou de uma barreira
    }.
ludo-came-out = { $who_capital } saiu com o peão { $token }.
ludo-moved =
    { $cells ->
        [1] { $who_capital } andou { $cells } casa com o peão { $token }.
       *[other] { $who_capital } andou { $cells } casas com o peão { $token }.
    }
ludo-finished = { $who_capital } levou o peão { $token } à chegada.
ludo-captured =
    { $owner_type ->
        [ludo-you] { $who_capital } capturou seu peão { $token }!
       *[other] { $who_capital } capturou o peão { $token } { $owner_of }!
    }
ludo-captured-several = { $who_capital } capturou { $tokens } peões!
ludo-six-again = Quem tira seis joga de novo.
ludo-bonus-roll = Isso vale um lançamento extra.
ludo-placed =
    { $place ->
        [1] { $who_capital } venceu! Os demais continuam.
        [2] { $who_capital } ficou em segundo lugar.
       *[3] { $who_capital } ficou em terceiro lugar.
    }
ludo-only-bots-left = Só restam bots na corrida.
ludo-you-won =
    { $tokens ->
        [2] Seus dois peões chegaram.
       *[4] Seus quatro peões chegaram.
    }

## The status: what comes next.

ludo-roll =
    { $people ->
        [1] Sua vez: jogue o dado.
       *[other] { $name }, jogue o dado.
    }
ludo-rolling =
    { $people ->
        [1] Jogando o dado para você…
       *[other] Jogando o dado para { $name_the }…
    }
ludo-tap = { $who_capital } tirou { $die }. Toque num peão destacado.
ludo-moving = { $who_capital } tirou { $die }. Movendo…
ludo-hint = Dica: peão { $token }.
ludo-may-play-on = Os outros ainda podem disputar o segundo lugar.
ludo-race-again = Aperte Novo jogo para jogar outra vez.

## The note under the buttons.

ludo-instructions = Tire { $faces_or } para sair da base. Toque num peão destacado.
ludo-danger-key = O ⚠ marca uma casa que um rival alcança com um só lançamento.
ludo-in-reach-of = na mira { $rivals_of_and }
ludo-auto-move-offer = Mover automaticamente quando só houver uma opção?
ludo-auto-move-is-on = Jogada automática ativada. Você pode desativá-la nas Opções.
ludo-watching = Você está assistindo.
ludo-tokens-lost =
    { $tokens_count ->
        [1] { $owner_capital } perdeu o peão { $tokens } para { $captors_the_and }.
       *[other] { $owner_capital } perdeu os peões { $tokens_and } para { $captors_the_and }.
    }

## A finished game, in a list.

ludo-who-beat-whom = { $winner_capital } venceu { $others_the_and }.
ludo-you-as-object = você
    .the = você
