## The Ladder's stages

ladder-stage-1 = The Cellar
ladder-stage-2 = The Fairground
ladder-stage-3 = The Marsh
ladder-stage-4 = The Tower

## What earns an opponent's third star

condition-within = { $turns ->
    [one] Win on your first turn
   *[other] Win within { $turns } turns
}
condition-spend = { $points ->
    [one] Win with a draft of at most one point
   *[other] Win with a draft of at most { $points } points
}
condition-without = Win with no { $kinds_or } in your draft
condition-field = { $count ->
    [one] Win with { $kind_a } in your draft
   *[other] Win with at least { $count } { $kind_plural } in your draft
}
condition-keep = Draft { $kind_a }, and win without losing it
condition-lose = { $pieces ->
    [0] Win without losing a piece
    [one] Win, and lose at most one of your starting pieces
   *[other] Win, and lose at most { $pieces } of your starting pieces
}
condition-destroy = Win by destroying the King with a blast

## The Cellar

opponent-old-fuse = Old Fuse
opponent-old-fuse-line = Mind the barrels, dear. I forget which ones I lit.
opponent-old-fuse-beaten = Ah. So that's where I left that one.
opponent-old-fuse-advice = A Bomber's blast destroys whatever captures it, so take one with a Pawn, or when it stands beside its own King.

opponent-doormouse = The Doormouse
opponent-doormouse-line = You're not on the list. Nobody is. I ate the list.
opponent-doormouse-beaten = Oh, go in, then. Wipe your feet.
opponent-doormouse-advice = Ninjas and Guards capture only along ranks and files, so attack them on the diagonals, with Bishops and a Queen.

opponent-rat-mother = The Rat Mother
opponent-rat-mother-line = Sit down, sweetling. The children haven't eaten.
opponent-rat-mother-beaten = Come away, children. This one bites back.
opponent-rat-mother-advice = A Cannibal eats what stands beside it, so attack it from a distance. The Rats stop coming once you take the Witch.

opponent-sir-highneck = Sir Highneck
opponent-sir-highneck-line = Is somebody down there? Do speak up.
opponent-sir-highneck-beaten = It is a very long way to fall.
opponent-sir-highneck-advice = A Giraffe leaps four squares one way and one the other, over anything. Guard your dear pieces, and attack it from close by, where it can't strike back.

opponent-constable-static = Constable Static
opponent-constable-static-line = Stay where you are. That wasn't a request, it was a forecast.
opponent-constable-static-beaten = I shall let you off with a warning.
opponent-constable-static-advice = Tasers and Peacekeepers never capture. Keep off the square in front of a Taser, and take a Peacekeeper from two squares away or more.

## The Fairground

opponent-mayor-honeypaw = Mayor Honeypaw
opponent-mayor-honeypaw-line = Welcome to the fair! Everything is for sale, and most of it is sticky.
opponent-mayor-honeypaw-beaten = I demand a recount. After my nap.
opponent-mayor-honeypaw-advice = A piece that captures a Slime is stunned for two turns, so take one only where nothing can take you back.

opponent-clockwork-drummer = The Clockwork Drummer
opponent-clockwork-drummer-line = Left, right, left! Every one of my soldiers has a crown in its knapsack.
opponent-clockwork-drummer-beaten = Would somebody wind me up again?
opponent-clockwork-drummer-advice = Draft a few Pawns, since your Super can make one a Queen every six turns. Hunt the other Super before it does the same.

opponent-madame-mirror = Madame Mirror
opponent-madame-mirror-line = What a lovely move. I think I'll have it too.
opponent-madame-mirror-beaten = That will be seven years' bad luck.
opponent-madame-mirror-advice = A Prankster moves like the piece that you last moved. Before you move a Queen, look at what each Prankster could take as one.

opponent-professor-fizz = Professor Fizz
opponent-professor-fizz-line = Hold still. You may feel a slight extra leg.
opponent-professor-fizz-beaten = Fascinating! I shall call that the control group.
opponent-professor-fizz-advice = Take the Scientist early, before the Pawns become Mutants. A Mutant gains the moves of whatever it captures, so keep your Queen from it.

