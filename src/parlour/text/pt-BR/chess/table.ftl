# A side is plural. Its .type tells it from a player's name, which takes a singular verb and no article.
side-name =
    { $side ->
        [white] Brancas
       *[black] Pretas
    }
    .lower =
        { $side ->
            [white] brancas
           *[black] pretas
        }
    .the = as { side-name.lower }
    .of = das { side-name.lower }
    .type = side-name
two-sentences = { $first } { $second }

## The status line. A $player is a member's name, or else their side's.

status-ai-drafting = { CAP(side-name.the) } estão escalando o exército…
status-drafting =
    { $player_type ->
        [side-name] { CAP($player_the) } estão escalando o exército…
       *[other] { $player } está escalando o exército { side-name.of }…
    }
status-drafting-blind =
    { $players_count ->
        [1]
            { $players_type ->
                [side-name] { CAP($players_the) } ainda estão escalando. Por enquanto, os exércitos ficam ocultos.
               *[other] { $players } ainda está escalando. Por enquanto, os exércitos ficam ocultos.
            }
       *[other] { $players_and } estão escalando. Os exércitos ficam ocultos até os dois lados terminarem.
    }
status-blind =
    { $player_type ->
        [side-name] { CAP($player_the) } não veem o seu exército.
       *[other] { $player } não vê o seu exército.
    }
status-blind-ready =
    { $player_type ->
        [side-name] { CAP($player_the) } já terminaram.
       *[other] { $player } já terminou.
    }
status-mirror = As pretas recebem o mesmo exército.
status-mirrored = Você joga de pretas, com o mesmo exército das brancas.
status-rearranging =
    { $player_type ->
        [side-name] { CAP($player_the) } estão reorganizando o exército…
       *[other] { $player } está reorganizando o exército das pretas…
    }
status-must-rearrange =
    { $leeway ->
        [change] Nenhuma disposição resolve, então você pode trocar suas peças.
       *[rearrange] Mova suas peças e aperte Pronto.
    }
status-may-rearrange = As brancas poderiam vencer de imediato. Você pode mover suas peças antes de apertar Pronto.
status-you-play-black = Você joga de pretas.
status-pick-a-piece =
    { $side ->
        [white] Escolha uma peça e uma casa na fileira 1 ou 2.
       *[black] Escolha uma peça e uma casa na fileira 7 ou 8.
    }
status-points-spent = Seus pontos acabaram.
status-no-kind = Com esses pacotes e banimentos, não sobra peça para escalar.
status-no-other-kind = Com esses pacotes e banimentos, não sobra outra peça para escalar.
status-too-few-points =
    { $points ->
        [1] Com { $points } ponto, não dá para pôr mais nenhuma peça.
       *[other] Com { $points } pontos, não dá para pôr mais nenhuma peça.
    }
status-no-room = Não há espaço para as peças que você pode pagar.
status-done = Aperte Pronto.
status-done-to-play = Aperte Pronto para jogar.
status-check = Xeque!
status-army-idea = O exército { side-name.of } é { $idea }.
status-your-move = Sua vez.
status-their-move = Vez { status-of-player }.
status-of-player =
    { $player_type ->
        [side-name] { $player_of }
       *[other] de { $player }
    }
status-side-to-move = Vez { side-name.of }.
status-your-follow-up = Ação extra: { $piece_the } pode agir de novo, ou você pode encerrar o turno.
status-their-follow-up =
    { $player_type ->
        [side-name] { CAP($player_the) } podem agir de novo com a mesma peça.
       *[other] { $player } pode agir de novo com a mesma peça.
    }
status-ai-thinking = { CAP(side-name.the) } estão pensando…
status-paused = Os relógios estão pausados.
status-you-offer-draw = Você propôs empate.
status-offers-draw =
    { $player_type ->
        [side-name] { CAP($player_the) } propõem empate.
       *[other] { $player } propõe empate.
    }
status-declined-draw =
    { $player_type ->
        [side-name] { CAP($player_the) } recusaram o empate.
       *[other] { $player } recusou o empate.
    }
status-you-ask-takeback = Você pediu para voltar seu lance.
status-asks-takeback =
    { $player_type ->
        [side-name] { CAP($player_the) } pedem para voltar o último lance.
       *[other] { $player } pede para voltar o último lance.
    }
status-declined-takeback =
    { $player_type ->
        [side-name] { CAP($player_the) } não aceitaram voltar o lance.
       *[other] { $player } não aceitou voltar o lance.
    }
status-offers-to-resign =
    { $player_type ->
        [side-name] { CAP($player_the) } querem desistir. Aceite ou continue jogando.
       *[other] { $player } quer desistir. Aceite ou continue jogando.
    }
