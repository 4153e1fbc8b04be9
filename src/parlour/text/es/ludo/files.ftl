## A saved game, in a line.

ludo-summary =
    { $rules_count ->
        [0] { $players }. Sin reglas caseras. { $state }
       *[other] { $players }. { $rules }. { $state }
    }
ludo-summary-won = Ganó { $name }.
ludo-summary-unfinished =
    { $rolls ->
        [one] Sin terminar, tras { $rolls } tirada.
       *[other] Sin terminar, tras { $rolls } tiradas.
    }
ludo-replaced = Tu partida anterior se conserva en Opciones.

## Checking it against its seed.

ludo-everything-fits =
    { $rolls ->
        [one]
            { $moves ->
                [one] Todo cuadra: { $rolls } tirada y { $moves } jugada.
               *[other] Todo cuadra: { $rolls } tirada y { $moves } jugadas.
            }
       *[other]
            { $moves ->
                [one] Todo cuadra: { $rolls } tiradas y { $moves } jugada.
               *[other] Todo cuadra: { $rolls } tiradas y { $moves } jugadas.
            }
    }
ludo-seed-misfits = La semilla no cuadra: su hash es { $hash }, no { $claimed }.
ludo-seed-doubted = Continúa a partir de un archivo cuya semilla no cuadraba con su hash.
ludo-roll-misfits = La tirada { NUMBER($roll, useGrouping: 0) } (entrada { NUMBER($entry, useGrouping: 0) } del registro) no cuadra. { $cause }
ludo-move-misfits = La jugada de la tirada { NUMBER($roll, useGrouping: 0) } (entrada { NUMBER($entry, useGrouping: 0) } del registro) no cuadra. { $cause }
ludo-log-out-of-turn = Era el turno de { $turn }, no el de { $logged }.
ludo-log-wrong-die = La semilla da un { $die }, y en el registro hay un { $logged }.
ludo-position-misfits =
    { $rolls ->
        [one] La posición guardada no es la que resulta de su única tirada.
       *[other] La posición guardada no es la que resulta de sus { $rolls } tiradas.
    }
ludo-too-long-to-check = Tiene más de { $actions } acciones, así que solo se puede comprobar con «parlour ludo verify».
ludo-rolls-unchecked =
    { $rolls ->
        [one] Se guardó desde una sala antes del final, así que no se puede comprobar su primera tirada.
       *[other] Se guardó desde una sala antes del final, así que no se pueden comprobar sus primeras { $rolls } tiradas.
    }

## What loading it would do.

ludo-file-unchecked = { $cause } No contará en el historial.
ludo-file-misfits = No supera la comprobación, así que no contará en el historial. { $cause }
ludo-file-is-on-board = Es la partida que está en el tablero.
ludo-file-replaces = Sustituye la partida del tablero.
ludo-file-replaces-for-now = Sustituye la partida del tablero, que podrás recuperar.
ludo-file-adds =
    { $games ->
        [one] Añade { $games } partida terminada al historial de { $names }.
       *[other] Añade { $games } partidas terminadas al historial de { $names }.
    }
ludo-file-more-people = { $count } más
ludo-file-adds-nothing = Todo su historial ya está aquí.
ludo-file-sets-preferences = Aplica sus preferencias a la página Ajustes.

## The records of wins.

ludo-unnamed = Sin nombre
ludo-too-many-records = Su historial es demasiado grande para añadirlo al tuyo.
ludo-impossible-wins = El número de victorias debe estar entre cero y el de partidas jugadas.
