## The menu. Its four tabs share a row, so keep them short.

menu-tabs = Modo
menu-tab-lessons = Lecciones
menu-tab-puzzles = Problemas
menu-tab-ladder = Escalera
menu-tab-daily = Hoy
menu-finished = lección terminada
menu-solve = Resolver uno
menu-themes = Problemas por pieza
menu-give-up-question = ¿Abandonar esa partida?
menu-give-up = Abandonarla

## A lesson or a puzzle.

exercise-task = Tarea
exercise-restart = Empezar de nuevo
exercise-first-opponent = Conocer a tu primer rival
exercise-leave = Volver a tu partida

## The Ladder.

ladder-name = La Escalera
ladder-opponent = Rival
ladder-continue = Continuar la partida
ladder-draft = Reclutar contra este ejército
star-list = Estrellas
star-third = Tercera estrella:
star-earned = (conseguida)
star-unearned = (sin conseguir)

## The daily challenge.

daily-name = Reto diario
daily-today = Reto de hoy
daily-todays-puzzle = Problema de hoy
daily-puzzle = El problema
daily-solve = Resolver
daily-solve-again = Resolver otra vez
daily-todays-draft = Batalla de hoy
daily-draft = La batalla
daily-draft-task = Vence a este ejército.
daily-start-draft = Reclutar
daily-draft-again = Reclutar otra vez
daily-continue = Continuar
