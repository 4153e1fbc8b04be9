## Emotes.

emote-hello = Oi
emote-good-luck = Boa sorte
emote-well-played = Mandou bem
emote-wow = Uau
emote-oops = Ops
emote-good-game = Belo jogo
emote-from = { $name } diz:
emote-players-only = Só quem joga pode enviar reações.

## Moving to another device.

moving-private = Quem abrir este link fica com o seu lugar aqui, então não o mostre a ninguém. Ele só funciona uma vez, por { $minutes } minutos: até { $time }.
moving-needs-network = Por enquanto, só este computador acessa a sala. Este botão deixa outras pessoas da sua rede usarem o Parlour até você encerrá-lo.
moving-back = Para voltar, aperte “Mudar de aparelho” lá e abra o link aqui.

## Removing a watcher.

removing-question = Remover { $name } da sala? O navegador dessa pessoa não poderá entrar de novo.
