## The draft's buttons. They share a row, so keep them short.

drafting-done = Pronto
drafting-done-question = Concluir a escalação?
drafting-done-anyway = Concluir mesmo assim
drafting-undo = Desfazer a última alteração
drafting-erase = Apagar
drafting-reset = Zerar
drafting-fill = Completar
drafting-random = Sortear

## The pieces to draft or buy.

palette-name = Peças
palette-filter = Mostrar peças
palette-all = Todas
palette-cost = custo
palette-locked = peça bloqueada

## What is offered on an empty board.

offer-armies = Exércitos prontos
offer-armies-heading = Ou use um exército pronto
offer-use-army = Usar { $name }
offer-custom-piece = Personalizada
offer-lesson = Primeira lição
offer-lesson-heading = Não conhece as peças?
offer-lesson-start = Fazer lição de 2 minutos
