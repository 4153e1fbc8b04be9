## The parts of a piece's state, in the position editor.

state-shield = ढाल
state-stun = कितनी बारी सुन्न
state-curse = श्राप
state-lives = दूसरी जान
state-charge = चार्ज, { $period } में से
state-cooldown = बिना बोनस चाल की बारियाँ
state-counter = { $name }
state-link = किसके वश में
state-target = निशाने पर
state-form = रूप
state-crown = ताज
state-learned = सीखी हुई चालें
state-copied = किसकी चाल
state-add = जोड़ें…
state-forget = सब भुला दें
state-nobody = कोई नहीं
state-piece = { $square } { $kind_at }
state-switch =
    { $count ->
        [0] नहीं
       *[other] हाँ
    }
