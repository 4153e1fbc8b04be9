### Each step of a lesson has three messages. A draft counts as step 1.
###
### lesson-KEY-N         One line: the rule, and exactly what to do.
### lesson-KEY-N-retry   Shown after any wrong try, so it can't assume which.
### lesson-KEY-N-done    Shown after any solution, so it must be true of them all.

## The first lesson: one little game, in which each step starts where the last left off.

lesson-first-1 = First, draft your army. Put a Bomber, a Rook and a Queen on your two nearest rows, then choose Done.
lesson-first-1-done = That is your army. In a full game you have 43 points to spend on any pieces you like.
lesson-first-2 = Some turns later, your Bomber has crept up the board. Move it one square up, to c6.
lesson-first-2-retry = Choose the Bomber on c5, then the square just above it, c6.
lesson-first-2-done = Your Bomber now stands beside three of Black's best pieces.
lesson-first-3 = A captured Bomber explodes. Slide your Rook straight up onto Black's Bomber, and watch.
lesson-first-3-retry = Move the Rook from d1 to d5, where Black's Bomber stands.
lesson-first-3-done = The blast cost you the Rook, but it set off your Bomber, which destroyed Black's three best pieces.
lesson-first-4 = To win, attack the King so that it can't escape. Slide your Queen straight up to the far row.
lesson-first-4-retry = Move the Queen from e2 to e8, where she attacks the King along its row.
lesson-first-4-done = Checkmate! The King is attacked, and its own Pawns block the way out.

## The Chaos pack.

lesson-bomber-1 = A destroyed Bomber blasts every square around it, and blasts chain. Blow up Black's King in one turn.
lesson-bomber-1-retry = Capture Black's Bomber with your Pawn, and each blast sets off the next.
lesson-bomber-1-done = The third blast reached the King, and destroying a King wins at once.
lesson-bomber-2 = A Bomber steps up, down or sideways. Nobody dares capture one beside their own King. Checkmate with it.
lesson-bomber-2-retry = Step the Bomber right in front of the King, where it gives check.
lesson-bomber-2-done = Black can't capture the Bomber, since the blast would destroy the King.
lesson-bomber-3 = A Bomber's blast destroys its captor too. Capture Black's Bomber, and keep your Queen.
lesson-bomber-3-retry = The captor dies in the blast, so send your cheapest piece.
lesson-bomber-3-done = One Pawn paid for the Bomber, and the blast took Black's own Rook as well.

lesson-giant-1 = A Giant steps one square, or stomps two if that captures two pieces or more. Capture all four at once.
lesson-giant-1-retry = A step reaches only the nearer two, so stomp two squares forward.
lesson-giant-1-done = The Giant captures everything that it lands on.
lesson-giant-2 = A Giant checks the two squares that its step would enter. Checkmate with yours.
lesson-giant-2-retry = Step the Giant up to the King, where your Rook guards it.
lesson-giant-2-done = One Giant covered the King's square and its way out.
lesson-giant-3 = A Giant can be captured on any of its four squares. Capture Black's without losing a piece.
lesson-giant-3-retry = Black's Pawn guards d5, so aim at another of the Giant's squares.
lesson-giant-3-done = A Giant dies whole, and four squares are hard to guard.

lesson-cannibal-1 = A Cannibal can eat a neighbour without moving. Take the guarded Rook, and keep your Cannibal.
lesson-cannibal-1-retry = Black's Pawns guard the Rook's square, so use Eat and stay where you are.
lesson-cannibal-1-done = That is one lunch. After three, a Cannibal also jumps like a Knight.
lesson-cannibal-2 = A Cannibal eats its friends too, and an eaten Bomber explodes. Destroy Black's King in one turn.
lesson-cannibal-2-retry = Your Bomber stands beside the King, so have the Cannibal eat it.
lesson-cannibal-2-done = With a Cannibal, you choose when your Bomber goes off.
lesson-cannibal-3 = A Cannibal reaches only its neighbours. Attack it with a check from your Knight, and capture it in two turns.
lesson-cannibal-3-retry = Find the leap that gives check and also attacks the Cannibal.
lesson-cannibal-3-done = Until its third lunch, a Cannibal can't touch anything two squares away.

