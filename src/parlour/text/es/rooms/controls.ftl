## Leaving a game for the lobby.

leaving-game-kept = Esta partida se conserva al menos hasta el { $date }. Si guardas una copia, podrás continuarla en un solo dispositivo.
leaving-loses-game = Esta partida sin terminar se perderá.
leaving-end-game = Terminarla para todos
leaving-take-back = Volver con todos

## Moving to another device.

moving-ask = Cambiar de dispositivo
moving-link = Tu enlace privado
moving-heading = Privado: solo para ti
moving-open-network = Abrir a esta red

## Emotes, which are short greetings.

emote-menu = Reacciones
emote-mute = Silenciar reacciones

## The warning to someone who keeps the others waiting.

warning-section = Aviso
warning-stay = Sigo aquí
warning-return = Ya volví

## The score, and the past games. The first four head columns, so they are very short.

standings-won = Gan.
standings-drawn = Tablas
standings-lost = Perd.
standings-points = Pts.
standings-save = Guardar como CSV
history-more = Mostrar más
deleting-ask = Eliminar esta sala
deleting-confirm = Eliminar para todos
