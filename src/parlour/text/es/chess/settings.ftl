## The dialog's titles, which are also on the buttons that open them.

title-packs = Paquetes
title-bans = Vetos
title-creator = Creador de piezas
title-load = Cargar archivo
title-copies = Copia jugable y de seguridad
title-upcoming = Próximamente
title-almanac = Almanaque
title-achievements = Logros
title-activities = Más modos
title-armies = Ejércitos
title-local-games = Salas
title-fair-terms = Condiciones

## The AI.

level-label = Nivel de la IA
level-name =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
        [expert] Experto
       *[skill] Fuerza
    }
level-skill = Fuerza { $skill }
level-skill-value = Fuerza: { $value }
level-skill-note = { $least } es principiante, { $hard } es Difícil y { $most } es Experto
level-strength = Potencia de Experto
level-strength-value = Potencia de Experto: { $value }
level-strength-note = Con 0, no calcula más que en Difícil
level-weaker = Más débil
level-stronger = Más fuerte

## A game's settings, and the player's own.

setting-prices = Precios
setting-supers = Superpiezas
setting-power = Superpoder
setting-neutrals = Piezas neutrales
setting-side = Jugar con
setting-side-random = Al azar
setting-side-now = Las blancas reclutan primero
setting-side-later = Desde tu próxima partida
setting-display = Pantalla
setting-display-fill = Llenar
setting-display-note = El formato del juego en una pantalla ancha
setting-flip = Girar el tablero en cada turno
setting-flip-note = En una sala, hacia el bando que juega
setting-clocks = Relojes
setting-no-clock = No
setting-clocks-note = Minutos, más segundos por jugada
setting-clocks-fixed = Se ajustan durante el primer reclutamiento
setting-clocks-set = Los relojes quedan en { $control }.
setting-minutes = Minutos por bando
setting-increment = Segundos extra por jugada
stepper-less = { $label }: menos
stepper-more = { $label }: más

## Keys, as a keyboard names them, and what each does. Keep them very short.

keys-arrows = Flechas
keys-enter = Enter
keys-escape = Esc
keys-delete = Supr
keys-to-move = mover
keys-to-pick = elegir
keys-to-cancel = cancelar
keys-to-erase = borrar
keys-to-switch = tablero o controles
keys-to-step = jugadas
keys-to-show-threats = amenazas
keys-to-draw = flecha

## Packs and bans.

packs-note = Los paquetes valen para los dos bandos.
packs-switch = Paquete { $pack }
bans-note = Ningún bando puede reclutar una pieza vetada ni comprarla en la Tienda.
bans-switch = Vetar { $kind_the }
packs-fixed = Esto solo se puede cambiar durante el primer reclutamiento.
packs-open = Las piezas que excluyas salen de tu ejército, y recuperas sus puntos.
packs-in-lobby = Esto lo elige el anfitrión en el vestíbulo.
packs-pieces-left = Se han retirado piezas de tu ejército.

## What a room's host chooses.

host-choose-terms = Elegir condiciones
host-see-terms = Ver condiciones
host-choose-packs = Elegir paquetes
host-see-packs = Ver paquetes
host-choose-bans = Elegir vetos
host-designs = Piezas personalizadas
host-designs-note = Cada bando puede traer una
host-any-price = Precio libre
host-any-price-note = Una pieza personalizada puede costar menos de lo sugerido
host-threats-note = Cada bando puede ver marcadas sus piezas amenazadas
host-design = { $name }, de { side-name.the }, cuesta { $cost }
host-design-repriced = Se ha cambiado de { $typed } al precio sugerido.
host-design-cheap = Por debajo del precio sugerido, que es { $suggested }.
host-absence-note = Quien pierde la conexión conserva su asiento, pero su reloj sigue corriendo. Si es su turno, su rival puede reclamar la victoria tras esperar { $minutes } minutos.
host-drafts-lost = Se perderán los dos ejércitos.
