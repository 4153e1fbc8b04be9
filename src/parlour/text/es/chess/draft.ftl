## Settings.

pack-chaos = Caos
pack-peaceful = Paz
pack-trickery = Trucos
pack-sneaky = Sigilo
pack-mutant = Mutación
pack-variant = Variantes
settings-too-long = Los ajustes incluyen más paquetes o piezas de los que existen.
settings-unknown-pack = No hay ningún paquete llamado { $pack }.
settings-unknown-ban = No hay ninguna pieza llamada { $kind } que se pueda vetar.
settings-unknown-power = No hay ningún poder llamado { $power }: prueba con { $powers }.
settings-budget = El presupuesto puede ser de 0 a { $most } puntos.
settings-bad-prices = La lista de precios está dañada.
settings-closed = Los ajustes quedan fijos cuando las blancas terminan de reclutar.
settings-preset = Los ajustes de esta partida no se pueden cambiar.

## Drafting.

draft-over = El reclutamiento ha terminado. Empieza una nueva partida para volver a reclutar.
draft-not-a-square = { $text } no es una casilla: van de a1 a h8.
draft-unknown-kind = No hay ninguna pieza llamada { $kind }.
draft-king-stays = El rey se puede mover, pero no quitar.
draft-piece-fixed = { CAP($piece_the) } siempre empieza en { $square }: no se puede mover ni quitar al reclutar.
draft-not-yours = { CAP($piece_the) } de { $square } no es de tu ejército.
draft-refunded = Piezas retiradas y reembolsadas: { $pieces }.
draft-points-left = Aún tienes { $points } de tus { $budget } puntos.
draft-over-budget =
    { $points ->
        [one] Tu ejército supera el presupuesto en { $points } punto. Borra piezas hasta que te alcance.
       *[other] Tu ejército supera el presupuesto en { $points } puntos. Borra piezas hasta que te alcance.
    }
draft-nothing-to-undo = No hay nada que deshacer en este reclutamiento.
draft-nothing-to-fill =
    { $points ->
        [0] Ya has gastado todos tus puntos.
       *[other] Ninguna pieza encaja con los puntos y las casillas que quedan.
    }
piece-on-square = { $kind_the } de { $square }
caution-walled-in =
    { $kind_gender ->
        [f] { CAP($kind_the) } de { $square } está encerrada por los muros de tu propio guardián.
       *[m] { CAP($kind_the) } de { $square } está encerrado por los muros de tu propio guardián.
    }
draft-starts-in-check = El rey de { side-name.the } empezaría en jaque.
draft-no-first-move =
    { $army ->
        [white] Las blancas no tendrían ninguna primera jugada legal. Deja espacio a una pieza o descongélala.
        [black] Las negras no tendrían ninguna primera jugada legal. Deja espacio a una pieza o descongélala.
       *[own] Este ejército no tendría ninguna primera jugada legal. Deja espacio a una pieza o descongélala.
    }
ai-has-no-army = Ningún ejército que puedan reclutar { side-name.the } podría enfrentarse a este. Permíteles más piezas.

## Fair terms.

terms-no-such-clock = El reloj del reclutamiento es de { $limits_or } segundos.
terms-need-two-people = Eso es solo para partidas entre dos personas.
terms-need-two-drafts = Un ejército fijo no se puede ocultar ni copiar en espejo.
terms-mirror-needs-one-budget = El modo espejo necesita presupuestos iguales.
terms-handicap-range = El presupuesto de cada bando va de { $least } a { $most } puntos.
mirror-army-fixed = En el modo espejo, las negras juegan con el ejército de las blancas tal como está.
rearrange-only = Puedes mover tus piezas, pero no cambiarlas.
rearrange-put-back = Vuelve a poner lo que borraste: { $pieces }.
draft-timed-out =
    { $sides ->
        [one] A { side-name.the } se les acabó el tiempo, así que su ejército se completó automáticamente.
       *[other] Se acabó el tiempo, así que los dos ejércitos se completaron automáticamente.
    }

## Army codes.

