## A socket.

message-needs-join = El primer mensaje debe ser un join.
message-after-join = Este socket ya se ha unido.
message-too-many-bytes = Un mensaje puede tener { $limit } bytes como máximo.
connection-silent = La conexión dejó de responder.
server-failed = Algo falló en el servidor, así que eso no se hizo. Tu partida está a salvo.

## The server's limits.

limit-messages = Han llegado demasiados mensajes en muy poco tiempo.
limit-unsent = La conexión es demasiado lenta para seguir la partida.
limit-visits = Hay demasiados intentos de entrar desde tu red. Inténtalo de nuevo en un momento.
limit-wrong-codes = Han llegado demasiados códigos de sala incorrectos desde tu red. Inténtalo de nuevo en un momento.
limit-wrong-passphrases = Han llegado demasiadas contraseñas incorrectas desde tu red. Inténtalo de nuevo en un minuto.
limit-new-rooms = Se han creado demasiadas salas desde tu red. Inténtalo de nuevo en un momento.
limit-work = Esta página le está pidiendo demasiado al servidor.
limit-sockets = Este servidor está lleno. Inténtalo más tarde.
limit-own-sockets = Hay demasiadas partidas abiertas en tu red. Cierra algunas.
limit-pages = Tienes esta sala abierta en demasiadas páginas. Cierra algunas.
limit-rooms = En este servidor no caben más salas. Inténtalo más tarde.
limit-large-games = El servidor tiene abiertas demasiadas partidas grandes. Esta página lo seguirá intentando.
limit-own-games = El servidor no puede abrir a la vez más de { $megabytes } MB de tus partidas guardadas. Elimina algunas.

search-shortened = El servidor está ocupado, así que la IA tuvo menos tiempo de lo normal para pensar.
search-skipped = El servidor estaba demasiado ocupado para que la IA pensara, así que respondió a toda prisa.
search-failed = La IA no pudo pensarlo bien, así que respondió a toda prisa.

## Finding and making a room.

room-missing = No hay ninguna sala con ese código. Revísalo, o pregunta si la sala ha caducado.
room-expired = Esta sala ha caducado, o su anfitrión la ha eliminado.
room-failed = Algo falló con esa sala en el servidor.
rooms-unavailable = Las salas no están disponibles ahora: el servidor no puede usar su base de datos.
passphrase-needed = Para crear una sala aquí hace falta una contraseña. Pídesela a quien administra este servidor.
passphrase-wrong = La contraseña es incorrecta. Revisa las letras y las mayúsculas.
body-malformed = No se puede leer el cuerpo de la solicitud. { $cause } Envía {"{"}"game": "ludo"{"}"} o {"{"}"game": "chess"{"}"}.
body-oversized = El cuerpo de una solicitud puede tener { $limit } bytes como máximo.
body-cut-short = El cuerpo de la solicitud llegó incompleto.

## Opening the server to the local network. The $cause comes from the operating system.

network-not-yours = Solo quien esté en la propia máquina del servidor puede abrirlo a la red.
network-missing = Este dispositivo no está en una red doméstica ni de oficina. Conéctalo a una.
network-failed = Parlour no puede escuchar en { $address }, puerto { $port }: { $cause }.
