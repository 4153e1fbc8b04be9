## The players. A $who or an $owner is one of the first two, and a $name is never “You”.

ludo-you = You
    .possessive = your
ludo-player = { $name }
    .possessive = { $name }’s
ludo-nameless-bot = { $colour } bot

ludo-badge-alone =
    { $bots ->
        [one] { $who } vs { $bots } bot
       *[other] { $who } vs { $bots } bots
    }
ludo-badge =
    { $people ->
        [0] { $bots } bots
       *[other]
            { $bots ->
                [0] { $people } players
                [one] { $people } players vs { $bots } bot
               *[other] { $people } players vs { $bots } bots
            }
    }

## The headline.

ludo-your-turn = Your turn ({ $colour })
ludo-turn-by-name = { $name }’s turn ({ $colour })
ludo-turn-by-colour = { $colour }’s turn
ludo-choose = { $name } — choose a token
ludo-one-move = { $name } has one move
ludo-thinking = { $name } is thinking…
ludo-paused = Paused
ludo-to-roll = { $name } is to roll…
ludo-choosing = { $name } is choosing…
ludo-wins = { $name } wins!

## The status: what the last action did.

ludo-rolled = { $who } rolled a { $die }.
ludo-forfeited = { $who } rolled a third 6, so the turn passes.
ludo-passed =
    { $who } rolled a { $die } — no legal move: { $causes ->
        [home] it takes a { $faces_or } to come out
        [overshoot] that would overshoot the finish
        [blockade] a blockade is in the way
        [home-overshoot] tokens need a { $faces_or }, or would overshoot
        [blockade-home] tokens need a { $faces_or }, or meet a blockade
        [blockade-overshoot] tokens would overshoot, or meet a blockade
       *[blockade-home-overshoot] tokens need a { $faces_or }, would overshoot, or meet a blockade
    }.
ludo-came-out = { $who } brought token { $token } out.
ludo-moved = { $who } moved token { $token } by { $cells }.
ludo-finished = { $who } brought token { $token } to the finish.
ludo-captured = { $who } captured { $owner_possessive } token { $token }!
ludo-captured-several = { $who } captured { $tokens } tokens!
ludo-six-again = A six rolls again.
ludo-bonus-roll = That earns a bonus roll.
ludo-placed =
    { $place ->
        [1] { $who } won! The rest play on.
        [2] { $who } came second.
       *[3] { $who } came third.
    }
ludo-only-bots-left = Only bots are left to race.
ludo-you-won =
    { $tokens ->
        [2] Both of your tokens made it.
       *[4] All four of your tokens made it.
    }

## The status: what comes next.

ludo-roll =
    { $people ->
        [1] Your turn — roll the dice.
       *[other] { $name }, roll the dice.
    }
ludo-rolling =
    { $people ->
        [1] Rolling for you…
       *[other] Rolling for { $name }…
    }
ludo-tap = { $who } rolled a { $die } — tap a highlighted token.
ludo-moving = { $who } rolled a { $die }. Moving…
ludo-hint = Hint: token { $token }.
ludo-may-play-on = The others can still play for second place.
ludo-race-again = Press New game to race again.

## The note under the buttons.

ludo-instructions = A { $faces_or } brings a token out. Tap a highlighted token.
ludo-danger-key = The ⚠ marks a cell that a rival could hit with one roll.
ludo-in-reach-of = in reach of { $rivals_and }
ludo-auto-move-offer = Move for you when you have no choice?
ludo-auto-move-is-on = Auto-move is on. You can turn it off in Options.
ludo-watching = You are watching.
ludo-tokens-lost =
    { $tokens_count ->
        [one] { $captors_and } captured { $owner_possessive } token { $tokens }.
       *[other] { $captors_and } captured { $owner_possessive } tokens { $tokens_and }.
    }

## A finished game, in a list.

ludo-who-beat-whom = { $winner } beat { $others_and }.
ludo-you-as-object = you
