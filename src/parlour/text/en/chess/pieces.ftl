### Each piece has one block: its name, its rule, and whatever else its record names.
###
### kind-KEY            Its name. Sentences use its attributes, as in $kind_a.
### kind-KEY-rule       The Almanac's text.
### kind-KEY-zone       What happens on the shaded squares of its diagram.
### kind-KEY-caution    The draft's warning that the $kind on a $square endangers some $friends.
### counter-KEY         A piece's note of its counter, with the $count.
### counter-KEY-label   What the counter's badge is called.
### ability-KEY         An ability's name. Refusals use its .verb.
### ability-KEY-story   The log's line for an ability that is announced.
### story-HOW           The log's line for an event. story.ftl has the shared ones.
### cause-CAUSE         What hit a piece, as in "the Bomber's blast".

## Standard pieces.

kind-king = King
    .a = a King
    .lower = king
    .plural = Kings
kind-king-rule = Steps one square in any direction. There is no castling. You lose if it is checkmated, or destroyed by a blast.

kind-pawn = Pawn
    .a = a Pawn
    .lower = pawn
    .plural = Pawns
kind-pawn-rule = Steps forward, or two squares from its second rank, and captures diagonally forward. There is no en passant. Becomes a Queen on the last rank.

kind-knight = Knight
    .a = a Knight
    .lower = knight
    .plural = Knights
kind-knight-rule = Leaps two squares one way and one the other, over anything.

kind-bishop = Bishop
    .a = a Bishop
    .lower = bishop
    .plural = Bishops
kind-bishop-rule = Slides any distance diagonally.

kind-rook = Rook
    .a = a Rook
    .lower = rook
    .plural = Rooks
kind-rook-rule = Slides any distance orthogonally.

kind-queen = Queen
    .a = a Queen
    .lower = queen
    .plural = Queens
kind-queen-rule = Slides any distance in any direction.

## The Chaos pack.

kind-bomber = Bomber
    .a = a Bomber
    .lower = bomber
    .plural = Bombers
kind-bomber-rule = Steps one square orthogonally. When destroyed it explodes, hitting everything in the 3×3 around it: its captor, its allies, even Kings. Becomes a Kamikaze on the last rank.
kind-bomber-zone = blast
kind-bomber-caution = The Bomber on { $square } stands beside your King: if it is captured, the blast loses you the game.
cause-blast = blast

kind-giant = Giant
    .a = a Giant
    .lower = giant
    .plural = Giants
kind-giant-rule = Fills 2×2 squares. Steps one square orthogonally, capturing every piece that it steps on. It may stomp two squares instead, if that captures two pieces or more. It is captured on any of its squares.
kind-giant-zone = stomp

kind-cannibal = Cannibal
    .a = a Cannibal
    .lower = cannibal
    .plural = Cannibals
kind-cannibal-rule = Steps one square in any direction, or eats an adjacent piece without moving: friend or foe, but never a King. After three lunches it also jumps like a Knight.
kind-cannibal-zone = eats
counter-lunches = lunches: { $count }
counter-lunches-label = Lunches eaten
ability-eat = Eat
    .verb = eat
story-fed = { story-subject } has had three lunches, and can now jump like a Knight.
cause-bite = bite

kind-jester = Jester
    .a = a Jester
    .lower = jester
    .plural = Jesters
kind-jester-rule = Steps one square in any direction. Has a spare life: it survives its first capture and strikes its captor down. A blast takes the spare life too, but draws no revenge.

kind-kamikaze = Kamikaze
    .a = a Kamikaze
    .lower = kamikaze
    .plural = Kamikazes
kind-kamikaze-rule = Steps one square in any direction. When destroyed it explodes, hitting only its enemies in the 3×3 around it: its captor and their King too. Capturing doesn't set it off.
kind-kamikaze-zone = blast

## The Peaceful pack.

kind-medic = Medic
    .a = a Medic
    .lower = medic
    .plural = Medics
kind-medic-rule = Steps one square orthogonally. As its side's turn starts, it gives each orthogonal friend, except a Medic or a Guard, a shield that stops one hit.
kind-medic-zone = shields
story-shielded = { story-subject } is shielded by { story-other }.

