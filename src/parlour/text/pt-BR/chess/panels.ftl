## The page's heading and its ways out.

chess-heading =
    { $purpose ->
        [replay] Replay
        [practice] Treino
        [challenge] Desafio
        [analysis] Análise
        [editor] Editor
        [lesson] Lição
        [puzzle] Problema
        [ladder] Jornada
        [daily] Diário
       *[game] Point Draft Chess
    }
chess-fullscreen = Tela cheia
chess-exit-fullscreen = Sair da tela cheia
chess-more = Mais
chess-new-tab = Abre em nova aba

## The pills above the status line. Keep them very short.

pill-phase =
    { $phase ->
        [setup] Escalação
        [play] Em jogo
       *[over] Fim de jogo
    }
pill-turn = Vez: { side-name }
pill-points = Pontos: { $points }
pill-room = Sala { $code }

## The clocks. A $name is a player's, a side's or the AI's.

# .of and .type let clock-of tell the AI from a player's name.
chess-ai = IA
    .of = da IA
    .type = player-ai
chess-you = Você
clock-of =
    { $name_type ->
        [side-name] Relógio { $name_of }
        [player-ai] Relógio { $name_of }
       *[other] Relógio de { $name }
    }
clock-own = Seu relógio
clock-pause = Pausar relógios
clock-resume = Retomar relógios

## The board, for a screen reader.

board-name = Tabuleiro de xadrez
board-square = { $square }, { $piece }
board-square-empty = { $square }, vazia
board-wall = muro

## The question over the board, about an action.

question-which = Qual ação?
question-anyway = { $action } mesmo assim
question-select = Só selecionar a peça

## Beside the board.

tools-threats = Ameaças
tools-more-threats = (e mais { $count })
tools-arrows = Desenhar setas
tools-lead = { $points } à frente
inspector-idle = Toque numa peça ou aponte para ela para ver a regra e o alcance.
inspector-piece = { CAP($piece) } em { $square }
inspector-locked = peça bloqueada. Para desbloquear: { $task }
inspector-try = Testar
inspector-try-kind = Testar: { $kind }
moves-name = Histórico da partida
moves-idle = Os lances vão aparecer aqui.
moves-side =
    { $side ->
        [white] brancas
       *[black] pretas
    }
toast-unlocked = { $kind } desbloquead{ $kind_o }

## What a gamepad's buttons do. Keep them very short.

gamepad-name = Botões do controle
gamepad-move = Mover
gamepad-pick = Escolher
gamepad-erase = Apagar ou desenhar
gamepad-switch = Tabuleiro ou botões
gamepad-history = Histórico

## Buttons in play, and the questions that they ask. They share a row, so keep them short.

play-shop = Loja ({ $credits })
play-ability = { $ability } ({ $square })
play-accept-resignation = Aceitar desistência
play-new-game = Novo jogo
play-resign = Desistir
play-resign-question = Desistir?
play-resign-own = Você perde esta partida.
play-resign-side = { CAP(side-name.the) } perdem esta partida.
play-draw = Empate
play-agree-draw-question = Combinar empate?
play-both-must-agree = Os dois lados precisam concordar.
play-offer-draw = Propor empate
play-offer-draw-question = Propor empate?
play-offer-draw-to-ai = A IA aceita, a menos que esteja melhor na partida.
play-accept-draw = Aceitar
play-decline-draw = Recusar
play-take-back = Voltar lance
play-take-back-question = Voltar o último lance?
play-allow-takeback = Deixar voltar
play-decline-takeback = Não deixar
play-claim = Reivindicar vitória
play-hand-over = Passe o aparelho para { side-name.the }
play-handed-over = { side-name } a postos

## After a game.

after-analysis = Análise
after-adjust = Reescalar
after-go-back = Voltar
