## How the log names a piece: by $side, $kind and $square, and a second one as the $other.

story-mover =
    { $side ->
        [white] White's { $kind }
        [black] Black's { $kind }
       *[neutral] The { $kind }
    }
story-subject = { story-mover } on { $square }
story-object =
    { $side ->
        [white] White's { $kind } on { $square }
        [black] Black's { $kind } on { $square }
       *[neutral] the { $kind } on { $square }
    }
story-other-name =
    { $other_side ->
        [white] White's { $other }
        [black] Black's { $other }
       *[neutral] the { $other }
    }
story-other =
    { $other_square ->
        [gone] { story-other-name }
       *[there] { story-other-name } on { $other_square }
    }

## The log's lines. Those of a single piece are in its block of pieces.ftl.

story-moved = { story-mover } moves from { $origin } to { $square }.
story-captured = { story-subject } captures { story-other }.
story-bounced = { story-subject } breaks the shield of { story-other }, and bounces back.
story-survived =
    { $lost ->
        [life] { story-subject } loses its spare life to the { $by }'s { $cause }.
       *[shield] { story-subject } loses its shield to the { $by }'s { $cause }.
    }
story-destroyed = The { $by }'s { $cause } destroys { story-object }.
story-died-with-host = { story-subject } dies with its host, the { $host }.
story-bought = { story-mover } is bought on { $square }.
story-sold =
    { $points ->
        [one] { story-subject } is sold for { $points } point and a Shop credit.
       *[other] { story-subject } is sold for { $points } points and a Shop credit.
    }
story-promoted = { story-subject } is promoted to { $form_a }.
story-turned = { story-subject } turns into { $form_a }.

cause-capture = attack
cause-revenge = revenge

## How a game ended.

ending =
    { $winner ->
        [white] { $reason } — White wins
        [black] { $reason } — Black wins
       *[nobody] { $reason } — a draw
    }
ending-by-name = { $reason } — { $name } wins
ending-king-destroyed = King destroyed
ending-king-destroyed-why =
    { $winner ->
        [white] Black's King was caught in a blast.
       *[black] White's King was caught in a blast.
    }
ending-checkmate = Checkmate
ending-checkmate-why =
    { $winner ->
        [white] Black has no way out of check.
       *[black] White has no way out of check.
    }
ending-stalemate = Stalemate
ending-stalemate-why = The side to move has no legal action, and isn't in check.
ending-repetition = Repetition
ending-repetition-why = The same position has stood three times.
ending-fifty-moves = Fifty moves
ending-fifty-moves-why = Each side has had fifty turns, and neither has made progress.
ending-insufficient-material = No mate left
ending-insufficient-material-why = The pieces that are left can never checkmate.
ending-timeout = Out of time
ending-timeout-why =
    { $winner ->
        [white] Black's clock ran out.
        [black] White's clock ran out.
       *[nobody] A clock ran out, but the other side has only a King, which can't win.
    }
ending-resignation = Resignation
ending-resignation-why =
    { $winner ->
        [white] Black resigned.
       *[black] White resigned.
    }
ending-agreement = Agreement
ending-agreement-why = Both players agreed to a draw.
ending-abandonment = Abandoned
ending-abandonment-why =
    { $winner ->
        [white] Black left, and didn’t come back.
       *[black] White left, and didn’t come back.
    }
ending-inactivity = No move in time
ending-inactivity-why =
    { $winner ->
        [white] Black didn’t move within the room’s limit.
       *[black] White didn’t move within the room’s limit.
    }
ending-in-short = { $reason }.

## Who played.

ending-players =
    { $outcome ->
        [draw] { $first } drew with { $second }.
        [assisted] { $first } beat { $second }, assisted by hints or undo.
       *[win] { $first } beat { $second }.
    }
player-named = { $name } ({ side-name })
player-ai-by-skill = Skill { $skill } AI ({ side-name })
player-ai =
    { $level ->
        [easy] Easy
        [hard] Hard
        [expert] Expert
       *[normal] Normal
    } AI ({ side-name })
