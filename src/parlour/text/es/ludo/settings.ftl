## The tabs of the Options. Four share a phone's width, so they are very short.

ludo-tabs = Página
ludo-tab-game = Partida
ludo-tab-dice = Dados
ludo-tab-records = Archivo

## Setting a game up. $colour is a ludo-colour.

ludo-presets = Tipos de partida
ludo-seats = Asientos
ludo-seat-name = Nombre de { $colour }
ludo-seat-occupant = Asiento de { $colour }
ludo-seat-person = Persona
ludo-start-set-up = Empezar partida así

## Preferences. H and M are keys of the keyboard, and are the same in every language.

ludo-speed = Velocidad
ludo-speed-note = Toca el tablero para saltarte una animación.
ludo-speed-relaxed = Lenta
ludo-speed-normal = Normal
ludo-speed-fast = Rápida
ludo-auto-roll = Tirada automática
ludo-auto-roll-note = Tira el dado por ti.
ludo-auto-move = Jugada automática
ludo-auto-move-note = Mueve por ti si solo hay una jugada.
ludo-hints = Pistas
ludo-hints-note = Una estrella marca la ficha que movería el bot astuto. Tecla: H.
ludo-shapes = Formas
ludo-shapes-note = Una forma para cada color.
ludo-sound-note = Tecla: M.

## A room's settings.

ludo-room-speed-note = De los bots y las animaciones
ludo-play-on = Seguir jugando
ludo-play-on-note = Tras la victoria, por el segundo y el tercer lugar