lesson-jester-1 = A Jester survives being captured once, and strikes the captor down, as the Queen found. Now take the Rook.
lesson-jester-1-retry = The Jester steps one square in any direction, and the Rook is beside it.
lesson-jester-1-done = Black lost a Queen and a Rook, but your Jester's spare life is now spent.
lesson-jester-2 = A capture can't remove a Jester that has its spare life. Walk up to the King and checkmate.
lesson-jester-2-retry = Step to the square from which the Jester attacks the King and every way out.
lesson-jester-2-done = Four pieces attack the Jester, and it would survive any one of them.
lesson-jester-3 = Black's Jester strikes down only its first captor. Destroy it in two turns, and keep your Rook.
lesson-jester-3-retry = Spend the Pawn on the spare life first, then capture with the Rook.
lesson-jester-3-done = The spare life cost you only a Pawn.

lesson-kamikaze-1 = A Kamikaze's blast hits only enemies. Eat yours with the Cannibal to destroy the Queen, Rook and Knight.
lesson-kamikaze-1-retry = Capturing doesn't set a Kamikaze off, but being eaten does.
lesson-kamikaze-1-done = Your King and Cannibal stood in the blast, and neither was touched.
lesson-kamikaze-2 = A Kamikaze steps in any direction, and nobody dares capture one beside their King. Checkmate with it.
lesson-kamikaze-2-retry = Capture the Pawn on g7, and the Kamikaze stands beside the King.
lesson-kamikaze-2-done = Capturing the Kamikaze would blow up Black's own King.
lesson-kamikaze-3 = Your Queen would die in the blast. Move her away with check, then capture the Kamikaze: two turns.
lesson-kamikaze-3-retry = First give check with the Queen from a safe square, then capture with the Pawn.
lesson-kamikaze-3-done = Clear the squares around a Kamikaze, then send your cheapest piece.

## The Peaceful pack.

lesson-medic-1 = A Medic shields friends on its four sides from one hit. Capture the Bomber without losing a piece.
lesson-medic-1-retry = Only the Rook has a shield, so only the Rook can survive the blast.
lesson-medic-1-done = The shield took the blast, and Black's Queen and Rook had none.
lesson-medic-2 = Shields are given as your turn starts. Put your Queen beside the Medic, then checkmate on g7: two turns.
lesson-medic-2-retry = On c3 the Queen gets a shield, and aims at g7.
lesson-medic-2-done = A capture would only break the Queen's shield, so it is checkmate.
lesson-medic-3 = A Medic renews broken shields, but never has one. Give check, and capture Black's Medic in two turns.
lesson-medic-3-retry = Find the Knight's check that also attacks the Medic.
lesson-medic-3-done = With the Medic gone, a broken shield stays broken.

lesson-ninja-1 = After a capture, a Ninja may slide up to two squares and capture again. Take the Pawn and the Queen.
lesson-ninja-1-retry = Capture the Pawn first, then follow up sideways onto the Queen.
lesson-ninja-1-done = Two captures in one turn. The Ninja now can't follow up for two turns.
lesson-ninja-2 = A follow-up can also be a getaway. Capture the guarded Rook, and keep your Ninja.
lesson-ninja-2-retry = After the capture, slide on to a square that Black doesn't attack.
lesson-ninja-2-done = The Ninja was gone before Black could capture it back.
lesson-ninja-3 = Black's Ninja plans to capture your Pawn and follow up onto a Rook. Keep both Rooks safe.
lesson-ninja-3-retry = Moving one Rook leaves the other, so move the Pawn that the Ninja needs to capture first.
lesson-ninja-3-done = With nothing to capture first, a Ninja only steps one square.

lesson-parasite-1 = A Parasite can infect an enemy beside it, even through a shield, to make it yours. Infect the Queen.
lesson-parasite-1-retry = Keep the Parasite where it is, and use Infect on the Queen.
lesson-parasite-1-done = She is yours for good, but if she is destroyed, your Parasite dies too.
lesson-parasite-2 = An infected piece gives check at once. Checkmate with one of Black's own pieces.
lesson-parasite-2-retry = Infect the piece that stands on the King's rank.
lesson-parasite-2-done = Black's own Rook gave checkmate.
lesson-parasite-3 = A Parasite dies with any piece that it has infected. Destroy Black's Parasite in one turn.
lesson-parasite-3-retry = You can't reach the Parasite, so capture the piece that it has just infected.
lesson-parasite-3-done = The infected piece took its Parasite with it.