opponent-captain-cinder = Captain Cinder
opponent-captain-cinder-line = Roll up for the grand finale! You're standing on it.
opponent-captain-cinder-beaten = And that, friends, is why we stand well back.
opponent-captain-cinder-advice = Your Blaster hits your own pieces too, so leave d2, e2 and f2 empty or move it at once. Take the Kamikaze while it is far from your King.

## The Marsh

opponent-the-itch = The Itch
opponent-the-itch-line = What's yours is ours. Come a little closer.
opponent-the-itch-beaten = We'll be back. Just where you can't reach.
opponent-the-itch-advice = A Parasite infects only a piece beside it, and captures only along ranks and files. Bishops and Knights can take it from outside its reach.

opponent-granny-hex = Granny Hex
opponent-granny-hex-line = I've knitted you something. It's a curse.
opponent-granny-hex-beaten = Bother. I must have dropped a stitch.
opponent-granny-hex-advice = A cursed piece reaches only one square for a turn, so it can't guard from afar. Knights can't be cursed.

opponent-lord-tumble = Lord Tumble
opponent-lord-tumble-line = Go on, hit me. It's funnier the first time.
opponent-lord-tumble-beaten = I don't get it.
opponent-lord-tumble-advice = A Jester survives the first time that it is captured, and destroys the attacker. Spend a Pawn on that life, and then take it with anything.

opponent-the-undertow = The Undertow
opponent-the-undertow-line = No need to come to me. Everything does, in the end.
opponent-the-undertow-beaten = The tide goes out. For now.
opponent-the-undertow-advice = A Smasher also hits the piece behind the one that it captures, so don't line two up before it. Attack it on a diagonal, where it can't strike back.

opponent-matron-tortoise = Matron Tortoise
opponent-matron-tortoise-line = Nobody gets hurt on my ward. Visitors excepted.
opponent-matron-tortoise-beaten = Well. I prescribe myself a long lie down.
opponent-matron-tortoise-advice = Break a shield with a cheap piece, and take the Medic, which never shields itself. No shield stops a Parasite's infection.

## The Tower

opponent-warden-frost = Warden Frost
opponent-warden-frost-line = My guests never complain, and they never leave.
opponent-warden-frost-beaten = Is that dripping? Is that me?
opponent-warden-frost-advice = The Chainer freezes everything beside it, its own side too. Draft pieces that strike from a distance, and keep it away from your King.

opponent-toll-troll = The Toll Troll
opponent-toll-troll-line = The stairs cost extra. I've already helped myself.
opponent-toll-troll-beaten = Keep the change.
opponent-toll-troll-advice = You have fewer points, so buy cheap pieces that fight well, such as Bishops. A Giant can be captured on any of its four squares.

opponent-velvet-moth = The Velvet Moth
opponent-velvet-moth-line = Do leave a light on for me.
opponent-velvet-moth-beaten = Too close to the candle, at last.
opponent-velvet-moth-advice = An Assassin's capture also hits the three squares ahead of where it lands. Don't let one reach a crowd, and take it from a distance.

opponent-abbot-gallop = Abbot Gallop
opponent-abbot-gallop-line = My sermons are short. They arrive at forty miles an hour.
opponent-abbot-gallop-beaten = Unhorsed, and in front of the whole choir.
opponent-abbot-gallop-advice = An Archbishop moves as a Bishop or a Knight, so it forks easily. Leave your King a way out, and chase it with pieces that cost less.

opponent-hollow-crown = The Hollow Crown
opponent-hollow-crown-line = Nineteen have told me about you. None of it worried me.
opponent-hollow-crown-beaten = Take it, then. It was always rather heavy.
opponent-hollow-crown-advice = The Crown's Bishops aim at your home ranks from the first turn. Guard each piece that you draft, and screen the dear ones with cheap ones.