army-code-too-long = El código de un ejército puede tener { $limit } caracteres como máximo.
army-code-bad-entry = No se puede leer ese ejército: { $entry } debería tener la forma pawn:e2.
army-code-bad-design = No se puede leer ese ejército: su pieza personalizada está dañada o incompleta.
army-packs-turned-on = Paquetes activados para este ejército: { $packs }.
army-brings-prices = Ahora se usan los precios { prices-name.lower }, con los que se reclutó este ejército.
army-brings-piece = Este ejército trae su propia pieza: { $piece }.
army-over-budget =
    { $points ->
        [one] Cuesta { $points } punto con los precios { prices-name.lower }, y el presupuesto es de { $budget }.
       *[other] Cuesta { $points } puntos con los precios { prices-name.lower }, y el presupuesto es de { $budget }.
    }
prices-name =
    { $prices ->
        [fair] Justos
       *[classic] Clásicos
    }
    .lower =
        { $prices ->
            [fair] justos
           *[classic] clásicos
        }
army-left-out = Queda fuera: { $pieces }.
army-omission =
    { $count ->
        [1] { $piece } ({ $reason })
       *[other] { $piece } ×{ $count } ({ $reason })
    }
omitted-kings-square = la casilla del rey
omitted-custom-piece = la pieza personalizada
omitted-at-limit = solo una pieza así por bando
omitted-too-dear = faltan puntos
omitted-no-room = no hay sitio en { $square }
omitted-not-home = no puede empezar en { $square }
omitted-no-design = no tienes ninguna en esta partida
omitted-other-design = no es tu pieza personalizada en esta partida
omitted-unknown = esa pieza no se puede reclutar
omitted-banned = pieza vetada
omitted-pack-off = el paquete { $pack } está desactivado
omitted-locked = pieza bloqueada
duel-unplayable = Si el primer ejército lleva { side-name.the }, la partida no puede empezar. { $cause }

## What the AI's armies are built around.

idea-artillery = la Artillería
idea-bomb-squad = los Dinamiteros
idea-cavalry = la Caballería
idea-circus = el Circo
idea-fortress = la Fortaleza
idea-hunting-party = la Cacería
idea-jailers = los Carceleros
idea-menagerie = el Zoológico
idea-monsters = los Monstruos
idea-swarm = el Enjambre

## The ready armies.

ready-hospital = Enfermería
ready-hospital-idea = Dos médicos dan escudos a tus mejores piezas, que así atacan sin miedo.
ready-demolition = Demoliciones
ready-demolition-idea = Sube un bombardero por cada flanco, bien lejos de tus piezas.
ready-feast = Hora de comer
ready-feast-idea = Dos caníbales devoran piezas defendidas, con alfiles que los cubren.
ready-coven = Aquelarre
ready-coven-idea = La bruja envía una rata cada tres turnos, y los alfiles buscan los huecos.
ready-deep-freeze = Bajo cero
ready-deep-freeze-idea = Los encadenadores congelan enemigos para que la dama y las torres los capturen.
ready-mounted-hunt = Montería
ready-mounted-hunt-idea = Los caballos hacen salir a las piezas, y el cazador las persigue.
ready-citadel = Ciudadela
ready-citadel-idea = Un guardián amuralla un flanco, y un médico da escudos al rey y a la dama.
ready-night-raid = Asalto nocturno
ready-night-raid-idea = Los alfiles abren paso a un asesino hasta las filas más pobladas.
ready-dojo = Dojo
ready-dojo-idea = Cuatro ninjas golpean y huyen, con piezas de largo alcance detrás.
ready-wolf-pack = Jauría
ready-wolf-pack-idea = Los cazadores marcan a su presa y la siguen gratis: nadie escapa.
ready-masquerade = Mascarada
ready-masquerade-idea = Con su primera captura, cada metamorfo puede volverse cualquier cosa, hasta una dama.
ready-fireworks = Pirotecnia
ready-fireworks-idea = Un bombardero en cada flanco, y asesinos para rematar el trabajo.
ready-plague = Plaga
ready-plague-idea = Los parásitos avanzan a cubierto y se adueñan de las mejores piezas rivales.
ready-ceasefire = Alto el fuego
ready-ceasefire-idea = Los pacificadores desarman a los defensores, y los caballos capturan lo que defendían.
ready-ogres = Ogros
ready-ogres-idea = Un gigante pisotea un flanco, y los caníbales se abren paso a mordiscos por el centro.
ready-royal-surgeon = Cirujano real
ready-royal-surgeon-idea = Un médico da escudos a la dama para un asalto tras otro. Cuídalo bien.