status-over = { $headline }.
status-turns-left =
    { $turns ->
        [1] Este é seu último turno.
       *[other] Você tem { $turns } turnos.
    }
status-settled =
    { $state ->
        [met] Resolvido.
       *[missed] Não resolvido.
    }
goal-settled = Esta posição está encerrada.
scenario-goal = Um problema precisa de uma posição definida e de um objetivo de no máximo { $most } turnos para quem joga.
status-goal =
    { $state ->
        [met] Objetivo cumprido.
        [missed] Objetivo não cumprido.
       *[open]
            { $turns ->
                [1] Objetivo: vitória { side-name.of } em { $turns } turno.
               *[other] Objetivo: vitória { side-name.of } em até { $turns } turnos.
            }
    }

caution-points-carry-over = Pontos não gastos ({ $points }): ficam para a Loja.
caution-points-lost = Pontos não gastos ({ $points }): você os perde ao apertar Pronto.
caution-repetition = Esta posição já ocorreu duas vezes. Na terceira, é empate.
caution-fifty-moves =
    { $moves ->
        [1] Empate em { $moves } lance, se não houver captura nem lance de Peão.
       *[other] Empate em { $moves } lances, se não houver captura nem lance de Peão.
    }

## A game's line in a list.

summary-drafting = { side-name } escalando
summary-playing =
    { $actions ->
        [1] { side-name } jogam, após { $actions } ação
       *[other] { side-name } jogam, após { NUMBER($actions, useGrouping: 0) } ações
    }

## The log. A game saved in format 1 holds finished sentences.

log-turn-ended = { CAP(side-name.the) } encerram o turno.
log-check = Xeque.
log-checkmate = Xeque-mate.
log-verbatim = { $text }
log-still-replaying = Esta partida é tão longa que os lances anteriores são reproduzidos por partes. Tente de novo.
log-does-not-replay = Não dá para reproduzir os lances anteriores com as regras atuais.

## Refusals.

game-not-started = A partida ainda não começou. Conclua a escalação com Pronto.
game-over = A partida terminou.
not-your-turn = É a vez { status-of-player }.
seat-is-the-ais = A IA joga de { side-name.lower }.
clocks-paused = Os relógios estão pausados. Retome-os para continuar.
pause-without-clocks = Esta partida não tem relógios.
pause-not-allowed = Os relógios desta partida não podem ser pausados.
hints-not-allowed = Só há dicas em partidas contra a IA.
hint-not-taken = O motor só analisa uma partida em andamento depois que você pede uma dica.
practice-after-the-end = Essa posição encerrou a partida. Volte uma ação para continuar.
challenge-needs-an-army = Escale um exército primeiro.
undo-not-allowed = Só dá para desfazer em partidas contra a IA.
undo-nothing = Não há nada para desfazer.
draw-not-offered = Não há proposta de empate.
draw-offered-already = Você já propôs empate. Espere um lance.
takeback-not-allowed = Nesta partida não dá para voltar lances.
takeback-nothing = Não há lance para voltar.
takeback-asked-already = Você já pediu. Espere um lance.
takeback-answer-first = O outro lado pediu primeiro. Responda ao pedido.
takeback-not-asked = Ninguém pediu para voltar lance.
resignation-not-offered = O outro lado não propôs desistir.
history-out-of-range =
    { $actions ->
        [1] A partida teve { $actions } ação.
       *[other] A partida teve { NUMBER($actions, useGrouping: 0) } ações.
    }
first-position-unreadable = Não dá para ler a posição inicial desta partida.

## Why a scenario or a saved game can't be played.

scenario-seats = Uma partida de xadrez tem dois lugares: o das brancas e, depois, o das pretas.
scenario-bot = O lugar { side-name.of } tem um nível ou uma potência que a IA não tem.
scenario-skill = O lugar { side-name.of } precisa de uma força de { $least } a { $most }.
scenario-skill-unused = O lugar { side-name.of } tem uma força definida, então seu bot deve ser “skill”.
scenario-army-not-allowed = Os ajustes não permitem um dos exércitos fixos. { $cause }
record-bad-clock = O relógio marca um tempo fora dos limites.
record-bad-draft = A escalação tem peças ou pontos que os ajustes não permitem.
record-bad-result = O resultado não bate com o modo como a partida terminou.
record-log-out-of-order = O histórico deve ter uma posição inicial e, depois, os turnos.
record-no-first-position = A partida não tem posição inicial.
record-code-without-two-people = Toda partida entre duas pessoas precisa de uma sala, e só elas têm uma.
