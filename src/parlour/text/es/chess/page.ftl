## The status line, while something is in hand or being looked at.

page-looking-back = Repasando: acción { $action } de { $actions }.
page-previewing = { $action }.
page-lifting = Elige una pieza para quitarla y luego vuelve a colocarla.
page-erasing = Elige una pieza para quitarla y recuperar sus puntos.
page-aiming =
    { $targets ->
        [0] «{ $ability }» no tiene ningún objetivo ahora. Elige una casilla para saber por qué.
       *[other] { $ability }: elige una casilla marcada. Esto gasta tu turno.
    }
page-relocating = Elige otra casilla inicial para { $piece_the }.
page-ability-ready = Ya puedes usar «{ $ability }»: pulsa «{ $button }».
page-placing =
    { $corner ->
        [top-left] { $kind }: elige la casilla superior izquierda de su bloque de 2×2.
        [bottom-right] { $kind }: elige la casilla inferior derecha de su bloque de 2×2.
       *[none] { $kind }: elige una casilla marcada.
    }
page-uses-turn = Esto gasta tu turno.
page-shop-open = Elige qué pieza comprar. Cuesta un crédito y sus puntos, y gasta tu turno.
page-shop-closed = Mueve una pieza hasta un mercader para venderla y ganar un crédito de la Tienda.
page-locked =
    { $kind_gender ->
        [f] { CAP($kind_the) } está bloqueada. Para desbloquearla: { $task }
       *[m] { CAP($kind_the) } está bloqueado. Para desbloquearlo: { $task }
    }
page-end-turn = Fin de turno
page-skill-chosen = La IA juega con fuerza { $skill } de { $most }. Puedes cambiarla en Ajustes, dentro de Opciones.
page-prices =
    { $prices ->
        [fair] Cada pieza cuesta lo que vale en el juego.
       *[classic] La lista original. Casi todas las piezas especiales cuestan más de lo que valen.
    }
page-undone = Se ha deshecho hasta la acción { $actions }.

## Hints.

page-finding-hint = Buscando una buena jugada…
page-hint-piece = Pista: fíjate en { $piece_the } de { $square }. Pulsa Pista otra vez para ver la acción.
page-hint-shop = Pista: mira en la Tienda. Pulsa Pista otra vez para ver la acción.
page-task-square = parte de la tarea
page-hint-none = Desde aquí ya no se puede lograr. Empieza de nuevo.
page-hint-end = Pista: pulsa «Fin de turno».
page-hint-buy = Pista: pulsa «Tienda ({ $credits })». { $action }.
page-hint-ability = Pista: pulsa «{ $button }» y elige { $square }.
page-hint-target = Pista: elige { $piece_the } de { $square } y luego { $target }. { $action }.
page-hint-move = Pista: elige { $piece_the } de { $square }. { $action }.

## The status line, while the connection is down.

page-waiting-action = Pendiente de envío: { $action }.
page-waiting-place = { $kind } en { $square }
page-waiting-relocate = de { $from } a { $to }

## A room's clocks.

page-clock-held = El servidor desconectó a { $name }, así que su reloj espera un poco mientras vuelve a conectarse.

## Threats, premoves, and arrows.

page-no-threats = Ninguna pieza de { side-name.the } está amenazada.
page-threats-incomplete = Había demasiadas acciones extra para probarlas todas.
page-could-do =
    { $type ->
        [move] { $piece_the } podría moverse aquí
        [capture] { $piece_the } podría atacar aquí
        [ability] { $piece_the } podría usar su habilidad aquí
        [sale] { $piece_the } podría venderse aquí
       *[follow-up] { $piece_the } podría hacer una acción extra aquí
    }
page-premove = Jugada anticipada: de { $from } a { $to }. Pulsa el tablero para cancelarla.
page-premove-square = Jugada anticipada a { $square }
page-premoving = Elige una casilla para la jugada anticipada. Se hará en tu turno, si es legal.
page-drawing =
    { $from ->
        [none] Elige dos casillas para una flecha, o la misma dos veces para un círculo.
       *[square] Desde { $from }: elige dónde acaba la flecha, u otra vez { $from } para un círculo.
    }
page-drawn =
    { $shape ->
        [ring] Círculo en { $to }
       *[arrow] Flecha de { $from } a { $to }
    }
page-erased = { $drawing }: se ha borrado.

## Captured pieces.

page-captured =
    { $kinds_count ->
        [0] { CAP(side-name.the) } no han perdido nada.
       *[other] { CAP(side-name.the) } han perdido: { $kinds_lower }.
    }
page-ahead =
    { $points ->
        [one] { CAP(side-name.the) } llevan { $points } punto de ventaja.
       *[other] { CAP(side-name.the) } llevan { $points } puntos de ventaja.
    }
page-trying-design = Tu pieza está en d3. Muévela como quieras y luego vuelve para modificarla.
page-challenge = Un reto: la IA juega con el ejército del tablero. Recluta el tuyo para hacerle frente.