kind-ninja = Ninja
    .a = a Ninja
    .lower = ninja
    .plural = Ninjas
kind-ninja-rule = Steps one square orthogonally. After a capture it may at once slide up to two squares orthogonally, and capture again. If it does, it can't follow up on its next two turns.
kind-ninja-zone = follow-up

kind-parasite = Parasite
    .a = a Parasite
    .lower = parasite
    .plural = Parasites
kind-parasite-rule = Steps one square orthogonally, or infects an adjacent enemy other than a King or Super, which changes sides for good. If an infected piece is destroyed, its Parasite dies too.
kind-parasite-zone = infects
ability-infect = Infect
    .verb = infect
ability-infect-story = { story-subject } infects { story-other }.
story-converted = { story-subject } now serves { story-other }.

kind-peacekeeper = Peacekeeper
    .a = a Peacekeeper
    .lower = peacekeeper
    .plural = Peacekeepers
kind-peacekeeper-rule = Steps one square orthogonally and never captures. Adjacent enemies are pacified: they can't capture, eat, shoot, infect, stun or give check.
kind-peacekeeper-zone = pacifies

## The Trickery pack.

kind-witch = Witch
    .a = a Witch
    .lower = witch
    .plural = Witches
kind-witch-rule = Steps one square orthogonally. Every third turn she is ready to spawn a Rat on an adjacent free square. One to a side.
kind-witch-zone = spawns
ability-spawn-rat = Spawn Rat
kind-witch-too-far = The { $user } reaches only an adjacent square.
kind-witch-square-taken = The { $user } needs a free square, and the { $other } is on { $square }.
story-spawned = { story-mover } is spawned on { $square }.

kind-assassin = Assassin
    .a = an Assassin
    .lower = assassin
    .plural = Assassins
kind-assassin-rule = Steps one square in any direction. When it captures, it also hits the enemies on the three squares in front of where it lands, though never a King.
cause-cone = cone

kind-prankster = Prankster
    .a = a Prankster
    .lower = prankster
    .plural = Pranksters
kind-prankster-rule = Moves and captures like the piece that the enemy last moved, and like a King until there is one. It copies no ability, shot or promotion.

kind-taser = Taser
    .a = a Taser
    .lower = taser
    .plural = Tasers
kind-taser-rule = Steps one square orthogonally and never captures. Can stun the enemy directly ahead, even a King, for its next two turns.
kind-taser-zone = stuns
ability-stun = Stun
    .verb = stun
ability-stun-story = { story-subject } zaps { story-other }.
kind-taser-not-ahead = The { $user } can stun only the piece directly ahead of it.
kind-taser-already-stunned = The { $target } is already stunned.
story-stunned = { story-subject } is stunned for two turns.

kind-hunter = Hunter
    .a = a Hunter
    .lower = hunter
    .plural = Hunters
kind-hunter-rule = Steps one square in any direction. Locks on to an adjacent enemy other than the King, and takes a free step after it when it moves away.
kind-hunter-zone = locks on
story-chased = { story-mover } gives chase from { $origin } to { $square }.
story-locked-on = { story-subject } locks on to { story-other }.
story-lost-target = { story-subject } loses its target.

kind-rat = Rat
    .a = a Rat
    .lower = rat
    .plural = Rats
kind-rat-rule = Spawned by a Witch, and never moved by hand. After each of its side's turns it marches one square forward, capturing an enemy there. It checks a King straight ahead.
kind-rat-zone = marches
story-marched = { story-mover } marches from { $origin } to { $square }.

## The Sneaky pack.

kind-shapeshifter = Shapeshifter
    .a = a Shapeshifter
    .lower = shapeshifter
    .plural = Shapeshifters
kind-shapeshifter-rule = Starts by stepping like a King. After each capture it takes the form of a random piece other than a King or Giant, with that piece's moves and abilities.
story-disguised = { story-subject } takes the form of { $form_a }.

kind-guard = Guard
    .a = a Guard
    .lower = guard
    .plural = Guards
kind-guard-rule = Steps one square orthogonally. The squares to its left and right are walls: no other piece enters, slides through or captures there. A wall never shelters a King or a Guard.
kind-guard-zone = walls

kind-imitater = Imitater
    .a = an Imitater
    .lower = imitater
    .plural = Imitaters