lesson-peacekeeper-1 = Enemies beside a Peacekeeper can't capture or give check. Get out of check, and keep your Queen.
lesson-peacekeeper-1-retry = If the King moves, the Queen falls, so step the Peacekeeper next to the Knight.
lesson-peacekeeper-1-done = The Knight could still move, but it couldn't capture from beside the Peacekeeper.
lesson-peacekeeper-2 = Even a King can't capture while it is beside your Peacekeeper. Checkmate with your Queen.
lesson-peacekeeper-2-retry = Put the Queen right in front of the King: she needs no guard.
lesson-peacekeeper-2-done = The King is pacified, so it can't capture the Queen.
lesson-peacekeeper-3 = Your Rook is pacified. Step away with check, then capture the Peacekeeper from afar: two turns.
lesson-peacekeeper-3-retry = Give a check from which the Rook also attacks the Peacekeeper.
lesson-peacekeeper-3-done = A Peacekeeper is helpless against anything that isn't beside it.

## The Trickery pack.

lesson-witch-1 = A Witch spawns a Rat beside her, and it marches at once, capturing straight ahead. Capture the Queen.
lesson-witch-1-retry = Spawn the Rat on e5, right below the Queen.
lesson-witch-1-done = The Rat marches on by itself after each of your turns, and the Witch is ready again in three.
lesson-witch-2 = A Rat checks the square straight ahead of it. Spawn one that gives checkmate.
lesson-witch-2-retry = Spawn the Rat on h6, so that it marches onto h7, where your Bishop guards it.
lesson-witch-2-done = Even a Rat can checkmate a King.
lesson-witch-3 = A Witch's Rat can't strike behind her. Attack her from behind with check, and capture her in two turns.
lesson-witch-3-retry = A new Rat can capture on e4, so give check with the Knight that can get behind her.
lesson-witch-3-done = Rats only march forward, so come at a Witch from behind.

lesson-assassin-1 = When an Assassin captures, it also hits the three squares ahead. Destroy the Rook, Queen and Bishop at once.
lesson-assassin-1-retry = Capture the Pawn, which stands right in front of all three.
lesson-assassin-1-done = One capture destroyed four pieces.
lesson-assassin-2 = Pawns that guard a piece stand in the Assassin's cone. Capture the Rook without losing a piece.
lesson-assassin-2-retry = Capture with the Assassin, which destroys both Pawns too.
lesson-assassin-2-done = The Pawns fell with the Rook, so nothing could capture back.
lesson-assassin-3 = The cone has destroyed your nearest defenders, but it reaches only one rank. Capture the Assassin from afar.
lesson-assassin-3-retry = Your Bishop stood outside the cone, and has a clear line.
lesson-assassin-3-done = Keep your defenders at a distance from an Assassin, or behind it.

lesson-prankster-1 = A Prankster moves like the piece that the enemy last moved. Black moved the Queen: capture her.
lesson-prankster-1-retry = The Prankster moves like a Queen for now, so slide it along the diagonal.
lesson-prankster-1-done = Whatever Black moves, your Prankster copies for one turn.
lesson-prankster-2 = Give a check that forces Black to move the Knight, then leap onto the Queen: two turns.
lesson-prankster-2-retry = Check with the Rook on the last rank, where only the Knight can block.
lesson-prankster-2-done = You chose what Black moved, and so what your Prankster became.
lesson-prankster-3 = Black's Prankster will copy the piece that you move. Capture the Knight without losing a piece.
lesson-prankster-3-retry = The Prankster is on the Knight's file, so capture with a piece that can't move along a file.
lesson-prankster-3-done = Moving like a Bishop, the Prankster can't capture back.

lesson-taser-1 = A Taser never captures, but it stuns the enemy straight ahead for two turns. Stun the Queen.
lesson-taser-1-retry = Keep the Taser where it is, and use Stun on the Queen.
lesson-taser-1-done = For two turns the Queen can't move, capture or give check.
lesson-taser-2 = A stunned King can't run from check. Checkmate in two turns.
lesson-taser-2-retry = Stun the King first, then give check with the Rook.
lesson-taser-2-done = Checkmate in the middle of an open board.
lesson-taser-3 = A Taser threatens only the square straight ahead. Pin it to its King, and capture it in two turns.
lesson-taser-3-retry = Put your Queen on the diagonal that runs through the Taser to the King.
lesson-taser-3-done = From the side or from afar, a Taser is harmless.

