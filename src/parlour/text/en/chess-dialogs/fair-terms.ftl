## The Fair terms page. It loads with the other dialog pages.

fair-terms-closed = Set these at the start of a game, before White’s draft is done.
fair-terms-draft =
    { $kind ->
        [blind] Neither sees the other’s army until both are done
        [mirror] White drafts, and Black gets the same army
       *[open] Black drafts second, and sees White’s army
    }
fair-terms-handicap = Each side has a budget of its own
fair-terms-no-handicap = A mirror has equal budgets
fair-terms-clock = For each side. Then its army is finished for it
fair-terms-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
fair-terms-takebacks = A move is taken back if both agree
fair-terms-for-two = A game with a friend also has a blind draft, a draft clock and takebacks.