kind-imitater-rule = Steps like a King, but isn't one: it can't be checked, and can be captured. It starts on the back rank only.

kind-chainer = Chainer
    .a = a Chainer
    .lower = chainer
    .plural = Chainers
kind-chainer-rule = Steps one square in any direction. Every adjacent piece, on either side, is frozen: it can't act, and gives no check.
kind-chainer-zone = freezes
kind-chainer-caution = The { $kind } on { $square } freezes your own side until it moves away: { $friends_and }.

## The Mutant pack.

kind-mutant = Mutant
    .a = a Mutant
    .lower = mutant
    .plural = Mutants
kind-mutant-rule = Steps one square in any direction. Each capture adds the victim's moves to its own.
story-absorbed = { story-subject } learns the moves of { story-other }.

kind-checker = Checker
    .a = a Checker
    .lower = checker
    .plural = Checkers
kind-checker-rule = Steps diagonally forward. Captures by jumping a piece diagonally ahead, onto the free square beyond, and may jump on. On the last rank it is crowned, and goes backward too.
story-crowned = { story-subject } is crowned.

kind-smasher = Smasher
    .a = a Smasher
    .lower = smasher
    .plural = Smashers
kind-smasher-rule = Slides up to three squares orthogonally. When it captures, it also hits an enemy directly behind its victim, though never a King.
cause-follow-through = follow-through

kind-scientist = Scientist
    .a = a Scientist
    .lower = scientist
    .plural = Scientists
kind-scientist-rule = Steps one square in any direction. Every fourth turn it is ready to turn an adjacent friendly Pawn into a Mutant.
kind-scientist-zone = mutates
ability-mutate = Mutate
    .verb = mutate
ability-mutate-story = { story-subject } experiments on { story-other }.

kind-slime = Slime
    .a = a Slime
    .lower = slime
    .plural = Slimes
kind-slime-rule = Steps one square in any direction. A piece that captures it, unless a King, is stunned for its next two turns.

## The Variant pack.

kind-archbishop = Archbishop
    .a = an Archbishop
    .lower = archbishop
    .plural = Archbishops
kind-archbishop-rule = Slides like a Bishop or leaps like a Knight.

kind-knighted-pawn = Knighted Pawn
    .a = a Knighted Pawn
    .lower = knighted pawn
    .plural = Knighted Pawns
kind-knighted-pawn-rule = A Pawn that can also leap, to move or capture, one rank forward and two files across. Becomes a Queen on the last rank.

kind-giraffe = Giraffe
    .a = a Giraffe
    .lower = giraffe
    .plural = Giraffes
kind-giraffe-rule = Leaps four squares one way and one the other, over anything.

## Neutrals.

kind-bear = Bear
    .a = a Bear
    .lower = bear
    .plural = Bears
kind-bear-rule = Wanders one square at random after every turn, but never so as to give or lift a check. It captures nothing, and either side can capture it.
kind-bear-zone = wanders
story-wandered = { story-mover } wanders from { $origin } to { $square }.

kind-trader = Trader
    .a = a Trader
    .lower = trader
    .plural = Traders
kind-trader-rule = Move a piece onto it to sell that piece for its full cost and one Shop credit. It doesn't buy Kings, Supers or Giants. It blocks lines, and nothing can harm it.

## The Super, and its powers.

kind-super = Super
    .a = a Super
    .lower = super
    .plural = Supers

power-pawn-promoter = Pawn Promoter
power-pawn-promoter-rule = Steps like a King. Every 6 turns it can turn one of its side's Pawns into a Queen.
ability-promote = Promote
    .verb = promote
ability-promote-story = { story-subject } honours { story-other }.

kind-blaster = Blaster
    .a = a Blaster
    .lower = blaster
    .plural = Blasters
power-blaster = Blaster
power-blaster-rule = Steps like a King. At the end of every second turn of its side it fires by itself, hitting everything on the eight squares around it: allies and Kings too.
power-blaster-zone = blast
power-blaster-caution = The Blaster on { $square } will blast { $friends_count } of your own pieces on your second turn, unless they part.

