## The parts of a piece's state, in the position editor.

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
