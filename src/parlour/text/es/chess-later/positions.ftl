## Why a position from a layout or a saved game can’t be set up.

position-no-such-square = { $name } no es una casilla: van de a1 a h8.
position-no-such-kind = No hay ningún tipo de pieza llamado { $name }.
position-super-needs-power = Una superpieza necesita un poder.
position-negative = Los puntos, los créditos y los contadores no pueden ser negativos.
position-too-large = Hay un número demasiado grande en la posición.
position-no-waiting-king = El bando que espera no tiene rey.
position-bad-id = La pieza de { $square } no tiene un número propio.
position-bad-count = La pieza de { $square } tiene un contador fuera de rango.
position-bad-link = La pieza de { $square } está vinculada a otra que no puede haberla infectado.
position-bad-pattern = Una pieza tiene un patrón de movimiento que no cabe en el tablero.
position-bad-side = { CAP($piece_the) } de { $square } no puede ser { position-side }.
position-bad-form = { CAP($piece_the) } de { $square } no puede tomar la forma { $form_of }.
position-off-board = { CAP($piece_the) } de { $square } quedaría fuera del tablero.
position-overlap = { CAP($piece_the) } de { $square } se superpone { $other_to } que hay allí.
position-second =
    { $piece_gender ->
        [f] { CAP($piece_the) } de { $square } es una segunda { $kind_lower } { position-side }.
       *[m] { CAP($piece_the) } de { $square } es un segundo { $kind_lower } { position-side }.
    }
position-side =
    { $side ->
        [white]
            { $piece_gender ->
                [f] blanca
               *[m] blanco
            }
        [black]
            { $piece_gender ->
                [f] negra
               *[m] negro
            }
       *[neutral] neutral
    }
position-bad-follow-up = La pieza a la que le toca una acción extra no puede hacerla.
position-bad-follow-up-count = El número de acciones extra está fuera de rango.
position-bad-fate = La pieza que debe cambiar de forma no puede hacerlo.
position-unsafe-follow-up = El turno a medio jugar ha dejado en peligro a su propio rey.

## The position editor.

editor-ready = Añade piezas, o elige una del tablero para moverla o cambiar su estado.
editor-flaw = Aún no es posible. { $flaw }
editor-refused = Esta posición no es posible. { $cause }
editor-has-no-game = Esta posición aún se está preparando.
editor-empty-square = No hay ninguna pieza en { $square }.
editor-no-such-state = { CAP($kind_the) } no puede tener { $state }.
