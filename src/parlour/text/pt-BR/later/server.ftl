## A socket.

message-needs-join = A primeira mensagem deve ser um join.
message-after-join = Este socket já entrou.
message-too-many-bytes = Uma mensagem pode ter no máximo { $limit } bytes.
connection-silent = A conexão parou de responder.
server-failed = Algo deu errado no servidor, e isso não foi feito. Sua partida está a salvo.

## The server's limits.

limit-messages = Chegaram mensagens demais em pouco tempo.
limit-unsent = A conexão está lenta demais para acompanhar a partida.
limit-visits = Sua rede fez tentativas demais de entrar. Tente de novo daqui a pouco.
limit-wrong-codes = Sua rede enviou muitos códigos de sala errados. Tente de novo daqui a pouco.
limit-wrong-passphrases = Sua rede enviou muitas senhas erradas. Tente de novo em um minuto.
limit-new-rooms = Sua rede criou salas demais. Tente de novo daqui a pouco.
limit-work = Esta página está exigindo demais do servidor.
limit-sockets = Este servidor está cheio. Tente mais tarde.
limit-own-sockets = Há partidas demais abertas na sua rede. Feche algumas.
limit-pages = Você abriu esta sala em páginas demais. Feche algumas.
limit-rooms = Este servidor atingiu o limite de salas. Tente mais tarde.
limit-large-games = O servidor tem muitas partidas grandes abertas. Esta página vai continuar tentando.
limit-own-games = O servidor não abre mais de { $megabytes } MB das suas partidas salvas de uma vez. Exclua algumas.

search-shortened = O servidor está ocupado, então a IA teve menos tempo para pensar.
search-skipped = O servidor estava ocupado demais para a IA pensar, então ela jogou às pressas.
search-failed = A IA não conseguiu pensar até o fim, então jogou às pressas.

## Finding and making a room.

room-missing = Não há sala com esse código. Confira-o ou pergunte se a sala expirou.
room-expired = Esta sala expirou ou foi excluída pelo líder.
room-failed = Algo deu errado com essa sala no servidor.
rooms-unavailable = As salas estão indisponíveis no momento: o servidor não consegue usar o banco de dados.
passphrase-needed = Para criar uma sala aqui, é preciso uma senha. Peça a quem administra este servidor.
passphrase-wrong = Senha incorreta. Confira a grafia e as maiúsculas.
body-malformed = Não dá para ler o corpo da requisição. { $cause } Envie {"{"}"game": "ludo"{"}"} ou {"{"}"game": "chess"{"}"}.
body-oversized = O corpo da requisição pode ter no máximo { $limit } bytes.
body-cut-short = O corpo da requisição chegou incompleto.

## Opening the server to the local network. The $cause comes from the operating system.

network-not-yours = Só quem está na máquina do servidor pode abri-lo para a rede.
network-missing = Este computador não está numa rede de casa ou do trabalho. Conecte-o a uma.
network-failed = O Parlour não consegue aceitar conexões em { $address }, porta { $port }: { $cause }.
