## Why an action is refused. The $kind acts, and an $other stands on the $square.

not-an-action = { $text } is not an action. Actions look like e2e4, d4*e5, knight@b1 or end.
no-passing = There is no follow-up to decline, and no passing.
follow-up-first = Take one of the follow-ups of the { $other } on { $square }, or end the turn.
square-empty = There is no piece on { $square }.

piece-not-yours =
    { $side ->
        [white] The { $kind } on { $square } belongs to White.
        [black] The { $kind } on { $square } belongs to Black.
       *[neutral] The { $kind } on { $square } belongs to neither side.
    }
piece-misnamed = The { $other } is named by its top-left square, { $square }.
piece-stunned =
    { $turns ->
        [one] The { $kind } is stunned for { $turns } more turn.
       *[other] The { $kind } is stunned for { $turns } more turns.
    }
piece-frozen = The { $kind } is frozen by the { $other } on { $square }.
piece-pacified = The { $kind } is pacified by the { $other } on { $square }, and can't attack.
piece-cursed = The { $kind } is cursed: it reaches only one square this turn.

move-out-of-reach = The { $kind } can't move to { $square }.
move-walled = A wall of the { $other } on { $square } is in the way.
move-never-captures = The { $other } on { $square } is in the way, and the { $kind } never captures.
move-not-for-sale = The { $kind } can't be sold, so it can't move onto the { $other } on { $square }.
move-onto-king = A King is never captured: checkmate it.
move-only-by-itself = The { $kind } moves only by itself.
move-only-by-power = The { $kind } moves only by its power.
move-only-by-jump = The { $kind } reaches { $square } only by jumping an enemy, onto a free square.
move-only-to-capture = The { $kind } goes to { $square } only to capture.

jump-off-board = The { $kind } captures by jumping, and there is no square beyond the { $victim }.
jump-blocked = The { $kind } captures by jumping, and the { $other } on { $square } leaves it nowhere to land.
jump-beyond = The { $kind } captures by jumping: pick { $square }, beyond the { $victim }.

use-no-ability = The { $kind } has no ability to use.
use-charging =
    { $turns ->
        [one] The { $kind } is ready in { $turns } turn.
       *[other] The { $kind } is ready in { $turns } turns.
    }
use-not-there = The { $kind } can't use its ability on { $square }.

check-exposed = Your King would be in check from the { $other } on { $square }.
check-stays = Your King would still be in check from the { $other } on { $square }.
check-after-step = Your King would be in check from the { $other } on { $square }, once it reaches { $to }.
check-by-copy = Your King would be in check from the { $other } on { $square }, which would copy that move.
king-would-die = Your King would die in the { $by }'s { $cause }.
king-would-die-by-revenge = Your King would die by the { $by }'s { $cause }.

## Why a piece can't be drafted or bought. It may start on its side's first $ranks.

place-not-offered = The { $kind } isn't on offer in this game.
place-only-one = A side can have only one { $kind }.
place-too-dear =
    { $cost ->
        [one] The { $kind } costs { $cost } point, and you have { $left } left.
       *[other] The { $kind } costs { $cost } points, and you have { $left } left.
    }
place-at-home = Pieces start on your home ranks, { $back } and { $front }.
place-on-back-rank = The { $kind } starts on the back rank only.
# Black may see the board from either side, so its corner isn’t named.
place-by-corner =
    { $rank ->
        [2] A { $kind } is placed by its top-left square: a2 to g2.
       *[8] A { $kind } is placed by a square from a8 to g8.
    }
place-no-square =
    { $ranks ->
        [1] Your back rank has no free square for the { $kind }.
       *[other] Your home ranks have no free square for the { $kind }.
    }
place-no-block = Your home ranks have no free 2×2 block for the { $kind }.

buy-needs-credit = A purchase needs a Shop credit. Sell a piece to a Trader to get one.
buy-onto-wall = There is a wall in the way.
buy-walled-out = Walls take the last room for the { $kind }.
buy-never-safe = Wherever you put the { $kind }, your King would not be safe.

## Warnings about a legal action. The $side is the enemy.

hazard-own-piece = That attacks your own { $kind }.
hazard-king =
    { $side ->
        [white] White could then destroy your King, with the { $by }'s { $cause } on { $square }.
       *[black] Black could then destroy your King, with the { $by }'s { $cause } on { $square }.
    }
hazard-king-unchecked =
    { $side ->
        [white] White would have too many follow-ups to check. One of them might destroy your King.
       *[black] Black would have too many follow-ups to check. One of them might destroy your King.
    }
hazard-stalemate =
    { $side ->
        [white] White would have no legal action: a draw by stalemate.
       *[black] Black would have no legal action: a draw by stalemate.
    }
hazard-repetition = The position would have stood { $times } times: a draw by repetition.

## Why a layout can't be set up.

layout-short-entry = { $text } should be a side, a kind and a square.
layout-unknown-side = { $text } is not a side: use white, black or neutral.
layout-unknown-flag = { $text } is not a flag: use shield, ready or as=KIND.
layout-unfit-flag = The flag { $text } doesn't fit the { $kind } on { $square }.
layout-unpromoted = The { $kind } on { $square } would have promoted.
layout-no-king =
    { $side ->
        [white] There is no white King.
       *[black] There is no black King.
    }
layout-unknown-turn = The turn must be white or black, not { $text }.
layout-check-out-of-turn =
    { $turn ->
        [white] It is white's turn, but the black King is in check.
       *[black] It is black's turn, but the white King is in check.
    }
layout-bad-amounts = The { $argument } must be two whole numbers, 0 or more: White's and Black's.

## Why a FEN, or the moves that follow it, can't be set up.

fen-bad-ranks = { $text } should be eight ranks of eight squares.
fen-bad-fields = { $text } needs w or b to move, and a whole number for its clock.
fen-illegal-move =
    { $side ->
        [white] Move { $number }, { $text }, is illegal for White.
       *[black] Move { $number }, { $text }, is illegal for Black.
    }
