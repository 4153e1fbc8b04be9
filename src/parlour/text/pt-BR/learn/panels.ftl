## The menu. Its four tabs share a row, so keep them short.

menu-tabs = Modo
menu-tab-lessons = Lições
menu-tab-puzzles = Problemas
menu-tab-ladder = Jornada
menu-tab-daily = Hoje
menu-finished = lição concluída
menu-solve = Resolver um problema
menu-themes = Problemas por peça
menu-give-up-question = Abandonar a outra partida?
menu-give-up = Abandonar

## A lesson or a puzzle.

exercise-task = Tarefa
exercise-restart = Recomeçar
exercise-first-opponent = Conheça seu primeiro adversário
exercise-leave = Voltar à sua partida

## The Ladder.

ladder-name = A Jornada
ladder-opponent = Adversário
ladder-continue = Continuar a partida
ladder-draft = Enfrentar este exército
star-list = Estrelas
star-third = Terceira estrela:
star-earned = (conquistada)
star-unearned = (não conquistada)

## The daily challenge.

daily-name = Desafio diário
daily-today = Desafio de hoje
daily-todays-puzzle = Problema de hoje
daily-puzzle = O problema
daily-solve = Resolver
daily-solve-again = Resolver de novo
daily-todays-draft = Escalação de hoje
daily-draft = A escalação
daily-draft-task = Vença este exército.
daily-start-draft = Escalar
daily-draft-again = Escalar de novo
daily-continue = Continuar
