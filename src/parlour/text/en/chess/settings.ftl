## The dialog's titles, which are also on the buttons that open them.

title-packs = Packs
title-bans = Ban Modes
title-creator = Piece Creator
title-load = Load Offline File
title-copies = Playable copy and backup
# Features that are planned.
title-upcoming = Upcoming
title-almanac = Piece Almanac
title-achievements = Achievements
title-activities = More to play
title-armies = Armies
title-local-games = Rooms
title-fair-terms = Fair terms

## The AI.

level-label = AI level
# Very short. At "skill", the player picks a number.
level-name =
    { $level ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
        [expert] Expert
       *[skill] Skill
    }
level-skill = Skill { $skill }
level-skill-value = Skill: { $value }
level-skill-note = { $least } is a beginner, { $hard } is Hard and { $most } is Expert
level-strength = Expert’s strength
level-strength-value = Expert’s strength: { $value }
level-strength-note = At 0 it thinks no further than Hard
level-weaker = Weaker
level-stronger = Stronger

## A game's settings, and the player's own.

setting-prices = Prices
setting-supers = Super Pieces
setting-power = Super power
setting-neutrals = Neutral Pieces
setting-side = Play as
setting-side-random = Random
setting-side-now = White drafts first
setting-side-later = From your next game
setting-display = Display
# Very short: the game fills the window. The other choices are 16:9 and 4:3.
setting-display-fill = Fill
setting-display-note = The game’s shape, on a wide screen
setting-flip = Flip the board each turn
setting-flip-note = In a room, to face the side to move
setting-clocks = Chess clocks
# Very short: there is no clock.
setting-no-clock = Off
setting-clocks-note = Minutes, plus seconds a move
setting-clocks-fixed = Set them during the first draft
# The $control is such as "5+3".
setting-clocks-set = The clocks are set to { $control }.
setting-minutes = Minutes each
setting-increment = Seconds added a move
# The buttons beside a number. The $label is the number's.
stepper-less = { $label }: less
stepper-more = { $label }: more

## Keys, as a keyboard names them, and what each does. Keep them very short.

keys-arrows = Arrows
keys-enter = Enter
keys-escape = Esc
keys-delete = Delete
keys-to-move = move
keys-to-pick = pick
keys-to-cancel = cancel
keys-to-erase = erase
keys-to-switch = board or controls
keys-to-step = history
keys-to-show-threats = threats
keys-to-draw = arrow

## Packs and bans.

packs-note = Packs apply to both sides.
packs-switch = { $pack } pack
bans-note = A banned piece is out of the draft and the Shop, for both sides.
bans-switch = Ban { $kind }
# One of these three follows either note.
packs-fixed = They can be changed only during the first draft.
packs-open = Any piece that you rule out leaves your draft, and is refunded.
packs-in-lobby = The host chooses them in the lobby.
packs-pieces-left = Pieces have left your army.

## What a room's host chooses.

host-choose-terms = Choose terms
host-see-terms = See terms
host-choose-packs = Choose packs
host-see-packs = See packs
host-choose-bans = Choose bans
host-designs = Custom pieces
host-designs-note = Each player may bring one
host-any-price = Any price
host-any-price-note = Lets a custom piece cost less than its suggested price
host-threats-note = Each player may have their threatened pieces marked
# The $name is the one that a player gave their custom piece.
host-design = { side-name }’s { $name }, cost { $cost }
host-design-repriced = Changed from { $typed } to the suggested price.
host-design-cheap = Below the suggested price of { $suggested }.
host-absence-note = A seat is kept for whoever loses the connection, but their clock runs on. If it is their turn, an opponent who waits for { $minutes } minutes may claim the win.
host-drafts-lost = Both drafts will be lost.