lesson-hunter-1 = A Hunter locks on to a neighbour, and follows it for free. Catch the front Pawn in two turns.
lesson-hunter-1-retry = Step beside the front Pawn to lock on, then capture it.
lesson-hunter-1-done = The Pawn ran, and the Hunter took a free step after it.
lesson-hunter-2 = Black's Hunter has locked on to your Knight, but it follows only one step. Get the Knight to safety.
lesson-hunter-2-retry = Land three squares from the Hunter, or its free step brings it beside you again.
lesson-hunter-2-done = A long move outruns a Hunter, and it loses its target.

## The Sneaky pack.

lesson-shapeshifter-1 = A Shapeshifter steps like a King, and takes a random form after each capture. Capture the Rook.
lesson-shapeshifter-1-retry = The Rook is one diagonal step away.
lesson-shapeshifter-1-done = It has the moves and abilities of its new form until it captures again.
lesson-shapeshifter-2 = This Shapeshifter has a Knight's form, and keeps it unless it captures. Checkmate with it.
lesson-shapeshifter-2-retry = Leap like a Knight to a square that attacks the King.
lesson-shapeshifter-2-done = When you like a form, make quiet moves to keep it.
lesson-shapeshifter-3 = Black's Shapeshifter has a Rook's form. Pin it to its King on a diagonal, and capture it in two turns.
lesson-shapeshifter-3-retry = Put your Queen on the diagonal that runs through the Shapeshifter to the King.
lesson-shapeshifter-3-done = A Shapeshifter has only the moves of its present form, so look before you attack.

lesson-guard-1 = The squares left and right of a Guard are walls, where nothing can be captured. Save both Rooks.
lesson-guard-1-retry = Step the Guard between the Rooks, so that each stands on a wall.
lesson-guard-1-done = The Knight can't capture either Rook while the Guard stays there.
lesson-guard-2 = No piece can step onto a wall, or slide through one. Move the Guard to give checkmate.
lesson-guard-2-retry = Step the Guard down, which opens the Rook's rank and walls off f7.
lesson-guard-2-done = The wall took the King's last way out.
lesson-guard-3 = A Guard's walls don't protect the Guard. Capture it, then the Bishop that it shelters: two turns.
lesson-guard-3-retry = Capture the Guard first, with check, and its walls vanish.
lesson-guard-3-done = The walls fall with the Guard.

lesson-imitater-1 = An Imitater steps like a King, but may walk right up to the enemy King. Checkmate with it.
lesson-imitater-1-retry = Step right in front of the King, where your Pawn guards the Imitater.
lesson-imitater-1-done = The Imitater attacks the King and every way out, as your own King never could.
lesson-imitater-2 = An Imitater isn't a King, so it can be captured. Check the real King, and take the Imitater in two turns.
lesson-imitater-2-retry = Give check along the last rank, and the King must step out of the way.
lesson-imitater-2-done = Black plays on without it: only the real King counts.

lesson-chainer-1 = A Chainer freezes every piece beside it, friend or foe. Freeze the Queen, Rook and Knight at once.
lesson-chainer-1-retry = Find the one square that touches all three.
lesson-chainer-1-done = They can't move, capture or give check until the Chainer leaves.
lesson-chainer-2 = A Chainer freezes a King too, and checks it. Checkmate from a square that no distant piece attacks.
lesson-chainer-2-retry = Black's Rook and Knight are too far away to freeze, so avoid the squares that they attack.
lesson-chainer-2-done = The King and Queen are frozen, and nothing else can reach the Chainer.
lesson-chainer-3 = Black's Chainer freezes its own King. Checkmate along a line that the Chainer can't block.
lesson-chainer-3-retry = Give check from the side of the King that is away from the Chainer.
lesson-chainer-3-done = The frozen King couldn't step out of check.

## The Mutant pack.

