## The Piece Almanac.

almanac-chapters = Chapter
# Very short. Each pack has a chapter too.
almanac-chapter =
    { $group ->
        [standard] Standard
        [spawned] Spawned
        [neutral] Neutral
        [power] Super
        [custom] Custom
       *[badges] Badges
    }
almanac-articles = Articles
# These two head the advice on a piece.
almanac-use = Use it:
almanac-beat = Beat it:
almanac-worth =
    { $group ->
        [standard] Worth: { NUMBER($points, minimumFractionDigits: 1) } points
        [custom] Estimated worth: { NUMBER($points, minimumFractionDigits: 1) } points
       *[special] Measured worth: { NUMBER($points, minimumFractionDigits: 1) } points
    }
almanac-locked = Locked. To unlock it: { $task }
almanac-classic-cost = Classic cost { $cost }
almanac-fair-cost = Fair cost { $cost }
# What each badge on a piece means.
almanac-badge =
    { $badge ->
        [check] In check, or giving check
        [shield] Shielded from one hit
        [stun] Stunned, with the turns left
        [frozen] Frozen by a Chainer
        [walled] Walled in by its own Guard, in the draft
        [pacified] Pacified: it can’t attack
        [curse] Cursed: it reaches one square
        [life] Has a spare life
        [charge] Charging, with the turns to go; gold when ready
        [cooldown] No follow-up, with the turns left
        [link] Infected: its Parasite dies with it
        [form] A Shapeshifter in this form
        [copy] A Prankster, with the piece that it now moves like
       *[grown] Has learned new moves
    }
# The $kind is a piece or a power, and a power has no forms.
diagram-title = Where the { $kind } reaches
# What the piece does on the squares with that mark.
diagram-mark =
    { $mark ->
        [move] only moves
        [capture] only captures
       *[both] moves and captures
    }

## Achievements and results.

results-progress = { $earned } of { $count } unlocked. They are earned against the AI, and in More to play.
# A screen reader says one of these two after an achievement's name.
results-earned = (unlocked)
results-unearned = (locked)
results-unlocks = Unlocks the { $kind }.
# These head the columns of a narrow table.
results-online = Online
results-level = Level
results-draws = Draws
results-losses = Losses
results-people = Against people
results-skill-note = A skill below { $hard } counts as Normal, from { $hard } as Hard, and at { $most } as Expert.
