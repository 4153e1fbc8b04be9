# A side takes a plural verb, so .person tells it from a player's name.
side-name =
    { $side ->
        [white] Blancas
       *[black] Negras
    }
    .lower =
        { $side ->
            [white] blancas
           *[black] negras
        }
    .the =
        { $side ->
            [white] las blancas
           *[black] las negras
        }
    .person = chess-side
two-sentences = { $first } { $second }

## The status line. A $player is a member's name, or else their side's.

status-ai-drafting = { CAP(side-name.the) } están reclutando su ejército…
status-drafting =
    { $player_person ->
        [chess-side] { CAP($player_the) } están reclutando su ejército…
       *[other] { $player } está reclutando el ejército de { side-name.the }…
    }
status-drafting-blind =
    { $players_count ->
        [one]
            { $players_person ->
                [chess-side] { CAP($players_the) } siguen reclutando. Los ejércitos están ocultos hasta que terminen.
               *[other] { $players } sigue reclutando. Los ejércitos están ocultos hasta que termine.
            }
       *[other] Están reclutando { $players_the_and }. Los ejércitos están ocultos hasta que terminen los dos bandos.
    }
status-blind =
    { $player_person ->
        [chess-side] { CAP($player_the) } no pueden ver tu ejército.
       *[other] { $player } no puede ver tu ejército.
    }
status-blind-ready =
    { $player_person ->
        [chess-side] { CAP($player_the) } ya han terminado.
       *[other] { $player } ya ha terminado.
    }
status-mirror = Las negras reciben el mismo ejército.
status-mirrored = Juegas con negras, con el mismo ejército que las blancas.
status-rearranging =
    { $player_person ->
        [chess-side] { CAP($player_the) } están recolocando su ejército…
       *[other] { $player } está recolocando el ejército de las negras…
    }
status-must-rearrange =
    { $leeway ->
        [change] Ninguna colocación sirve, así que puedes cambiar tus piezas.
       *[rearrange] Mueve tus piezas y pulsa Listo.
    }
status-may-rearrange = Las blancas podrían ganar de inmediato. Puedes mover tus piezas antes de pulsar Listo.
status-you-play-black = Juegas con negras.
status-pick-a-piece =
    { $side ->
        [white] Elige una pieza y luego una casilla de la fila 1 o 2.
       *[black] Elige una pieza y luego una casilla de la fila 7 u 8.
    }
status-points-spent = Has gastado tus puntos.
status-no-kind = Los paquetes y los vetos no dejan ninguna pieza que reclutar.
status-no-other-kind = Los paquetes y los vetos no dejan ninguna otra pieza que reclutar.
status-too-few-points =
    { $points ->
        [one] Con { $points } punto no puedes añadir ninguna pieza.
       *[other] Con { $points } puntos no puedes añadir ninguna pieza.
    }
status-no-room = No hay sitio para ninguna pieza que puedas pagar.
status-done = Pulsa Listo.
status-done-to-play = Pulsa Listo para jugar.
status-check = ¡Jaque!
status-army-idea = El ejército de { side-name.the }: { $idea }.
status-your-move = Te toca.
status-their-move = Turno de { $player_the }.
status-side-to-move = Juegan { side-name.the }.
status-your-follow-up = Acción extra: { $piece_the } puede volver a actuar, o puedes terminar el turno.
status-their-follow-up =
    { $player_person ->
        [chess-side] { CAP($player_the) } pueden volver a actuar con la misma pieza.
       *[other] { $player } puede volver a actuar con la misma pieza.
    }
status-ai-thinking = { CAP(side-name.the) } están pensando…
status-paused = Los relojes están en pausa.
status-you-offer-draw = Has ofrecido tablas.
status-offers-draw =
    { $player_person ->
        [chess-side] { CAP($player_the) } ofrecen tablas.
       *[other] { $player } ofrece tablas.
    }
status-declined-draw =
    { $player_person ->
        [chess-side] { CAP($player_the) } han rechazado las tablas.
       *[other] { $player } ha rechazado las tablas.
    }
status-you-ask-takeback = Has pedido rectificar tu jugada.
status-asks-takeback =
    { $player_person ->
        [chess-side] { CAP($player_the) } piden rectificar su última jugada.
       *[other] { $player } pide rectificar su última jugada.
    }
status-declined-takeback =
    { $player_person ->
        [chess-side] { CAP($player_the) } no aceptan que se rectifique la jugada.
       *[other] { $player } no acepta que se rectifique la jugada.
    }
status-offers-to-resign =
    { $player_person ->
        [chess-side] { CAP($player_the) } ofrecen rendirse. Acepta o sigue jugando.
       *[other] { $player } ofrece rendirse. Acepta o sigue jugando.
    }
