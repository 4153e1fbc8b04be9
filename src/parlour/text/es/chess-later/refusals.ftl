## Why an action is refused. The $kind acts, and an $other stands on the $square.

not-an-action = { $text } no es una acción. Las acciones se escriben así: e2e4, d4*e5, knight@b1 o end.
no-passing = No hay ninguna acción extra que rechazar, y no se puede pasar.
follow-up-first = Haz una de las acciones extra { $other_of } de { $square } o termina el turno.
square-empty = No hay ninguna pieza en { $square }.

piece-not-yours =
    { $side ->
        [white] { CAP($kind_the) } de { $square } es de las blancas.
        [black] { CAP($kind_the) } de { $square } es de las negras.
       *[neutral] { CAP($kind_the) } de { $square } no es de ningún bando.
    }
piece-misnamed = { CAP($other_the) } se indica por su casilla superior izquierda, { $square }.
piece-stunned =
    { $kind_gender ->
        [f]
            { $turns ->
                [one] { CAP($kind_the) } seguirá aturdida { $turns } turno más.
               *[other] { CAP($kind_the) } seguirá aturdida { $turns } turnos más.
            }
       *[m]
            { $turns ->
                [one] { CAP($kind_the) } seguirá aturdido { $turns } turno más.
               *[other] { CAP($kind_the) } seguirá aturdido { $turns } turnos más.
            }
    }
piece-frozen =
    { $kind_gender ->
        [f] { CAP($kind_the) } está congelada por { $other_the } de { $square }.
       *[m] { CAP($kind_the) } está congelado por { $other_the } de { $square }.
    }
piece-pacified =
    { $kind_gender ->
        [f] { CAP($kind_the) } está pacificada por { $other_the } de { $square } y no puede atacar.
       *[m] { CAP($kind_the) } está pacificado por { $other_the } de { $square } y no puede atacar.
    }
piece-cursed = { CAP($kind_the) } sufre una maldición: en este turno solo alcanza una casilla.

move-out-of-reach = { CAP($kind_the) } no puede ir hasta { $square }.
move-walled = Un muro { $other_of } de { $square } bloquea el paso.
move-never-captures = { CAP($other_the) } de { $square } bloquea el paso, y { $kind_the } nunca captura.
move-not-for-sale = { CAP($kind_the) } no se puede vender, así que no puede ir hasta { $square }, donde está { $other_the }.
move-onto-king = Al rey nunca se le captura: dale jaque mate.
move-only-by-itself = { CAP($kind_the) } solo se mueve por su cuenta.
move-only-by-power = { CAP($kind_the) } solo se mueve con su poder.
move-only-by-jump = { CAP($kind_the) } solo llega a { $square } saltando a un enemigo, y si la casilla está libre.
move-only-to-capture = { CAP($kind_the) } solo va a { $square } para capturar.

jump-off-board = { CAP($kind_the) } captura saltando, y no hay ninguna casilla detrás { $victim_of }.
jump-blocked = { CAP($kind_the) } captura saltando, y { $other_the } de { $square } no le deja sitio para caer.
jump-beyond = { CAP($kind_the) } captura saltando: elige { $square }, detrás { $victim_of }.

use-no-ability = { CAP($kind_the) } no tiene ninguna habilidad que usar.
use-charging =
    { $kind_gender ->
        [f]
            { $turns ->
                [one] { CAP($kind_the) } estará lista en { $turns } turno.
               *[other] { CAP($kind_the) } estará lista en { $turns } turnos.
            }
       *[m]
            { $turns ->
                [one] { CAP($kind_the) } estará listo en { $turns } turno.
               *[other] { CAP($kind_the) } estará listo en { $turns } turnos.
            }
    }
use-not-there = { CAP($kind_the) } no puede usar su habilidad en { $square }.