lesson-mutant-1 = A Mutant adds the moves of each piece that it captures to its own. Checkmate in one turn.
lesson-mutant-1-retry = Capture the piece whose moves will let the Mutant attack along the King's rank.
lesson-mutant-1-done = The Mutant now moves like a Rook as well as a King.
lesson-mutant-2 = A Mutant can use its new moves at once. Gain a Knight's leap, and capture the Queen in two turns.
lesson-mutant-2-retry = Capture the Knight, and the Mutant attacks both the King and the Queen.
lesson-mutant-2-done = The Mutant keeps every move that it gains.
lesson-mutant-3 = Black's Mutant now moves like a Bishop too. Pin it to its King on a rank, and capture it in two turns.
lesson-mutant-3-retry = Put your Rook on the rank that runs through the Mutant to the King.
lesson-mutant-3-done = Attack a Mutant along a line that it hasn't learned yet.

lesson-checker-1 = A Checker captures by jumping diagonally forward, and may jump on. Capture three pieces in one turn.
lesson-checker-1-retry = Jump the Knight, then keep jumping: the Rook, then the Queen.
lesson-checker-1-done = Three captures in one turn, by one of the cheapest pieces.
lesson-checker-2 = On the last rank a Checker is crowned, and goes backward too. Capture the Rook and the Queen in one turn.
lesson-checker-2-retry = Jump the Rook to be crowned, then jump back over the Queen.
lesson-checker-2-done = A crowned Checker moves and jumps along all four diagonals.
lesson-checker-3 = A Checker needs a free square to land on. Capture the Rook that it guards, without losing a piece.
lesson-checker-3-retry = The Checker would land on c4, so leave your Bishop there.
lesson-checker-3-done = With its landing square taken, the Checker can't jump.

lesson-smasher-1 = A Smasher slides up to three squares, and also hits the enemy behind its victim. Destroy the Queen.
lesson-smasher-1-retry = Capture the Pawn that stands in front of her.
lesson-smasher-1-done = A piece that hides right behind another isn't safe from a Smasher.
lesson-smasher-2 = A Smasher reaches only three squares. Pin it to its King from farther away, and capture it in two turns.
lesson-smasher-2-retry = Put a Rook on the Smasher's file, at least four squares from it.
lesson-smasher-2-done = A Rook outranges a Smasher.

lesson-scientist-1 = Every fourth turn, a Scientist can turn a Pawn beside it into a Mutant. Checkmate in one turn.
lesson-scientist-1-retry = Use Mutate on the Pawn that stands next to the King.
lesson-scientist-1-done = The new Mutant attacks every square around it, and the Scientist guards it.
lesson-scientist-2 = Black's Scientist is about to turn a Pawn into a Mutant, with checkmate. Save your King.
lesson-scientist-2-retry = Capture the Scientist before it can mutate the Pawn.
lesson-scientist-2-done = When a ready Scientist stands beside a Pawn, treat that Pawn as a Mutant.

lesson-slime-1 = Capturing a Slime stuns the captor for two turns. Give a check that forces the Queen to capture yours.
lesson-slime-1-retry = Step beside the King, onto the square that your Pawn guards.
lesson-slime-1-done = The Queen is stuck for two turns, right where your Pawn can capture her.
lesson-slime-2 = A stunned piece guards nothing. Make the Queen capture your Slime, then checkmate: two turns.
lesson-slime-2-retry = Give check with the Slime on g8 first, then bring the Knight to f7.
lesson-slime-2-done = The stunned Queen could only watch, and she blocked her own King.
lesson-slime-3 = Only a King can capture a Slime without being stunned. Capture Black's Slime, then the Pawn: two turns.
lesson-slime-3-retry = Capture the Slime with the King, so that the Rook is free to capture the Pawn.
lesson-slime-3-done = Leave a Slime to your King, or to a piece that you can spare for two turns.

## The Variant pack.

lesson-archbishop-1 = An Archbishop slides like a Bishop or leaps like a Knight. Checkmate with it, all alone.
lesson-archbishop-1-retry = Leap to the King's diagonal, two squares from it.
lesson-archbishop-1-done = It checks like a Bishop, and covers both ways out like a Knight.
lesson-archbishop-2 = Slide, then leap. Attack the King and the Queen at once, and capture her in two turns.
lesson-archbishop-2-retry = Slide to the square that is a Knight's leap from both.
lesson-archbishop-2-done = An Archbishop can slide a long way into a Knight's attack.
lesson-archbishop-3 = An Archbishop can't move along a rank or a file. Pin it to its King, and capture it in two turns.
lesson-archbishop-3-retry = Put your Rook on the file that runs through the Archbishop to the King.
lesson-archbishop-3-done = A Rook can attack an Archbishop without being attacked back.

