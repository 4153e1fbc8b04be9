## The draft's buttons. They share a row, so keep them short.

drafting-done = Listo
drafting-done-question = ¿Terminar de reclutar?
drafting-done-anyway = Terminar así
drafting-undo = Deshacer el último cambio
drafting-erase = Borrar
drafting-reset = Vaciar
drafting-fill = Completar
drafting-random = Ejército al azar

## The pieces to draft or buy.

palette-name = Piezas
palette-filter = Mostrar piezas
palette-all = Todas
palette-cost = precio
palette-locked = pieza bloqueada

## What is offered on an empty board.

offer-armies = Ejércitos ya hechos
offer-armies-heading = O usa un ejército ya hecho
offer-use-army = Usar { $name }
offer-custom-piece = Personalizada
offer-lesson = Primera lección
offer-lesson-heading = ¿No conoces estas piezas?
offer-lesson-start = Aprende en dos minutos
