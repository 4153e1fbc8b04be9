## A piece on the board, and the notes on its state.

piece-name =
    { $side ->
        [white] white { $kind_lower }
        [black] black { $kind_lower }
       *[neutral] neutral { $kind_lower }
    }
note-in-check = in check
note-gives-check = giving check
note-frozen = frozen: can’t act
note-pacified = pacified: can’t attack
note-disguised = in the form of the { $form }
note-shielded = shielded from one hit
note-spare-life = has a spare life
note-stunned =
    { $turns ->
        [one] stunned for { $turns } turn
       *[other] stunned for { $turns } turns
    }
note-cursed = cursed: reaches one square
note-cooldown =
    { $turns ->
        [one] no follow-up for { $turns } turn
       *[other] no follow-up for { $turns } turns
    }
note-charging = charging: { $charge } of { $period }
note-charged = charged
note-host = if it dies, so does the { $other } on { $square }
note-dies-with = dies with the { $other } on { $square }
note-locked-on = locked on to the { $other } on { $square }

## Moves that a piece has gained or copied. Each of the $kinds is a like-… message.

note-crowned = crowned: goes backward too
note-steps-orthogonally = now steps one square orthogonally
note-moves-like = now moves like { $kinds_and }
note-also-moves-like = also moves like { $kinds_and }
like-kind = the { $kind }
like-crowned = a crowned { $kind }
like-another = another piece

almanac-jump-zone = lands after a capture

## An action that the player may choose, and what it would cost each side.

option-move = Move to { $square }
option-capture = Capture the { $kind }
option-capture-several = Capture { $count } pieces
option-attack = Attack the { $kind }
option-attack-several = Attack { $count } pieces
option-break-shield = Break the { $kind }’s shield and bounce back
option-use = { $ability } the { $kind }
option-use-on-square = { $ability } on { $square }
option-buy = Buy the { $kind } for { $square }
option-sell =
    { $points ->
        [one] Sell the { $kind } for { $points } point
       *[other] Sell the { $kind } for { $points } points
    }
losses =
    { $side ->
        [white] White loses: { $lost }.
        [black] Black loses: { $lost }.
       *[neutral] Neutral loss: { $lost }.
    }
loss =
    { $lost ->
        [life] { $kind }’s spare life
       *[shield] { $kind }’s shield
    }
