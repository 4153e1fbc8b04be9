### What a screen reader says of the board.

ludo-announcements = Annonces
ludo-die-shows = Le dé indique { $die }
ludo-die-not-rolled = Le dé n’est pas lancé

## Where a token is. Home is where it starts, and the lane leads from the loop to the finish.

# A place has .the, with its article.
ludo-place-home = base
    .the = la base
ludo-place-cell = case { $number }
    .the = la case { $number }
ludo-place-lane = case { $number } du couloir
    .the = la case { $number } du couloir
ludo-place-finish = arrivée
    .the = l’arrivée

## $colour is a ludo-colour. $place, $target, $cell and the lists are the places above.

ludo-board = Le plateau.
ludo-board-safe = Refuges : { $cells }.
ludo-board-blockade = { $colour } fait barrage sur { $cell_the }.
ludo-board-tokens = { $colour } : { $places }.
ludo-token-standing = Pion { $token }, { $place }
ludo-token-choice =
    { $captures ->
        [0] Pion { $token }, { $place } : aller à { $target_the }
        [one] Pion { $token }, { $place } : aller à { $target_the } et prendre { $captures } pion
       *[other] Pion { $token }, { $place } : aller à { $target_the } et prendre { $captures } pions
    }
