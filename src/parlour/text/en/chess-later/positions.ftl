## Why a position from a layout or a saved game can’t be set up.

position-no-such-square = { $name } is not a square: they run from a1 to h8.
position-no-such-kind = There is no kind of piece called { $name }.
position-super-needs-power = A Super needs a power.
position-negative = Points, credits and counts can't be negative.
position-too-large = A number in the position is too large.
position-no-waiting-king = The waiting side has no King.
position-bad-id = The piece on { $square } has no number of its own.
position-bad-count = The piece on { $square } has a count that is out of range.
position-bad-link = The piece on { $square } is linked to one that can't have infected it.
position-bad-pattern = A piece has a pattern that doesn't fit the board.
position-bad-side = The { $piece } on { $square } can't be { position-side }.
position-bad-form = The { $piece } on { $square } can't take the { $form }'s form.
position-off-board = The { $piece } on { $square } would be off the board.
position-overlap = The { $piece } on { $square } overlaps the { $other } there.
position-second = The { $piece } on { $square } is a second { position-side } { $kind }.
position-side =
    { $side ->
        [white] white
        [black] black
       *[neutral] neutral
    }
position-bad-follow-up = The piece that is to follow up can't.
position-bad-follow-up-count = The count of follow-ups is out of range.
position-bad-fate = The piece that is to change its form can't.
position-unsafe-follow-up = The turn that is part played has left its own King unsafe.

## The position editor.

editor-ready = Add pieces, or pick one on the board to move it or set its state.
editor-flaw = Not yet possible: { $flaw }
editor-refused = This position isn’t possible. { $cause }
editor-has-no-game = This position is still being set up.
editor-empty-square = There is no piece on { $square }.
editor-no-such-state = The { $kind } can’t have { $state }.
