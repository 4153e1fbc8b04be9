### What a screen reader says of the board.

ludo-announcements = Ansagen
ludo-die-shows = Der Würfel zeigt eine { $die }
ludo-die-not-rolled = Noch nicht gewürfelt

## Where a token is. Home is where it starts, and the lane leads from the loop to the finish.

# A place's .onto says where a token goes, with its preposition.
ludo-place-home = Haus
    .onto = ins Haus
ludo-place-cell = Feld { $number }
    .onto = auf Feld { $number }
ludo-place-lane = Feld { $number } der Zielgeraden
    .onto = auf Feld { $number } der Zielgeraden
ludo-place-finish = Ziel
    .onto = ins Ziel

## $colour is a ludo-colour. $place, $target, $cell and the lists are the places above.

ludo-board = Das Brett.
ludo-board-safe = Schutzfelder: { $cells }.
ludo-board-blockade = { $colour } blockiert { $cell }.
ludo-board-tokens = { $colour }: { $places }.
ludo-token-standing = Figur { $token }, { $place }
ludo-token-choice =
    { $captures ->
        [0] Figur { $token }, { $place }: { $target_onto } ziehen
        [one] Figur { $token }, { $place }: { $target_onto } ziehen und eine Figur schlagen
       *[other] Figur { $token }, { $place }: { $target_onto } ziehen und { $captures } Figuren schlagen
    }
