## The review. A $move is a piece's icon and its action in short notation, such as d1–d5.

review-name = Review
# Very short: these three tabs share a row.
review-tab-moments = Moments
review-tab-moves = Moves
review-tab-pieces = Pieces
review-close = Close the review
# These two stop the engine's work, and resume it.
review-stop = Stop
review-resume = Go on
review-show = Show
review-try-again = Try again from here
review-mark =
    { $mark ->
        [blunder] blunder
        [mistake] mistake
       *[inaccuracy] inaccuracy
    }
review-allowed = It allowed { side-name }’s { $move }.
review-better = Better was { $move }.
# A screen reader says it for the graph, and then White's chances at each quarter of the game.
review-graph = White’s chances.
review-graph-point =
    { $quarter ->
        [0] At the start, { $chances }%.
        [1] A quarter in, { $chances }%.
        [2] Halfway, { $chances }%.
        [3] Three quarters in, { $chances }%.
       *[4] At the end, { $chances }%.
    }

## The table of what each piece did.

record-army = Army
record-piece = Piece
# Heads the pieces that it destroyed.
record-destroyed = Destroyed
# Heads how long it lived.
record-lived = Lived

## The analysis board.

analysis-name = Analysis
analysis-lines = The engine’s best lines
# The $score is such as +1.5.
analysis-best = Best: { $move }, { $score }.
analysis-edit = Edit position
analysis-play = Play from here
# In small type, after "Play from here".
analysis-play-as = as { side-name }
analysis-turn-board = Turn the board, and change sides

## The position editor.

editor-name = Position editor
editor-analyse = Analyse
# Takes the pieces off the board.
editor-clear = Clear
# Which side is to move.
editor-turn = To move
editor-side = Side to place
editor-purses = Points and Shop credits
editor-points = { side-name }’s points
editor-credits = { side-name }’s credits
