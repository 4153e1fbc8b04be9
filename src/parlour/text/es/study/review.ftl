## The review of a finished game.

review-progress =
    { $state ->
        [running] Analizando la acción { $done } de { $actions }…
        [stopped] Revisión detenida en la acción { $done } de { $actions }.
       *[done] La parte clara muestra las probabilidades de las blancas.
    }
review-state =
    { $state ->
        [running] La revisión ha empezado.
        [stopped] La revisión se ha detenido.
       *[done] La revisión está lista.
    }
review-moments-to-come = Aquí aparecerán los momentos que decidieron la partida.
review-no-moments =
    { $state ->
        [stopped] Hasta ahora, ninguna acción ha cedido mucha ventaja.
       *[done] Ninguna acción cedió mucha ventaja por sí sola.
    }
review-moment = { CAP(review-mark) } de { side-name.the }, cuyas probabilidades pasan del { $before } % al { $after } %.
review-luck = Después, el azar cambió una pieza. Eso no cuenta ni a favor ni en contra de la acción.

## What a piece did.

record-victims =
    { $names_count ->
        [0] Nada
       *[other]
            { $points ->
                [one] { $names_and }: { $points } punto
               *[other] { $names_and }: { $points } puntos
            }
    }
record-life =
    { $fate ->
        [survived] Hasta el final
        [infected] { record-turns }, hasta su infección
        [sold] { record-turns }, hasta su venta
       *[destroyed] { record-turns }
    }
record-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }

## The analysis board.

analysis-thinking = El motor está pensando…