power-transmuter = Transmuter
power-transmuter-rule = Steps like a King. Every 9 turns it can turn a piece of either side into a random other kind. Kings, Queens and Supers are neither target nor result.
ability-transmute = Transmute
    .verb = transmute
ability-transmute-story = { story-subject } transmutes { story-other }.

kind-wizard = Wizard
    .a = a Wizard
    .lower = wizard
    .plural = Wizards
power-wizard-swap = Wizard Swap
power-wizard-swap-rule = Doesn't move, and gives no check. Every 5 turns it can swap places with any piece but a King, Giant, Super or Trader.
ability-swap = Swap
    .verb = swap
ability-swap-story = { story-subject } swaps places with { story-other }.
power-wizard-swap-immune = The { $user } can't swap places with the { $target }.
story-whisked = { story-mover } is whisked from { $origin } to { $square }.

power-shield-totem = Shield Totem
power-shield-totem-rule = Steps like a King. Every 3 turns it can give one of its side's pieces, other than a King, Giant or Super, a shield that stops one hit.
ability-shield = Shield
    .verb = shield
ability-shield-story = { story-subject } shields { story-other }.
power-shield-totem-shielded = The { $target } already has a shield.

power-gravity-well = Gravity Well
power-gravity-well-rule = Steps like a King. Every 5 turns it can open a well on any square: pieces within two squares slide one step toward it, if that square is free. Those that would collide stay, as do Giants and Traders.
ability-gravity-well = Gravity Well
ability-gravity-well-story = { story-subject } opens a gravity well on { $target }.
power-gravity-well-idle = A well on { $square } would move no piece.
story-pulled = { story-mover } is pulled from { $origin } to { $square }.

power-curse-dealer = Curse Dealer
power-curse-dealer-rule = Steps like a King. Every 4 turns it can curse an enemy other than a Knight: on its next turn that piece moves, captures and checks only one square away.
ability-curse = Curse
    .verb = curse
ability-curse-story = { story-subject } curses { story-other }.

## A custom piece. Its rule is those of these sentences that fit its design.

kind-custom = { $name }
    .a = a { $name }
    .lower = { $name }
    .plural = { $name }s
kind-custom-moves =
    { $ways ->
        [1] Steps in one direction.
       *[other] Steps in { $ways } directions.
    }
kind-custom-attacks =
    { $ways ->
        [1] Captures in one direction.
       *[other] Captures in { $ways } directions.
    }
kind-custom-shots = Can shoot the first piece along a line of attack, without moving.
kind-custom-knight-jumps = Jumps like a Knight.
kind-custom-chain = Acts again after each capture, up to three more times.
kind-custom-aura = Freezes every adjacent piece.
kind-custom-promotion = Becomes a Queen on the last rank.
kind-custom-revenge = Survives its first capture and strikes its captor down.
kind-custom-zone = shoots
ability-shoot = Shoot
    .verb = shoot
kind-custom-own-side = The { $user } can't shoot its own side.
kind-custom-out-of-line = The { $target } isn't on any line that the { $user } attacks along.
cause-shot = shot

design-needs-name = Your piece needs a name.
design-needs-emoji = Your piece needs an emoji.
design-needs-move = Your piece needs at least one way to move or capture.
design-too-long =
    { $part ->
        [emoji] The emoji can be { $limit } characters long at most.
       *[name] The name can be { $limit } characters long at most.
    }
design-has-controls =
    { $part ->
        [emoji] The emoji can't hold line breaks or control characters.
       *[name] The name can't hold line breaks or control characters.
    }
design-cost-out-of-range = The cost must be from { $least } to { $most } points.

## Why the $user can't use its $ability on a $target.

target-missing = There is no piece on { $square } for the { $user } to { $ability_verb }.
target-itself = The { $user } can't { $ability_verb } itself.
target-untouchable = No ability or power works on { $target_a }.
target-immune = The { $user } can't { $ability_verb } the { $target }.
target-too-far = The { $user } can { $ability_verb } only an adjacent piece.
target-not-friend = The { $user } can { $ability_verb } only a piece of its own side.
target-not-enemy = The { $user } can { $ability_verb } only an enemy.
target-not-pawn = The { $user } can { $ability_verb } only a plain Pawn, not the { $target }.
in-the-way = The { $other } on { $square } is in the way.
