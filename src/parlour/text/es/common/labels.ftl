## Words that every page shares.

label-language = Idioma
label-close = Cerrar
label-cancel = Cancelar
label-back = Atrás
label-delete = Eliminar
label-undo = Deshacer
label-save = Guardar
label-options = Opciones
label-settings = Ajustes
label-result = Resultado
# Short for «Nueva partida», to fit the chess game's row of five buttons.
label-new-game = Nueva partida
label-rematch = Revancha
label-hint = Pista
label-on = Sí
label-off = No
label-none = Ninguno
label-loading = Cargando…
label-reload = Recargar
label-past-games = Partidas jugadas
label-play-with-friends = Jugar con amigos
label-share = Compartir
label-ok = Aceptar
label-dismiss = Ocultar
label-all-games = Todos los juegos
label-own-game = Tu partida
label-save-game = Guardar partida en archivo
label-review = Revisar
label-replay = Ver
label-room = Sala
label-score = Marcador

## Stepping through a game.

step-first = Posición inicial
step-back = Retroceder
step-pause = Pausar la repetición
step-forward = Avanzar
step-last = Última posición

## Headings of columns of results. Very short.

label-player = Nombre
label-games = Partidas
label-wins = Victorias
