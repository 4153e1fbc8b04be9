### What a screen reader says of the board.

ludo-announcements = Avisos
ludo-die-shows = O dado mostra { $die }
ludo-die-not-rolled = O dado ainda não foi jogado

## Where a token is. Home is where it starts, and the lane leads from the loop to the finish.

# Every place is feminine, since the sentences below put “a” or “na” before it.
ludo-place-home = base
ludo-place-cell = casa { $number }
ludo-place-lane = casa { $number } da reta final
ludo-place-finish = chegada

## $colour is a ludo-colour. $place, $target, $cell and the lists are the places above.

ludo-board = O tabuleiro.
ludo-board-safe = Casas seguras: { $cells }.
ludo-board-blockade = Barreira { $colour_of } na { $cell }.
ludo-board-tokens = { $colour }: { $places }.
ludo-token-standing = Peão { $token }, { $place }
ludo-token-choice =
    { $captures ->
        [0] Peão { $token }, { $place }: mover para a { $target }
        [1] Peão { $token }, { $place }: mover para a { $target }, capturando { $captures } peão
       *[other] Peão { $token }, { $place }: mover para a { $target }, capturando { $captures } peões
    }