check-exposed = Tu rey quedaría en jaque por { $other_the } de { $square }.
check-stays = Tu rey seguiría en jaque por { $other_the } de { $square }.
check-after-step = Tu rey quedaría en jaque por { $other_the } de { $square }, en cuanto llegara a { $to }.
check-by-copy = Tu rey quedaría en jaque por { $other_the } de { $square }, que copiaría ese movimiento.
king-would-die = Tu rey moriría por { $cause_the } { $by_of }.
king-would-die-by-revenge = Tu rey moriría por { $cause_the } { $by_of }.

## Why a piece can't be drafted or bought. It may start on its side's first $ranks.

place-not-offered = { CAP($kind_the) } no está disponible en esta partida.
place-only-one = Cada bando solo puede tener { $kind_a }.
place-too-dear =
    { $cost ->
        [one] { CAP($kind_the) } cuesta { $cost } punto, y tienes { $left }.
       *[other] { CAP($kind_the) } cuesta { $cost } puntos, y tienes { $left }.
    }
place-at-home = Las piezas empiezan en tus filas iniciales, la { $back } y la { $front }.
place-on-back-rank = { CAP($kind_the) } solo puede empezar en la fila trasera.
place-by-corner =
    { $rank ->
        [2] { CAP($kind_the) } se coloca por su casilla superior izquierda: de a2 a g2.
       *[8] { CAP($kind_the) } se coloca eligiendo una casilla de a8 a g8.
    }
place-no-square =
    { $ranks ->
        [1] En tu fila trasera no hay ninguna casilla libre para { $kind_the }.
       *[other] En tus filas iniciales no hay ninguna casilla libre para { $kind_the }.
    }
place-no-block = En tus filas iniciales no hay ningún bloque libre de 2×2 para { $kind_the }.

buy-needs-credit = Para comprar hace falta un crédito de la Tienda. Vende una pieza a un mercader para conseguirlo.
buy-onto-wall = Hay un muro en medio.
buy-walled-out = Los muros ocupan el último sitio que quedaba para { $kind_the }.
buy-never-safe = Pongas donde pongas { $kind_the }, tu rey no estaría a salvo.

## Warnings about a legal action. The $side is the enemy.

hazard-own-piece =
    { $kind_gender ->
        [f] Eso ataca a tu propia { $kind_lower }.
       *[m] Eso ataca a tu propio { $kind_lower }.
    }
hazard-king = { CAP(side-name.the) } podrían destruir después a tu rey con { $cause_the } { $by_of } en { $square }.
hazard-king-unchecked = { CAP(side-name.the) } tendrían demasiadas acciones extra para comprobarlas todas. Alguna podría destruir a tu rey.
hazard-stalemate = { CAP(side-name.the) } no tendrían ninguna acción legal: tablas por rey ahogado.
hazard-repetition = La posición se habría dado { $times } veces: tablas por repetición.

## Why a layout can't be set up.

layout-short-entry = { $text } debería indicar un bando, un tipo de pieza y una casilla.
layout-unknown-side = { $text } no es un bando: usa white, black o neutral.
layout-unknown-flag = { $text } no es un indicador: usa shield, ready o as=KIND.
layout-unfit-flag = El indicador { $text } no sirve para { $kind_the } de { $square }.
layout-unpromoted = { CAP($kind_the) } de { $square } ya habría coronado.
layout-no-king =
    { $side ->
        [white] No hay rey blanco.
       *[black] No hay rey negro.
    }
layout-unknown-turn = El turno debe ser white o black, no { $text }.
layout-check-out-of-turn =
    { $turn ->
        [white] Juegan las blancas, pero el rey negro está en jaque.
       *[black] Juegan las negras, pero el rey blanco está en jaque.
    }
layout-bad-amounts = El valor de { $argument } debe constar de dos números enteros, de 0 en adelante: el de las blancas y el de las negras.

## Why a FEN, or the moves that follow it, can't be set up.

fen-bad-ranks = { $text } debería tener ocho filas de ocho casillas.
fen-bad-fields = { $text } necesita w o b para indicar quién juega, y un número entero para su contador.
fen-illegal-move = La jugada { $number }, { $text }, es ilegal para { side-name.the }.
