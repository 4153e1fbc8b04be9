### What a screen reader says of the board.

ludo-announcements = Announcements
ludo-die-shows = The die shows { $die }
ludo-die-not-rolled = The die is not rolled

## Where a token is. Home is where it starts, and the lane leads from the loop to the finish.

ludo-place-home = home
ludo-place-cell = cell { $number }
ludo-place-lane = lane { $number }
ludo-place-finish = the finish

## $colour is a ludo-colour. $place, $target, $cell and the lists are the places above.

ludo-board = The board.
ludo-board-safe = Safe: { $cells }.
ludo-board-blockade = { $colour } blocks { $cell }.
ludo-board-tokens = { $colour }: { $places }.
ludo-token-standing = Token { $token }, { $place }
# $captures is how many tokens the move would capture. A comma and ludo-in-reach-of may follow.
ludo-token-choice =
    { $captures ->
        [0] Token { $token }, { $place }: move to { $target }
       *[other] Token { $token }, { $place }: move to { $target }, capturing { $captures }
    }
