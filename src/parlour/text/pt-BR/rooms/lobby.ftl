## The way into a room. $host is a name, and $code is the room's code.

entry-joining = Entrando na sala { $code }…
entry-heading = Sala { $code }
entry-first = Você chegou primeiro, então será líder da sala.
entry-game-over = A partida de { $host } terminou. Entre para ver como acabou.
entry-game-begun = A partida de { $host } já começou. Entre para assistir.
entry-has-seat = { $host } é líder da sala. Tem lugar para você.
entry-has-no-seat = { $host } é líder da sala. Entre para assistir.
entry-enter = Entrar
entry-closed = Esta sala foi fechada
entry-moved = Você mudou de aparelho
entry-removed = Você não está mais nesta sala
entry-as-another = Entrar como outra pessoa

naming-field = Seu nome
naming-change = Mudar meu nome
naming-rename = Mudar

## The lobby.

lobby-online = online
lobby-players = Jogadores
lobby-take-a-seat = Ocupe um lugar ou fique assistindo.
lobby-start-when-seated = Comece quando todos estiverem nos lugares.
lobby-seats-taken = Todos os lugares estão ocupados.
lobby-awaits-host = Esperando { $host } começar.
lobby-start = Começar partida
lobby-settings = Ajustes da partida
lobby-host-picks = Quem escolhe é { $host }.
pace-setting = Ritmo
patience-setting = Tolerância
notify-setting = Notificações
lobby-ludo-absence = Quem perde a conexão mantém o lugar. Após { $seconds } segundos, um bot joga até a pessoa voltar.

## Inviting.

invitation-section = Convite
invitation-code = Código da sala
invitation-share = Enviar link
invitation-qr = QR code do link
invitation-open-network = Convidar amigos desta rede
invitation-needs-network = Por enquanto, só este computador acessa a sala. Este botão gera um link e deixa outras pessoas da sua rede usarem o Parlour até você encerrá-lo.

## Seats. $seat is a seat-colour.

seats-list = Lugares
seat-has-stand-in = { $seat }: um bot assumiu
seat-bot = Bot { $seat_of }
seat-sit = Sentar aqui
seat-give-up = Sair do lugar
seat-unseat = Tirar do lugar
seat-action = { $action }: { $seat }

## In small letters, after a person's name.

role-you = você
role-host = líder

## Those with no seat.

watchers-list = Assistindo
watchers-no-seat = Sem lugar
watchers-remove = Remover
watchers-remove-named = Remover { $name }
