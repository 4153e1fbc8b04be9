## The review of a finished game.

review-progress =
    { $state ->
        [running] Looking at action { $done } of { $actions }…
        [stopped] Stopped at action { $done } of { $actions }.
       *[done] The light part is White’s share of the chances.
    }
review-state =
    { $state ->
        [running] The review has begun.
        [stopped] The review has stopped.
       *[done] The review is ready.
    }
review-moments-to-come = The moments that decided the game will be listed here.
review-no-moments =
    { $state ->
        [stopped] No action so far gave much away.
       *[done] No single action gave much away.
    }
review-moment =
    { $mark ->
        [blunder] A blunder
        [mistake] A mistake
       *[inaccuracy] An inaccuracy
    } by { side-name }, whose chances go from { $before }% to { $after }%.
review-luck = Chance then changed a piece. That isn’t counted for or against the action.

## What a piece did.

record-victims =
    { $names_count ->
        [0] Nothing
       *[other] { $names_and }: { $points } in points
    }
record-life =
    { $fate ->
        [survived] To the end
        [infected] { record-turns }, infected
        [sold] { record-turns }, sold
       *[destroyed] { record-turns }
    }
record-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }

## The analysis board.

analysis-thinking = The engine is thinking…
