## The Piece Creator.

creator-name = Name
# The name that a new piece starts with, beside 🐉.
creator-first-name = Dragon
creator-emoji = Emoji
creator-use-emoji = Use { $emoji }
# Very short: these two are each in the middle of eight arrows.
creator-moves = Moves
creator-attacks = Attacks
# What a screen reader calls each arrow.
creator-moves-way =
    { $way ->
        [nw] Moves forward-left
        [n] Moves forward
        [ne] Moves forward-right
        [w] Moves left
        [e] Moves right
        [sw] Moves back-left
        [s] Moves back
       *[se] Moves back-right
    }
creator-attacks-way =
    { $way ->
        [nw] Attacks forward-left
        [n] Attacks forward
        [ne] Attacks forward-right
        [w] Attacks left
        [e] Attacks right
        [sw] Attacks back-left
        [s] Attacks back
       *[se] Attacks back-right
    }
creator-shots = Long-range shots
creator-shots-note = Captures from afar, and stays
creator-jumps = Knight jumps
creator-jumps-note = To move or capture
creator-chain = Chain after a kill
creator-chain-note = Acts again, up to three times
creator-aura = Chainer aura
creator-aura-note = Freezes its neighbours
creator-promotion = Promotion
creator-promotion-note = To Queen, on the last rank
creator-revenge = First-death revenge
creator-revenge-note = Survives once, and strikes back
creator-cost = Cost
creator-suggested = Suggested: { $cost }
creator-fair-note = At Fair prices it costs what is suggested.
creator-save = Save piece
creator-delete = Delete piece
creator-discard = Discard changes
creator-replaced = Your custom piece is replaced.
creator-deleted = Your custom piece is deleted.
creator-discarded = Your changes are discarded.
