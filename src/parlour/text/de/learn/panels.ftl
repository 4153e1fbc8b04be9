## The menu. Its four tabs share a row, so keep them short.

menu-tabs = Bereich
menu-tab-lessons = Lernen
menu-tab-puzzles = Rätsel
menu-tab-ladder = Aufstieg
menu-tab-daily = Heute
menu-finished = abgeschlossen
menu-solve = Rätsel lösen
menu-themes = Rätsel nach Figur
menu-give-up-question = Die andere Partie aufgeben?
menu-give-up = Aufgeben

## A lesson or a puzzle.

exercise-task = Aufgabe
exercise-restart = Von vorn
exercise-first-opponent = Zum ersten Gegner
exercise-leave = Zurück zu deiner Partie

## The Ladder.

ladder-name = Der Aufstieg
ladder-opponent = Gegner
ladder-continue = Partie fortsetzen
ladder-draft = Gegen diese Armee antreten
star-list = Sterne
star-third = Dritter Stern:
star-earned = (erreicht)
star-unearned = (nicht erreicht)

## The daily challenge.

daily-name = Tages-Challenge
daily-today = Heutige Challenge
daily-todays-puzzle = Tagesrätsel
daily-puzzle = Das Rätsel
daily-solve = Lösen
daily-solve-again = Noch mal lösen
daily-todays-draft = Tages-Draft
daily-draft = Der Draft
daily-draft-task = Besiege diese Armee.
daily-start-draft = Aufstellen
daily-draft-again = Neu aufstellen
daily-continue = Fortsetzen
