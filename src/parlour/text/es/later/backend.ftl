## Refusals that any backend may give.

message-malformed = No se puede leer el mensaje. { $cause }
message-binary = Los mensajes son texto JSON, no datos binarios.
message-oversized = Un mensaje puede tener { $limit } caracteres como máximo.
message-needs-hello = El primer mensaje debe ser un hello.
request-stale = La partida ha avanzado desde que la viste.
analysis-not-offered = En esta partida no hay análisis.

## Why data can’t be read. A $detail comes from the JSON library, and names the field.

data-not-json = No es JSON válido ({ $detail }).
data-too-deep = Tiene demasiados niveles anidados.
data-too-dense = Contiene muchas más listas que cualquier partida guardada de su tamaño.
data-head-too-large = Sus ajustes y su posición ocupan mucho más que los de cualquier partida.
data-number-too-long = Contiene un número de más de { $digits } cifras.
data-wrong-shape = La estructura de «{ $part }» es incorrecta: { $detail }.
data-newer = Se guardó con una versión más reciente de Parlour.
data-of-another-game = Es un registro de otro juego.
stored-profile-unreadable = No se puede abrir tu perfil guardado. { $cause }
stored-game-unreadable = No se puede abrir tu partida guardada. { $cause }

## Tables.

clock-out-of-range = Un reloj necesita entre { $seconds } segundos y { $minutes } minutos, y un incremento de 0 a { $increment } segundos.

## Names.

name-too-long = Un nombre puede tener { $limit } caracteres como máximo.
name-has-controls = Un nombre no puede tener caracteres de control.
