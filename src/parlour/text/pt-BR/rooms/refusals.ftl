## Joining a room.

room-bad-token = O token deve ter 32 dígitos hexadecimais.
room-needs-name = Informe um nome para entrar nesta sala.
room-no-longer-member = Você não está mais nesta sala.
room-full = Esta sala está cheia: cabem { $limit } pessoas.
room-name-blank = Informe um nome, para os outros saberem quem você é.
room-name-of-bot = Esse é o nome de um bot. Escolha outro.
room-name-taken = Alguém aqui já se chama “{ $name }”. Escolha outro nome.
room-name-kept =
    O nome “{ $name }” está reservado para alguém que joga aqui. Se for você, use “Mudar de aparelho” onde jogou por último { $who ->
        [first] ou escolha outro nome.
       *[other] ou peça ao líder da sala para liberar o nome.
    }
room-deleted = O líder excluiu esta sala.
room-removed = O líder removeu você desta sala.
room-moved = Seu lugar nesta sala passou para outro aparelho.
room-handover-spent = Esse link só funciona uma vez, por { $minutes } minutos. Gere outro no aparelho que tem o lugar.
room-handover-to-player = Esse link é para { $name }, e este navegador já tem outro lugar nesta sala.
room-emote-too-soon = Espere um pouco antes de enviar outra reação.

## Seats.

room-only-watching = Você está assistindo. Só quem joga pode fazer isso.
room-no-such-seat = Não existe o lugar { $typed }. Os lugares são: { $colours }.
room-seats-fixed = Só dá para mudar de lugar no lobby.
room-seat-taken = Esse lugar é de { $name }.
room-slow-seat-kept = Esse lugar é de { $name } até o tempo acabar.
room-seated-already = Você já tem um lugar nesta partida.
room-players-away = Todos os jogadores estão ausentes. Você poderá ocupar um lugar quando alguém voltar.
room-no-such-bot =
    { $bots_count ->
        [0] Este jogo não tem bots online.
       *[other] O bot deve ser { $bots_or }.
    }
room-seat-not-in-game =
    { $colour ->
        [red] O Vermelho não está nesta partida.
        [blue] O Azul não está nesta partida.
        [yellow] O Amarelo não está nesta partida.
       *[green] O Verde não está nesta partida.
    }

## The host's powers.

room-host-only =
    { $action ->
        [start] Só { $name }, líder da sala, pode começar a partida.
        [adjourn] Só { $name }, líder da sala, pode voltar ao lobby.
        [reseat] Só { $name }, líder da sala, pode mudar o lugar de outra pessoa.
        [remove] Só { $name }, líder da sala, pode remover um espectador.
        [delete] Só { $name }, líder original da sala, pode excluí-la.
       *[configure] Só { $name }, líder da sala, pode mudar os ajustes.
    }
room-lobby-only =
    { $action ->
        [start] Só dá para começar a partida no lobby.
       *[configure] Só dá para mudar os ajustes no lobby.
    }
room-no-such-member = Essa pessoa já saiu da sala.
room-remove-player = { $name } tem um lugar. Só espectadores podem ser removidos.
room-remove-earlier = Você só pode remover quem entrou depois de você.
room-no-such-limit = O limite é de { $limits_or } segundos, ou nenhum.
room-no-such-pace = Uma partida lenta tem { $days_or } dias por lance.
room-in-lobby-already = Todos já estão no lobby.
room-game-is-binding = Antes, a partida precisa terminar: no tabuleiro, por desistência ou por empate.

## A room's game.

room-not-started = A partida ainda não começou.
room-rematch-too-soon = Só há revanche depois que a partida termina.
room-clock-ran-out = O tempo acabou antes de isso chegar.
room-nothing-to-claim = Não há vitória a reivindicar.
room-claim-on-own-turn = É a sua vez, então ninguém está fazendo você esperar.
room-claim-too-soon = { $name } ainda não demorou o bastante para isso.
room-log-short = O número de novas entradas no histórico deveria ser { $expected }, não { $found }.
