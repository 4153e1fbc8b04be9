## Why an action is good. Each of the $pieces and the $cost is a reason-pieces message.

reason-none = It has no concrete point: the engine just likes the position after it best.
reason-mates = It is checkmate.
reason-destroys-king = The { $by }’s { $cause } would destroy the King.
reason-wins =
    { $turns ->
        [one] It wins the game in this turn.
       *[other] It forces a win within { $turns } turns.
    }
reason-draws = It ends the game in a draw.
reason-holds-out = Every action loses to best play. This one holds out longest.
reason-takes =
    { $others_count ->
        [0] The { $first }
        [1] The { $first } and the { $others }
       *[other] It
    } would { reason-verb } { $pieces_and }{ reason-cost }.
reason-verb =
    { $how ->
        [infect] infect
       *[take] take
    }
reason-leads-to = In the engine’s line it goes on to win { $pieces_and }{ reason-cost }.
reason-cost =
    { $cost_count ->
        [0] { "" }
       *[other] , at the cost of { $cost_and }
    }
reason-piece = { $kind }
reason-blow = { $by }’s { $cause }
reason-link = Parasite’s link
reason-pieces =
    { $count ->
        [one]
            { $standing ->
                [one] the { $kind }
               *[other] { $kind_a }
            }
       *[other] { $count } { $kind_plural }
    }
reason-promotes = The { $kind } would become { $form_a }.
reason-escapes-check = It gets the King out of check.
reason-saves = It saves the { $kind } from the { $attacker }.
reason-stuns = It would stun the { $kind }.
reason-strips =
    { $lost ->
        [life] It would take the { $kind }’s spare life.
       *[shield] It would break the { $kind }’s shield.
    }
reason-sells = It would sell the { $kind }, for points and a Shop credit.
reason-adds = It would add { $kind_a } to the army.
reason-checks = It gives check.

## What the enemy could do next turn.

threat = The { $attacker } on { $origin } can { threat-verb } the { $victim } on { $square }{ threat-means }{ threat-when }.
threat-verb =
    { $harm ->
        [infected] infect
        [stunned] stun
       *[destroyed] destroy
    }
threat-means =
    { $means ->
        [itself] { "" }
       *[other] { " " }{ $means }
    }
threat-when =
    { $when ->
        [follow-up] , in a follow-up
        [copying] , if { $copied_a } moves first
        [upkeep] , as this turn ends
       *[at-once] { "" }
    }
threat-by-own = with its { $cause }
threat-by-other = with the { $by }’s { $cause }
threat-by-link = by destroying its host
threats-not-allowed = The host of this room hasn’t allowed threats.

## What an action would do, besides its casualties.

consequence-stays = The { $kind } stays on { $square }.
consequence-goes = The { $kind } ends on { $square }.
consequence-counts = { $name }: { $count }.
consequence-joins = The { $kind } joins { side-name }.
consequence-stunned = The { $kind } is stunned.
consequence-becomes = The { $kind } becomes { $form_a }.
consequence-morphs = It takes a random form.
consequence-follows-up = It may act again.
