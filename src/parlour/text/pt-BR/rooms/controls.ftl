## Leaving a game for the lobby.

leaving-game-kept = Esta partida fica guardada pelo menos até { $date }. Com uma cópia salva, dá para continuá-la num só aparelho.
leaving-loses-game = Esta partida não terminou e será perdida.
leaving-end-game = Encerrar para todos
leaving-take-back = Levar todos ao lobby

## Moving to another device.

moving-ask = Mudar de aparelho
moving-link = Seu link privado
moving-heading = Privado: só para você
moving-open-network = Abrir para esta rede

## Emotes, which are short greetings.

emote-menu = Reações
emote-mute = Silenciar reações

## The warning to someone who keeps the others waiting.

warning-section = Aviso
warning-stay = Estou aqui
warning-return = Voltei

## The score, and the past games. The first four head columns, so they are very short.

standings-won = Vit.
standings-drawn = Emp.
standings-lost = Der.
standings-points = Pontos
standings-save = Salvar em CSV
history-more = Mostrar mais
deleting-ask = Excluir esta sala
deleting-confirm = Excluir para todos
