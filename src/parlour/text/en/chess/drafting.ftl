## The draft's buttons. They share a row, so keep them short.

drafting-done = Done
drafting-done-question = Finish the draft?
drafting-done-anyway = Done anyway
# What a screen reader calls the Undo button. It should hold that button's word.
drafting-undo = Undo last change
# A tool that takes pieces off the board.
drafting-erase = Erase
drafting-reset = Reset Setup
drafting-fill = Fill the rest
drafting-random = Random army

## The pieces to draft or buy.

palette-name = Pieces
palette-filter = Show pieces
# Very short: the pieces of every pack.
palette-all = All
# A screen reader says it between a piece's name and its price.
palette-cost = cost
# A screen reader says it after a piece's name.
palette-locked = locked

## What is offered on an empty board.

offer-armies = Ready armies
offer-armies-heading = Or play a ready army
offer-use-army = Use { $name }
# The name of a custom piece in a list of an army's pieces.
offer-custom-piece = Custom
offer-lesson = First lesson
offer-lesson-heading = New to these pieces?
offer-lesson-start = Take a two-minute lesson