lesson-knighted-pawn-1 = A Knighted Pawn can also leap one rank forward and two files across. Promote it with checkmate.
lesson-knighted-pawn-1-retry = Leap onto the Queen, and the Knighted Pawn promotes there.
lesson-knighted-pawn-1-done = It leapt, captured and became a Queen in one move.
lesson-knighted-pawn-2 = A Knighted Pawn attacks only the rank ahead of it. Give check from behind it, and capture it in two turns.
lesson-knighted-pawn-2-retry = Put your Rook between the King and the Knighted Pawn.
lesson-knighted-pawn-2-done = From the side or from behind, it is as helpless as any Pawn.

lesson-giraffe-1 = A Giraffe leaps four squares one way and one the other, over anything. Capture the Queen.
lesson-giraffe-1-retry = Leap four squares up and one to the right.
lesson-giraffe-1-done = The Giraffe leapt right over Black's Pawns.
lesson-giraffe-2 = A Giraffe's check can't be blocked. Checkmate in one turn.
lesson-giraffe-2-retry = Find the square that is four ranks below the King and one file across.
lesson-giraffe-2-done = Checkmate from half a board away.
lesson-giraffe-3 = A Giraffe has few moves, and none nearby. Trap Black's, and capture it in two turns.
lesson-giraffe-3-retry = Your Bishop covers its only two leaps, b4 and e7, so attack it with your King.
lesson-giraffe-3-done = A Giraffe can't touch a piece that stands beside it.

## Neutral pieces.

lesson-bear-1 = The Bear harms nobody, and either side may capture it. Use it to give your Ninja a follow-up onto the Queen.
lesson-bear-1-retry = Capture the Bear before it wanders off, then slide sideways onto the Queen.
lesson-bear-1-done = The Bear counts as a capture for a Ninja, and as a lunch for a Cannibal.
lesson-bear-2 = The Bear wanders after every turn, but never so as to uncover a check. Your King is safe, so checkmate.
lesson-bear-2-retry = The Bear will keep blocking Black's Rook, so send yours to the last rank.
lesson-bear-2-done = The Bear wandered, but it stayed between Black's Rook and your King.
lesson-bear-3 = Black's King hides behind the Bear, which will never uncover your check. Checkmate in one turn.
lesson-bear-3-retry = Capture the Bear with the Rook that is already on its rank.
lesson-bear-3-done = When the Bear is in your way, capture it.

lesson-trader-1 = Move onto a Trader to sell a piece for its cost and a credit. You have 4 points: buy a Queen in two turns.
lesson-trader-1-retry = Sell the Rook for 5 points, then buy the Queen in the Shop.
lesson-trader-1-done = A sale earns points and a Shop credit. A purchase spends both, and uses your turn.
lesson-trader-2 = You have 3 points and a Shop credit. Buy a piece that gives checkmate from your home ranks.
lesson-trader-2-retry = Buy a Bishop, and put it on the King's diagonal.
lesson-trader-2-done = A piece that you buy gives check as soon as it lands.
lesson-trader-3 = Black has a Shop credit, and can buy a piece to block a check. Checkmate where no block is possible.
lesson-trader-3-retry = Give check from right beside the King, on a square that your Bishop guards.
lesson-trader-3-done = While Black holds a Shop credit, count on one more defender.

## The Super's powers.

lesson-pawn-promoter-1 = Every 6 turns, this Super can turn a Pawn into a Queen, wherever it stands. Checkmate in one turn.
lesson-pawn-promoter-1-retry = Use Promote on the Pawn that stands on the King's diagonal.
lesson-pawn-promoter-1-done = The Pawn became a Queen without taking a step.
lesson-pawn-promoter-2 = Black's Super is about to turn the Pawn on b7 into a Queen, with checkmate. Save your King.
lesson-pawn-promoter-2-retry = You can't reach the Pawn, so capture the Super.
lesson-pawn-promoter-2-done = The power went with the Super, and Black's Pawns are only Pawns.

