## The way into a room. $host is a name, and $code is the room's code.

entry-joining = Entrando en la sala { $code }…
entry-heading = Sala { $code }
entry-first = Aún no hay nadie, así que tú dirigirás la sala.
entry-game-over = La partida de { $host } ha terminado. Entra a ver cómo acabó.
entry-game-begun = La partida de { $host } ya ha empezado. Entra a mirar.
entry-has-seat = { $host } dirige la sala. Hay un asiento para ti.
entry-has-no-seat = { $host } dirige la sala. Entra a mirar.
entry-enter = Entrar
entry-closed = Esta sala se ha cerrado
entry-moved = Has cambiado de dispositivo
entry-removed = Ya no estás en esta sala
entry-as-another = Entrar como otra persona

naming-field = Tu nombre
naming-change = Cambiar mi nombre
naming-rename = Cambiar

## The lobby.

lobby-online = en línea
lobby-players = Jugadores
lobby-take-a-seat = Ocupa un asiento o quédate a mirar.
lobby-start-when-seated = Empieza cuando todos tengan asiento.
lobby-seats-taken = Todos los asientos están ocupados.
lobby-awaits-host = Esperando a que { $host } empiece la partida.
lobby-start = Empezar partida
lobby-settings = Ajustes de la partida
lobby-host-picks = Los elige { $host }.
pace-setting = Ritmo
patience-setting = Paciencia
notify-setting = Avisarme
lobby-ludo-absence = Quien pierde la conexión conserva su asiento. A los { $seconds } segundos, un bot juega en su lugar hasta que vuelva.

## Inviting.

invitation-section = Invitación
invitation-code = Código de la sala
invitation-share = Compartir enlace
invitation-qr = Código QR del enlace
invitation-open-network = Invitar a amigos de esta red
invitation-needs-network = Por ahora, solo este dispositivo puede acceder a la sala. Esto te da un enlace y permite que otras personas de tu red usen Parlour hasta que lo detengas.

## Seats. $seat is a seat-colour.

seats-list = Asientos
seat-has-stand-in = { $seat }: juega un bot suplente
seat-bot = Bot de { $seat_the }
seat-sit = Sentarse
seat-give-up = Levantarse
seat-unseat = Liberar
seat-action = { $action }: { $seat }

## In small letters, after a person's name.

role-you = tú
role-host = anfitrión

## Those with no seat.

watchers-list = Mirando
watchers-no-seat = Sin asiento
watchers-remove = Expulsar
watchers-remove-named = Expulsar a { $name }
