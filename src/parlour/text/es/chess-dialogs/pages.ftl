## The Options, and files.

offline-save = Guardar archivo
offline-saving = Guardando…
offline-load-note = Elige un archivo guardado, una copia jugable o una copia de seguridad. Nada cambia hasta que lo cargues.
upcoming-rooms = Salas multijugador
upcoming-planned = Previsto
upcoming-note = Figura como previsto, pero ya puedes jugar con otra persona, en este dispositivo o en línea.

## Armies.

armies-ready = Ejércitos ya hechos, con precios { prices-name.lower }
armies-none-fits = Ninguno cumple las condiciones de esta partida.
armies-own = Tus ejércitos
armies-code = Código o enlace de otra persona
armies-use-code = Usar código
armies-name = Guardar el ejército del tablero como
armies-suggested-name = Ejército { $number }
armies-save = Guardar
armies-kind =
    { $count ->
        [1] { $kind }
       *[other] { $kind } ×{ $count }
    }
armies-contents =
    { $prices ->
        [fair] { $pieces } (precios justos)
       *[classic] { $pieces }
    }
armies-delete = Eliminar { $name }
armies-deleted = Se ha eliminado «{ $name }».

## Fair terms.

fair-terms-draft-label = Reclutamiento
fair-terms-open = Abierto
fair-terms-blind = A ciegas
fair-terms-mirror = Espejo
fair-terms-clock-label = Reloj al reclutar
fair-terms-takebacks-label = Se puede rectificar
fair-terms-handicap-label = Hándicap
fair-terms-points = Puntos de { side-name.the }
fair-terms-ai = La IA

## Games for two at one device, which are called rooms.

device-offer = Dos personas se turnan aquí, o se pasan la partida como texto.
device-note = Dos personas se turnan en este dispositivo. Tu partida contra la IA te espera hasta que salgas.
device-rooms = Salas de este dispositivo
device-code = Código de la sala
device-join-room = Entrar en { $code }
device-state = Estado de una partida de otro dispositivo
device-open = Abrir partida
device-current = Estás en la sala
device-play = Jugar
device-leave = Salir de la sala
device-delete = Eliminar la sala { $code }
device-delete-question = ¿Eliminar la sala { $code }?

## Links to share.

challenge-game = Esta partida, para verla y revisarla
challenge-own-army = Tu ejército, como reto
challenge-army = El ejército de { side-name.the }, como reto
challenge-note = En un reto, la IA juega con este ejército contra el que reclute la otra persona.
