## The Options, and files.

offline-save = Salvar arquivo
offline-saving = Salvando…
offline-load-note = Escolha um arquivo salvo, uma cópia jogável ou um backup. Nada muda até você carregar.
upcoming-rooms = Salas multijogador
upcoming-planned = Previsto
upcoming-note = Consta como previsto, mas já dá para jogar: a dois neste aparelho ou online.

## Armies.

armies-ready = Exércitos prontos, a preços { prices-name }
armies-none-fits = Nenhum deles atende às condições desta partida.
armies-own = Seus exércitos
armies-code = Código ou link recebido
armies-use-code = Usar código
armies-name = Salvar o exército do tabuleiro como
armies-suggested-name = Exército { $number }
armies-save = Salvar exército
armies-kind =
    { $count ->
        [1] { $kind }
       *[other] { $kind } ×{ $count }
    }
armies-contents =
    { $prices ->
        [fair] { $pieces } (preços Justos)
       *[classic] { $pieces }
    }
armies-delete = Excluir { $name }
armies-deleted = O exército “{ $name }” foi excluído.

## Fair terms.

fair-terms-draft-label = Escalação
fair-terms-open = Aberta
fair-terms-blind = Às cegas
fair-terms-mirror = Espelho
fair-terms-clock-label = Relógio da escalação
fair-terms-takebacks-label = Voltar lance
fair-terms-handicap-label = Vantagem
fair-terms-points = Pontos { side-name.of }
fair-terms-ai = A IA

## Games for two at one device, which are called rooms.

device-offer = Duas pessoas se revezam aqui ou enviam a partida uma à outra, como texto.
device-note = Duas pessoas se revezam neste aparelho. Sua partida contra a IA fica esperando até você sair da sala.
device-rooms = Salas neste aparelho
device-code = Código da sala
device-join-room = Entrar na sala { $code }
device-state = Estado da partida, vindo de outro aparelho
device-open = Abrir partida
device-current = Você está na sala
device-play = Jogar
device-leave = Sair da sala
device-delete = Excluir a sala { $code }
device-delete-question = Excluir a sala { $code }?

## Links to share.

challenge-game = Esta partida, para replay e revisão
challenge-own-army = Seu exército, como desafio
challenge-army = O exército { side-name.of }, como desafio
challenge-note = No desafio, a IA joga com este exército contra a escalação de quem abrir o link.
