## Why a file can’t be loaded.

file-refused = No se puede cargar ese archivo. { $cause }
file-too-large = Ese archivo supera los { $megabytes } MB, que es lo máximo que se puede cargar.
file-not-base64 = No llegó entero.
file-not-text = No es texto en UTF-8 ni en UTF-16, o le falta una parte.
file-is-empty = Está vacío.
file-damaged = Está incompleto o dañado: no es JSON válido a partir de la línea { $line }, columna { $column }.
file-is-blank-copy = Es una copia de Parlour sin ninguna partida guardada, o le falta una parte.
file-is-foreign =
    { $game ->
        [ludo] No se guardó con Ludo Loop.
       *[chess] No se guardó con Point Draft Chess.
    }
file-lacks-game =
    { $game ->
        [ludo] Esta copia, jugable o de seguridad, se guardó sin ninguna partida de Ludo Loop.
       *[chess] Esta copia, jugable o de seguridad, se guardó sin ninguna partida de Point Draft Chess.
    }
copy-game-too-large = En esa copia, la parte de este juego supera los { $megabytes } MB que se pueden cargar. Abre la propia copia para jugar sus partidas.

## What a device has no room for.

game-too-long = Las jugadas de esta partida ocupan { $megabytes } MB, así que no caben más. Aún puedes guardarla o empezar otra.
game-too-large = La partida es demasiado larga para almacenarla.
stored-games-too-large = En total, tus partidas almacenadas superan los { $megabytes } MB que se pueden leer de una vez. No se ha perdido nada. Copia la partida larga de alguna sala, elimina esa sala e inténtalo de nuevo.
profile-full = Tu historial está lleno, así que los resultados nuevos no se cuentan.

## Why a file can’t be saved.

save-too-large = Esto no se puede guardar como archivo: supera los { $megabytes } MB que se pueden cargar. No se ha perdido nada.
save-too-large-with-others = En total, tus partidas superan los { $megabytes } MB que se pueden cargar, así que no se ha guardado ningún archivo. No se ha perdido nada. Copia la partida larga de alguna sala, elimina esa sala e inténtalo de nuevo.
backup-too-large =
    { $game ->
        [ludo] Tus datos de ludo superan los { $megabytes } MB que se pueden cargar. No se ha perdido nada. Guarda la partida como archivo, empieza otra e inténtalo de nuevo.
       *[chess] Tus datos de ajedrez superan los { $megabytes } MB que se pueden cargar. No se ha perdido nada. Copia la partida larga de alguna sala, elimina esa sala e inténtalo de nuevo.
    }
save-unreadable = No se ha guardado ningún archivo, porque no se podría volver a cargar. { $cause }
file-adds-online-results =
    { $count ->
        [one] Añade { $count } resultado en línea a tu historial.
       *[other] Añade { $count } resultados en línea a tu historial.
    }
