# Its .the is the form that follows «de»: de Rojo, de las blancas.
seat-colour =
    { $colour ->
        [red] Rojo
        [blue] Azul
        [yellow] Amarillo
        [green] Verde
        [white] Blancas
       *[black] Negras
    }
    .lower =
        { $colour ->
            [red] rojo
            [blue] azul
            [yellow] amarillo
            [green] verde
            [white] blancas
           *[black] negras
        }
    .the =
        { $colour ->
            [red] Rojo
            [blue] Azul
            [yellow] Amarillo
            [green] Verde
            [white] las blancas
           *[black] las negras
        }

seat-empty = Vacío

## The line over the board, in a room.

members-list = Quién está aquí
members-seat = { $seat_lower }:
members-score = puntos
members-score-title = Marcador de esta sala
members-watchers = Mirando: { $names }
members-watching = { $count } mirando

## Whether a person is there. Idle is connected but not playing, and away is disconnected.

presence-state =
    { $state ->
        [idle] No responde
        [away] Ausente
       *[connected] En línea
    }
presence-after-name =
    { $state ->
        [idle] (no responde)
        [away] (ausente)
       *[connected] (en línea)
    }

## After a game.

leaving-ask = Volver al vestíbulo
leaving-question = ¿Volver al vestíbulo?
leaving-keeps-result = Los demás también volverán. Esta partida queda entre las partidas jugadas de la sala.