lesson-blaster-1 = A Blaster hits everything beside it as every second turn ends. Yours is ready: destroy three pieces.
lesson-blaster-1-retry = Step to the one square that touches all three, and it fires by itself.
lesson-blaster-1-done = The Blaster is unharmed, and fires again in two turns.
lesson-blaster-2 = The blast hits Kings too, yours included. Destroy Black's King in one turn.
lesson-blaster-2-retry = Step beside Black's King and away from your own.
lesson-blaster-2-done = A King caught in a blast loses at once.
lesson-blaster-3 = Black's Blaster is about to fire, and it hits friends too. Make it destroy Black's own Queen.
lesson-blaster-3-retry = Give check with the Knight, so that Black has no time to move the Queen or the Blaster.
lesson-blaster-3-done = Black's own Blaster destroyed the Queen.

lesson-transmuter-1 = Every 9 turns, this Super can turn a piece into a random other kind. Save both Rooks from the Giraffe.
lesson-transmuter-1-retry = Moving one Rook leaves the other, so use Transmute on the Giraffe.
lesson-transmuter-1-done = Whatever it became, it no longer leaps like a Giraffe.
lesson-transmuter-2 = Black can transmute any attacker but a Queen. Pin the Super to its King, and capture it in two turns.
lesson-transmuter-2-retry = Pin it with the Queen, since the power can't change her.
lesson-transmuter-2-done = Kings, Queens and Supers can't be transmuted.

lesson-wizard-swap-1 = A Wizard never moves, but every 5 turns it can swap places with a piece. Checkmate in one turn.
lesson-wizard-swap-1-retry = Swap with your Pawn, which promotes when it lands on the last rank.
lesson-wizard-swap-1-done = A Pawn promotes on the last rank, however it gets there.
lesson-wizard-swap-2 = A Wizard can swap with an enemy too. Drag Black's Rook into a pin, and capture it in two turns.
lesson-wizard-swap-2-retry = Swap with the Rook, which lands between your Bishop and Black's King.
lesson-wizard-swap-2-done = A swap can pull an enemy onto the worst square on the board.
lesson-wizard-swap-3 = A Wizard can't step away or give check, and this one is still charging. Capture it in two turns.
lesson-wizard-swap-3-retry = Walk your King right up to the Wizard, then capture it.
lesson-wizard-swap-3-done = Between swaps, a Wizard is helpless.

lesson-shield-totem-1 = Every 3 turns, this Super can shield a piece from one hit. Your Queen is pinned to your King: keep her.
lesson-shield-totem-1-retry = She can't leave the Rook's file, so use Shield on her.
lesson-shield-totem-1-done = A shield stops one hit, and the attacker stays where it was.
lesson-shield-totem-2 = Black has shielded the pinned Rook, and must wait 3 turns to do it again. Capture it in two turns.
lesson-shield-totem-2-retry = Hit the Rook twice with your Bishop: the first hit only breaks the shield.
lesson-shield-totem-2-done = Two hits in a row beat a Shield Totem.

lesson-gravity-well-1 = A Gravity Well pulls pieces within two squares one step in. Drag all three to your Chainer to freeze them.
lesson-gravity-well-1-retry = Open the well on the Chainer's own square.
lesson-gravity-well-1-done = One well brought them together, and the Chainer froze all three.
lesson-gravity-well-2 = A well pulls your own pieces too, even diagonally. Promote both Pawns at once, on c8 and d8.
lesson-gravity-well-2-retry = Open the well on the last rank, between the two Pawns.
lesson-gravity-well-2-done = Two Queens in one turn.
lesson-gravity-well-3 = Black's well can drag your Rook off its line to escape a check. Checkmate so that Black can't use it.
lesson-gravity-well-3-retry = Capture the Super as you give check, and the power goes with it.
lesson-gravity-well-3-done = No Super, no power.

lesson-curse-dealer-1 = A cursed piece reaches only one square on its next turn. Black's Queen attacks both Knights: keep them.
lesson-curse-dealer-1-retry = Moving one Knight leaves the other, so use Curse on the Queen.
lesson-curse-dealer-1-done = The curse lasts one turn, and your Super is ready again in 4.
lesson-curse-dealer-2 = Black can lift a distant check with a curse, but a Knight can't be cursed. Checkmate in one turn.
lesson-curse-dealer-2-retry = A cursed Bishop checks only one square away, so give check with the Knight.
lesson-curse-dealer-2-done = Against a Curse Dealer, trust your Knights.
