## The position editor.

editor-ready = Add pieces, or pick one on the board to move it or set its state.
editor-flaw = Not yet possible: { $flaw }
editor-refused = No game could stand so. { $cause }
editor-has-no-game = This position is still being set up.
editor-empty-square = There is no piece on { $square }.
editor-no-such-state = The { $kind } can’t have { $state }.

## The parts of a piece's state.

state-shield = Shield
state-stun = Turns stunned
state-curse = Cursed
state-lives = Spare life
state-charge = Charge, of { $period }
state-cooldown = Turns with no follow-up
state-counter = { $name }
state-link = Infected by
state-target = Locked on to
state-form = Form
state-crown = Crowned
state-learned = Learned moves
state-copied = Moves like
state-add = Add…
state-forget = Forget all
state-nobody = Nobody
state-piece = { $kind } on { $square }
state-switch =
    { $count ->
        [0] No
       *[other] Yes
    }
