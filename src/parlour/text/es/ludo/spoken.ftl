### What a screen reader says of the board.

ludo-announcements = Avisos
ludo-die-shows = El dado marca { $die }
ludo-die-not-rolled = El dado está sin tirar

## Where a token is. Home is where it starts, and the lane leads from the loop to the finish.

ludo-place-home = casa
ludo-place-cell = casilla { $number }
ludo-place-lane = pasillo { $number }
ludo-place-finish = meta

## $colour is a ludo-colour. $place, $target, $cell and the lists are the places above.

ludo-board = El tablero.
ludo-board-safe = Seguros: { $cells }.
ludo-board-blockade = Barrera de { $colour }: { $cell }.
ludo-board-tokens = { $colour }: { $places }.
ludo-token-standing = Ficha { $token }, { $place }
ludo-token-choice =
    { $captures ->
        [0] Ficha { $token }, { $place }: mover a { $target }
        [one] Ficha { $token }, { $place }: mover a { $target } y comer una ficha
       *[other] Ficha { $token }, { $place }: mover a { $target } y comer { $captures } fichas
    }
