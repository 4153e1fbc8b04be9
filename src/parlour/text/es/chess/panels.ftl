## The page's heading and its ways out.

chess-heading =
    { $purpose ->
        [replay] Repetición
        [practice] Práctica
        [challenge] Reto
        [analysis] Análisis
        [editor] Editor
        [lesson] Lección
        [puzzle] Problema
        [ladder] Escalera
        [daily] Batalla diaria
       *[game] Point Draft Chess
    }
chess-fullscreen = Pantalla completa
chess-exit-fullscreen = Salir de pantalla completa
chess-more = Más
chess-new-tab = Se abre en otra pestaña

## The pills above the status line. Keep them very short.

pill-phase =
    { $phase ->
        [setup] Preparación
        [play] En juego
       *[over] Fin de la partida
    }
pill-turn = Turno: { side-name.lower }
pill-points = Puntos: { $points }
pill-room = Sala { $code }

## The clocks. A $name is a player's, a side's or the AI's.

chess-ai = IA
    .the = la IA
chess-you = Tú
clock-of = Reloj de { $name_the }
clock-own = Tu reloj
clock-pause = Pausar relojes
clock-resume = Reanudar relojes

## The board, for a screen reader.

board-name = Tablero de ajedrez
board-square = { $square }, { $piece }
board-square-empty = { $square }, vacía
board-wall = muro

## The question over the board, about an action.

question-which = ¿Qué acción?
question-anyway = { $action } de todos modos
question-select = Elegir esa pieza

## Beside the board.

tools-threats = Amenazas
tools-more-threats = +{ $count } más
tools-arrows = Dibujar flechas
tools-lead = ventaja: { $points }
inspector-idle = Señala o toca una pieza para ver su regla y su alcance.
inspector-piece = { CAP($piece) } en { $square }
inspector-locked = pieza bloqueada. Para desbloquearla: { $task }
inspector-try = Probar
inspector-try-kind = Probar: { $kind }
moves-name = Registro de la partida
moves-idle = Aquí se contará lo que pase.
moves-side =
    { $side ->
        [white] blancas
       *[black] negras
    }
toast-unlocked = Has desbloqueado { $kind_the }

## What a gamepad's buttons do. Keep them very short.

gamepad-name = Botones del mando
gamepad-move = Mover
gamepad-pick = Elegir
gamepad-erase = Borrar o dibujar
gamepad-switch = Tablero o controles
gamepad-history = Jugadas

## Buttons in play, and the questions that they ask. They share a row, so keep them short.

play-shop = Tienda ({ $credits })
play-ability = { $ability } ({ $square })
play-accept-resignation = Aceptar rendición
play-new-game = Nueva
play-resign = Rendirse
play-resign-question = ¿Te rindes?
play-resign-own = Perderás esta partida.
play-resign-side = { CAP(side-name.the) } perderán esta partida.
play-draw = Tablas
play-agree-draw-question = ¿Acordar tablas?
play-both-must-agree = Los dos bandos deben estar de acuerdo.
play-offer-draw = Ofrecer tablas
play-offer-draw-question = ¿Ofrecer tablas?
play-offer-draw-to-ai = La IA acepta, salvo que tenga ventaja.
play-accept-draw = Aceptar
play-decline-draw = Rechazar
play-take-back = Rectificar
play-take-back-question = ¿Rectificar la última jugada?
play-allow-takeback = Dejar rectificar
play-decline-takeback = No permitirlo
play-claim = Reclamar victoria
play-hand-over = Pasa el dispositivo a { side-name.the }
play-handed-over = { CAP(side-name.the) } están listas

## After a game.

after-analysis = Análisis
after-adjust = Editar ejército
after-go-back = Volver
