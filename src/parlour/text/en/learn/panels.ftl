## The menu. Its four tabs share a row, so keep them short.

menu-tabs = Activity
menu-tab-lessons = Lessons
menu-tab-puzzles = Puzzles
menu-tab-ladder = Ladder
menu-tab-daily = Daily
# A screen reader says it after a lesson's name.
menu-finished = finished
menu-solve = Solve a puzzle
menu-themes = Puzzles by piece
menu-give-up-question = Give up that game?
menu-give-up = Give it up

## A lesson or a puzzle.

exercise-task = Task
exercise-restart = Start again
exercise-first-opponent = Meet your first opponent
exercise-leave = Back to your game

## The Ladder.

ladder-name = The Ladder
ladder-opponent = Opponent
ladder-continue = Continue the game
ladder-draft = Draft against this army
star-list = Stars
# A screen reader says it before that star's task.
star-third = Third star:
# A screen reader says one of these two after a star's task.
star-earned = (earned)
star-unearned = (not earned)

## The daily challenge.

daily-name = Daily challenge
daily-today = Today’s challenge
daily-todays-puzzle = Today’s puzzle
daily-puzzle = The puzzle
daily-solve = Solve it
daily-solve-again = Solve it again
daily-todays-draft = Today’s draft
daily-draft = The draft
daily-draft-task = Beat this army.
# A button: start to draft.
daily-start-draft = Draft
daily-draft-again = Draft again
daily-continue = Continue
