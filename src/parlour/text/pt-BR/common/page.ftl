## What a page says of its connection and its storage.

page-unanswered = Sem conexão com o Parlour. Sua partida está a salvo: tente de novo quando ele voltar.
page-waiting = O que você acabou de fazer está aguardando envio.
page-updated = O Parlour foi atualizado. Recarregue a página.
page-reload-is-safe = Sua partida está a salvo. Se este aviso voltar, a atualização ainda não acabou: tente mais tarde.
page-reload-loses = Este navegador não está guardando sua partida nem seu lugar: ao recarregar, você perde os dois.
page-changed-elsewhere = A partida continuou em outra aba, e esta foi atualizada.
page-not-saving = O armazenamento deste navegador está cheio ou desativado. Você pode continuar, mas perderá a partida ao fechar esta página.
page-not-keeping-seat = O armazenamento deste navegador está cheio ou desativado: se recarregar a página, você perde seu lugar na sala.
page-not-reading = O navegador não conseguiu ler suas partidas salvas.
page-cannot-open = Não dá para abrir sua partida salva.
page-left-alone = Ela ficou como estava, e nada de novo será salvo até você deixá-la de lado.
page-old-tab-set-aside = O que foi jogado numa aba mais antiga ficou em Partidas guardadas.

## Files and playable copies.

page-saved-as = Salvo como { $name }.
page-file-unread = O navegador não consegue ler esse arquivo.
copy-blank = Essa cópia do Parlour não tem partida salva ou está incompleta.
copy-damaged = Essa cópia está incompleta ou corrompida.
copy-making = Criando a cópia…
copy-failed = Não foi possível criar a cópia. { $cause }
copy-other-unread = O navegador não conseguiu ler o outro jogo.
copy-unreachable = Sem conexão com o Parlour.
copy-refused = O servidor respondeu { $status }.

## Rooms.

page-unreachable = Sem conexão com o Parlour. Verifique sua conexão e tente de novo.
page-needs-code = Digite o código da sala ou cole o link.
page-place-lost = Este navegador não tem mais lugar na sala. Se você mudou de aparelho, continue por lá.
page-link-cut-short = Esse link está incompleto. Copie-o inteiro ou gere outro no aparelho que tem o lugar.
page-link-maybe-spent = Você continua assistindo. Se esse link era para um lugar, já foi usado ou expirou.
page-setup-not-kept = Não deu para usar os ajustes da sua última sala, então valem os de sempre.
page-score = Placar: { $scores }
page-score-of = { $name } { $points }
page-rematch-asked = Você pediu revanche.
page-rematch-wanted =
    { $names_count ->
        [1] { $names } quer revanche.
       *[other] { $names_and } querem revanche.
    }

## How a room stands, beside the way back to it.

page-room-own-turn = Sua vez
page-room-turn = Vez de { $name }
page-room-own-turn-days =
    { $days ->
        [1] Sua vez, resta { $days } dia
       *[other] Sua vez, restam { $days } dias
    }
page-room-own-turn-hours =
    { $hours ->
        [0] Sua vez, resta menos de uma hora
        [1] Sua vez, resta { $hours } hora
       *[other] Sua vez, restam { $hours } horas
    }
page-room-ready = Pronta para começar
page-room-rematch = Pedido de revanche
page-room-with = Sala com { $names_and }
page-room-news = Uma partida terminou
page-room-own-late =
    { $game ->
        [ludo] Um bot está jogando por você
       *[chess] Seu tempo acabou
    }
page-room-late = O tempo de { $name } acabou
page-room-in-lobby = No lobby
page-room-finished = Encerrada
notify-on = O Parlour avisa aqui quando for a sua vez.
notify-turn = A sala { $code } está esperando por você.