status-over = { $headline }.
status-turns-left =
    { $turns ->
        [one] Este es tu último turno.
       *[other] Tienes { $turns } turnos.
    }
status-settled =
    { $state ->
        [met] Resuelto.
       *[missed] Sin resolver.
    }
goal-settled = Esta posición ya ha terminado.
scenario-goal = Un problema necesita una posición fija y un objetivo de { $most } turnos como máximo para quien lo juega.
status-goal =
    { $state ->
        [met] Objetivo cumplido.
        [missed] Objetivo no cumplido.
       *[open]
            { $turns ->
                [one] Objetivo: { side-name.the } ganan en { $turns } turno.
               *[other] Objetivo: { side-name.the } ganan en { $turns } turnos o menos.
            }
    }

caution-points-carry-over = Puntos sin gastar ({ $points }): se guardan para la Tienda.
caution-points-lost = Puntos sin gastar ({ $points }): se pierden al pulsar Listo.
caution-repetition = Esta posición se ha dado dos veces. A la tercera, son tablas.
caution-fifty-moves =
    { $moves ->
        [one] Tablas en { $moves } jugada, salvo que se capture una pieza o se mueva un peón.
       *[other] Tablas en { $moves } jugadas, salvo que se capture una pieza o se mueva un peón.
    }

## A game's line in a list.

summary-drafting = Reclutan { side-name.the }
summary-playing =
    { $actions ->
        [one] Juegan { side-name.the }, tras { $actions } acción
       *[other] Juegan { side-name.the }, tras { NUMBER($actions, useGrouping: 0) } acciones
    }

## The log. A game saved in format 1 holds finished sentences.

log-turn-ended = { CAP(side-name.the) } terminan el turno.
log-check = Jaque.
log-checkmate = Jaque mate.
log-verbatim = { $text }
log-still-replaying = Esta partida es tan larga que sus jugadas anteriores se reproducen por partes. Inténtalo de nuevo.
log-does-not-replay = Las jugadas anteriores no se pueden reproducir con las reglas actuales.

## Refusals.

game-not-started = La partida aún no ha empezado. Pulsa Listo para terminar de reclutar.
game-over = La partida ha terminado.
not-your-turn = Es el turno de { $player_the }.
seat-is-the-ais = La IA juega con { side-name.lower }.
clocks-paused = Los relojes están en pausa. Reanúdalos para seguir jugando.
pause-without-clocks = Esta partida no tiene relojes.
pause-not-allowed = Los relojes de esta partida no se pueden pausar.
hints-not-allowed = Las pistas son solo para partidas contra la IA.
hint-not-taken = El motor solo analiza una partida sin terminar si ya se ha pedido una pista.
practice-after-the-end = Con esa posición terminó la partida. Retrocede una acción para seguir jugando.
challenge-needs-an-army = Primero recluta un ejército.
undo-not-allowed = Deshacer es solo para partidas contra la IA.
undo-nothing = No hay nada que deshacer.
draw-not-offered = Nadie ha ofrecido tablas.
draw-offered-already = Ya has ofrecido tablas. Espera a que se haga una jugada.
takeback-not-allowed = En esta partida no se puede rectificar.
takeback-nothing = No hay ninguna jugada que rectificar.
takeback-asked-already = Ya lo has pedido. Espera a que se haga una jugada.
takeback-answer-first = Tu rival lo ha pedido antes. Respóndele.
takeback-not-asked = Nadie ha pedido rectificar.
resignation-not-offered = Tu rival no ha ofrecido rendirse.
history-out-of-range =
    { $actions ->
        [one] La partida lleva { NUMBER($actions, useGrouping: 0) } acción.
       *[other] La partida lleva { NUMBER($actions, useGrouping: 0) } acciones.
    }
first-position-unreadable = No se puede leer la posición inicial de esta partida.

## Why a scenario or a saved game can't be played.

scenario-seats = Una partida de ajedrez tiene dos asientos: primero el de las blancas y luego el de las negras.
scenario-bot = El asiento de { side-name.the } tiene un nivel o una potencia que la IA no tiene.
scenario-skill = El asiento de { side-name.the } necesita una fuerza de { $least } a { $most }.
scenario-skill-unused = El asiento de { side-name.the } tiene una fuerza, así que su bot debe ser «skill».
scenario-army-not-allowed = Los ajustes no permiten un ejército fijo. { $cause }
record-bad-clock = El reloj marca un tiempo fuera de rango.
record-bad-draft = El reclutamiento tiene piezas o puntos que sus ajustes no permiten.
record-bad-result = Su resultado no encaja con la forma en que terminó la partida.
record-log-out-of-order = El registro debe tener una posición inicial y, después, los turnos.
record-no-first-position = La partida no tiene posición inicial.
record-code-without-two-people = Una partida entre dos personas necesita una sala, y las demás no la tienen.
