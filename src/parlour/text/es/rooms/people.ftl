## Emotes.

emote-hello = Hola
emote-good-luck = Suerte
emote-well-played = Bien jugado
emote-wow = Guau
emote-oops = Uy
emote-good-game = Buena partida
emote-from = { $name } dice:
emote-players-only = Solo quienes juegan pueden enviar reacciones.

## Moving to another device.

moving-private = Quien abra este enlace ocupará tu lugar aquí, así que no se lo muestres a nadie. Sirve una sola vez, durante { $minutes } minutos (hora límite: { $time }).
moving-needs-network = Por ahora, solo este dispositivo puede acceder a la sala. Esto permite que otras personas de tu red usen Parlour hasta que lo detengas.
moving-back = Para volver, pulsa allí «Cambiar de dispositivo» y abre aquí su enlace.

## Removing a watcher.

removing-question = ¿Expulsar a { $name } de la sala? Su navegador no podrá volver a entrar.
