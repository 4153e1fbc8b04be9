## Settings.

pack-chaos = Chaos
pack-peaceful = Peaceful
pack-trickery = Trickery
pack-sneaky = Sneaky
pack-mutant = Mutant
pack-variant = Variant
settings-too-long = The settings list more packs or pieces than there are.
settings-unknown-pack = There is no pack called { $pack }.
settings-unknown-ban = There is no piece called { $kind } to ban.
settings-unknown-power = There is no power called { $power }: try { $powers }.
settings-budget = A budget can be from 0 to { $most } points.
settings-bad-prices = The price list is damaged.
settings-closed = The settings are fixed once White has drafted.
settings-preset = This game’s settings can’t be changed.

## Drafting.

draft-over = The draft is over. Start a new game to draft again.
draft-not-a-square = { $text } is not a square: they run from a1 to h8.
draft-unknown-kind = There is no piece called { $kind }.
draft-king-stays = The King can be moved, but not removed.
draft-piece-fixed = The { $piece } always starts on { $square }: your draft can't move or remove it.
draft-not-yours = The { $piece } on { $square } isn't in your draft.
draft-refunded = Removed and refunded: { $pieces }.
draft-points-left = You still have { $points } of your { $budget } points.
draft-over-budget =
    { $points ->
        [one] Your army is { $points } point over the budget.
       *[other] Your army is { $points } points over the budget.
    } Erase pieces until it fits.
draft-nothing-to-undo = There is nothing to undo in this draft.
draft-nothing-to-fill =
    { $points ->
        [0] Your points are all spent.
       *[other] No piece fits the points and the squares that are left.
    }
piece-on-square = the { $kind } on { $square }
caution-walled-in = The { $kind } on { $square } is walled in by your own Guard.
draft-starts-in-check = { side-name }'s King would start in check.
draft-no-first-move =
    { $army ->
        [white] White
        [black] Black
       *[own] This army
    } would have no legal first move. Give a piece room, or unfreeze it.
ai-has-no-army = No army that { side-name } may draft could face this one. Allow it more pieces.

## Fair terms.

terms-no-such-clock = A draft’s clock has { $limits_or } seconds.
terms-need-two-people = That is only for a game between two people.
terms-need-two-drafts = A fixed army can’t be hidden or mirrored.
terms-mirror-needs-one-budget = A mirror needs equal budgets.
terms-handicap-range = Each side’s budget is from { $least } to { $most } points.
mirror-army-fixed = In a mirror, Black plays White’s army as it stands.
rearrange-only = You may move your pieces, but not change them.
rearrange-put-back = Put back what you erased: { $pieces }.
draft-timed-out =
    { $sides ->
        [one] { side-name }’s time ran out, so its army was finished for it.
       *[other] Time ran out, so both armies were finished.
    }

## Army codes.

army-code-too-long = An army’s code can be { $limit } characters long at most.
army-code-bad-entry = That army can’t be read: { $entry } should look like pawn:e2.
army-code-bad-design = That army can’t be read: its custom piece is damaged or cut short.
army-packs-turned-on = Packs turned on for this army: { $packs }.
army-brings-prices = Prices are now { prices-name }, as this army was drafted.
army-brings-piece = This army brings its own piece, { $piece }.
army-over-budget = It costs { $points } points at { prices-name } prices, and the budget is { $budget }.
prices-name =
    { $prices ->
        [fair] Fair
       *[classic] Classic
    }
army-left-out = Left out: { $pieces }.
army-omission =
    { $count ->
        [1] { $piece } ({ $reason })
       *[other] { $piece } ×{ $count } ({ $reason })
    }
omitted-kings-square = the King’s square
omitted-custom-piece = the custom piece
omitted-at-limit = a side can have only one
omitted-too-dear = too few points left
omitted-no-room = no room on { $square }
omitted-not-home = can’t start on { $square }
omitted-no-design = you have none in this game
omitted-other-design = not your custom piece in this game
omitted-unknown = no such piece can be drafted
omitted-banned = banned
omitted-pack-off = the { $pack } pack is off
omitted-locked = locked
duel-unplayable = With the first army as { side-name }, no game can start. { $cause }

## What the AI's armies are built around.

idea-artillery = the Artillery
idea-bomb-squad = the Bomb Squad
idea-cavalry = the Cavalry
idea-circus = the Circus
idea-fortress = the Fortress
idea-hunting-party = the Hunting Party
idea-jailers = the Jailers
idea-menagerie = the Menagerie
idea-monsters = the Monsters
idea-swarm = the Swarm

## The ready armies.

ready-hospital = Field hospital
ready-hospital-idea = Two Medics shield your best pieces, which then attack without fear.
ready-demolition = Demolition crew
ready-demolition-idea = Walk a Bomber up each wing, well away from your own pieces.
ready-feast = Feeding time
ready-feast-idea = Two Cannibals eat guarded pieces, with Bishops to cover them.
ready-coven = Coven
ready-coven-idea = The Witch sends a Rat every third turn, while Bishops pick at the gaps.
ready-deep-freeze = Deep freeze
ready-deep-freeze-idea = Chainers freeze enemies in place, for the Queen and Rooks to take.
ready-mounted-hunt = Mounted hunt
ready-mounted-hunt-idea = Knights chase pieces out, and the Hunter follows them.
ready-citadel = Citadel
ready-citadel-idea = A Guard walls off one wing, and a Medic keeps the King and Queen shielded.
ready-night-raid = Night raid
ready-night-raid-idea = Bishops open the way for an Assassin to reach the crowded ranks.
ready-dojo = Dojo
ready-dojo-idea = Four Ninjas strike and dash away, with long-range pieces behind them.
ready-wolf-pack = Wolf pack
ready-wolf-pack-idea = Hunters lock on and follow for free, so the enemy never gets away.
ready-masquerade = Masquerade
ready-masquerade-idea = Each Shapeshifter’s first capture may make it anything, even a Queen.
ready-fireworks = Fireworks
ready-fireworks-idea = A Bomber on each wing, and Assassins to finish what they start.
ready-plague = Plague
ready-plague-idea = Parasites walk up under cover, and turn the enemy’s best pieces.
ready-ceasefire = Ceasefire
ready-ceasefire-idea = Peacekeepers disarm the guards, and Knights take what they guarded.
ready-ogres = Ogres
ready-ogres-idea = A Giant tramples one wing, while Cannibals eat through the middle.
ready-royal-surgeon = Royal surgeon
ready-royal-surgeon-idea = One Medic shields the Queen for raid after raid. Keep it safe.
