## Games at this device. The page calls one for two people a room.

local-game-against-ai = una partida contra la IA
    .capital = Partida contra la IA
local-game-for-two = la sala { $code }
    .capital = Sala { $code }
local-game-unreadable = No se puede leer su partida
local-game-misfiled = Una partida entre dos personas necesita una sala, y las demás no la tienen.
local-game-has-no-player = Sus asientos son de la IA o de una sala en línea, así que nadie puede jugarla en este dispositivo.
local-game-refused = No se puede abrir esa partida. { $cause }
local-game-missing = En este dispositivo no hay ninguna sala { $code }. Para continuar una partida de otro dispositivo, copia allí su estado y pégalo aquí.
local-games-full =
    { $excess ->
        [one] Este dispositivo puede guardar { $limit } salas. Elimina una para hacer sitio.
       *[other] Este dispositivo puede guardar { $limit } salas. Elimina { $excess } para hacer sitio.
    }
local-game-deleted = Se ha eliminado la sala { $code }.
local-game-delete-unreadable = Su partida no se puede leer, así que no podrás recuperarla con Deshacer.
local-code-mistyped = El código de una sala tiene { $length } letras.
local-code-damaged = Su sala no tiene un código válido.
handover-to-draft = Las blancas ya han reclutado. Ahora reclutan las negras, en las filas 7 y 8.
handover-to-rearrange = Las negras tienen el ejército de las blancas y pueden recolocarlo antes de jugar.
handover-to-play = Los dos ejércitos están listos. Empiezan las blancas.

## Copied text.

copy-against-ai = Solo se puede copiar la partida de una sala. Guarda esta como archivo.
paste-foreign = Eso no es una partida copiada: empezaría por «PDC{ $format }:».
paste-newer = Esa partida se copió de una versión más reciente de Parlour.
paste-against-ai = Esa es una partida contra la IA, no la de una sala.
paste-damaged = Su texto está dañado o incompleto.
paste-cut-short = Su texto está incompleto.
paste-too-large = Sin comprimir, ocupa más de { $megabytes } MB.
paste-recoded = Tu sala { $old } es distinta y se conserva. Esta partida está en la sala { $new }.

## What loading a file would do.

load-no-game = El archivo no contiene ninguna partida, así que la tuya sigue abierta.
load-empty-draft = El reclutamiento del archivo está vacío, así que tu partida sigue abierta.
load-opens =
    { $fate ->
        [older] Abre { $game }. { $summary }. La copia del archivo es más antigua, así que se conserva la tuya.
        [empty] Abre { $game }. { $summary }. El reclutamiento del archivo está vacío, así que se conserva el tuyo.
        [recoded] Abre { $game }. { $summary }. El código es nuevo, porque tu sala con el código anterior es distinta.
       *[other] Abre { $game }. { $summary }.
    }
load-brings-ai-game = Trae una partida contra la IA. { $summary }.
load-replaces-ai-game = Sustituye tu partida contra la IA, que puedes recuperar con Deshacer.
load-adds-games =
    { $count ->
        [one] Trae { $count } sala más.
       *[other] Trae { $count } salas más.
    }
load-updates-games =
    { $count ->
        [one] Actualiza { $count } sala más.
       *[other] Actualiza { $count } salas más.
    }
load-keeps-games =
    { $count ->
        [one] Conserva tu copia, más reciente, de otra sala.
       *[other] Conserva tu copia, más reciente, de otras { $count } salas.
    }
load-adds-achievements =
    { $count ->
        [one] Añade { $count } logro. Conservas todos los que ya tienes.
       *[other] Añade { $count } logros. Conservas todos los que ya tienes.
    }
load-adds-progress = Amplía tu progreso en las lecciones, los problemas, la Escalera y los retos diarios.
load-keeps-unfinished = Se conserva tu partida de la Escalera o batalla diaria sin terminar, y se omite la del archivo.
load-adds-results = Suma resultados a tus victorias, tablas y derrotas.
load-adds-armies =
    { $count ->
        [one] Añade { $count } ejército guardado.
       *[other] Añade { $count } ejércitos guardados.
    }
load-sets-design = Pone «{ $name }» como tu pieza personalizada.
load-replaces-design = Pone «{ $name }» como tu pieza personalizada en lugar de «{ $old }», que puedes recuperar con Deshacer.
load-takes-preferences = Aplica los ajustes del archivo.
load-skips-game = Omite { $game }, que está dañada.
load-skips-ai-game = Omite una segunda partida contra la IA, porque cada dispositivo guarda solo una.
load-skips-unfinished =
    { $slot ->
        [daily] Omite la batalla diaria sin terminar, que está dañada.
       *[ladder] Omite la partida de la Escalera sin terminar, que está dañada.
    }
load-skips-army = Omite el ejército «{ $name }», que está dañado.
load-log-unchecked = El registro de { $game } no se comprueba, porque tiene demasiadas jugadas.
load-log-damaged = El registro de { $game } no se puede reproducir: no se podrán deshacer ni repasar sus jugadas.
load-skips-more = Omite { $count } más.
load-too-many-games = Contiene { $count } salas, y un dispositivo puede guardar { $limit }.
load-packed-too-large = Sin comprimir, sus partidas ocupan más de { $megabytes } MB.
load-done = Archivo cargado.

## What a command threw away.

replaced-chess-game = { $game_capital } ({ $summary })
replaced-design = Pieza personalizada «{ $name }»
replaced-game-and-design = { $game } y pieza personalizada «{ $name }»
replaced-chess-game-notice = Tu partida anterior se conserva en Opciones.
replaced-design-notice = Tu pieza personalizada anterior se conserva.
