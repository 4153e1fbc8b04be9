# .of is the colour after “de”, with its article: do Azul, das brancas.
seat-colour =
    { $colour ->
        [red] Vermelho
        [blue] Azul
        [yellow] Amarelo
        [green] Verde
        [white] Brancas
       *[black] Pretas
    }
    .lower =
        { $colour ->
            [red] vermelho
            [blue] azul
            [yellow] amarelo
            [green] verde
            [white] brancas
           *[black] pretas
        }
    .of =
        { $colour ->
            [red] do Vermelho
            [blue] do Azul
            [yellow] do Amarelo
            [green] do Verde
            [white] das brancas
           *[black] das pretas
        }

seat-empty = Vazio

## The line over the board, in a room.

members-list = Quem está aqui
members-seat = { $seat_lower }:
members-score = placar
members-score-title = Placar desta sala
members-watchers = Assistindo: { $names }
members-watching = { $count } assistindo

## Whether a person is there. Idle is connected but not playing, and away is disconnected.

presence-state =
    { $state ->
        [idle] Sem jogar
        [away] Ausente
       *[connected] Online
    }
presence-after-name =
    { $state ->
        [idle] (sem jogar)
        [away] (ausente)
       *[connected] (online)
    }

## After a game.

leaving-ask = Voltar ao lobby
leaving-question = Voltar ao lobby?
leaving-keeps-result = Todo mundo vai junto. Esta partida fica nas últimas partidas da sala.
