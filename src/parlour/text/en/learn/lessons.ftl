### Each step of a lesson has three messages. A draft counts as step 1.
###
### lesson-KEY-N         One line: the rule, and exactly what to do.
### lesson-KEY-N-retry   Shown after any wrong try, so it can't assume which.
### lesson-KEY-N-done    Shown after any solution, so it must be true of them all.

## The first lesson: one little game, in which each step starts where the last left off.

lesson-first-1 = First, draft your army. Put a Bomber, a Rook and a Queen on your two nearest rows, then choose Done.
lesson-first-1-retry = You need one Bomber, one Rook and one Queen, all on your two nearest rows.
lesson-first-1-done = That is your army. In a full game you have 43 points to spend on any pieces you like.
lesson-first-2 = Some turns later, your Bomber has crept up the board. Move it one square up, to the ringed square.
lesson-first-2-retry = Choose the Bomber on c5, then the square just above it, c6.
lesson-first-2-done = Your Bomber now stands beside three of Black's best pieces.
lesson-first-3 = A captured Bomber explodes. Slide your Rook straight up onto Black's Bomber, and watch.
lesson-first-3-retry = Move the Rook from d1 to d5, where Black's Bomber stands.
lesson-first-3-done = Black's Bomber set off yours, and yours destroyed a Queen, a Rook and a Knight.
lesson-first-4 = To win, attack the King so that it can't escape. Slide your Queen straight up to the far row.
lesson-first-4-retry = Move the Queen from e2 to e8, where she attacks the King along its row.
lesson-first-4-done = Checkmate! The King is attacked, and its own Pawns block the way out.

## The Chaos pack.

lesson-bomber-1 = A destroyed Bomber blasts every square around it, and blasts chain. Blow up Black's King in one turn.
lesson-bomber-1-retry = Capture Black's Bomber with your Pawn, and each blast sets off the next.
lesson-bomber-1-done = Three blasts in a row, and a King caught in a blast loses at once.
lesson-bomber-2 = A Bomber steps up, down or sideways. Nobody dares capture one beside their own King. Checkmate with it.
lesson-bomber-2-retry = Step the Bomber right in front of the King, where it gives check.
lesson-bomber-2-done = Black can't capture the Bomber, since the blast would destroy the King.
lesson-bomber-3 = The blast destroys the captor too. Capture Black's Bomber, and keep your Queen.
lesson-bomber-3-retry = The captor dies in the blast, so send your cheapest piece.
lesson-bomber-3-done = One Pawn paid for the Bomber, and the blast took Black's own Rook as well.

lesson-giant-1 = A Giant steps one square, or stomps two if that captures two pieces or more. Capture all four at once.
lesson-giant-1-retry = A step reaches only the nearer two, so stomp two squares forward.
lesson-giant-1-done = The Giant captures everything that it lands on.
lesson-giant-2 = A Giant can be captured on any of its four squares. Capture Black's without losing a piece.
lesson-giant-2-retry = Black's Pawn guards d5, so aim at another of the Giant's squares.
lesson-giant-2-done = A Giant dies whole, and four squares are hard to guard.

lesson-cannibal-1 = A Cannibal can eat a neighbour without moving. Take the guarded Rook, and keep your Cannibal.
lesson-cannibal-1-retry = Black's Pawns guard the Rook's square, so use Eat and stay where you are.
lesson-cannibal-1-done = That is one lunch. After three, a Cannibal also jumps like a Knight.
lesson-cannibal-2 = A Cannibal eats its friends too, and an eaten Bomber explodes. Destroy Black's King in one turn.
lesson-cannibal-2-retry = Your Bomber stands beside the King, so have the Cannibal eat it.
lesson-cannibal-2-done = With a Cannibal, you choose when your Bomber goes off.
lesson-cannibal-3 = A Cannibal is short of reach. Attack it and the King at once with your Knight, and capture it in two turns.
lesson-cannibal-3-retry = Find the leap that gives check and also attacks the Cannibal.
lesson-cannibal-3-done = Until its third lunch, a Cannibal can't touch anything two squares away.

lesson-jester-1 = A Jester survives its first capture and strikes the captor down, as this Queen found. Now capture the Rook.
lesson-jester-1-retry = The Jester steps one square in any direction, and the Rook is beside it.
lesson-jester-1-done = Black lost a Queen and a Rook, but your Jester's spare life is now spent.
lesson-jester-2 = A capture can't remove a Jester that has its spare life. Walk up to the King and checkmate.
lesson-jester-2-retry = Step to the square from which the Jester attacks the King and every way out.
lesson-jester-2-done = Four pieces attack the Jester, and it would survive any one of them.
lesson-jester-3 = Black's Jester strikes down only its first captor. Destroy it in two turns, and keep your Rook.
lesson-jester-3-retry = Spend the Pawn on the spare life first, then capture with the Rook.
lesson-jester-3-done = The spare life cost you only a Pawn.

lesson-kamikaze-1 = A Kamikaze's blast hits only enemies. Eat yours with the Cannibal to destroy three pieces.
lesson-kamikaze-1-retry = Capturing doesn't set a Kamikaze off, but being eaten does.
lesson-kamikaze-1-done = Your King and Cannibal stood in the blast, and neither was touched.
lesson-kamikaze-2 = A Kamikaze steps in any direction, and nobody dares capture one beside their King. Checkmate with it.
lesson-kamikaze-2-retry = Capture the Pawn on g7, and the Kamikaze stands beside the King.
lesson-kamikaze-2-done = Capturing the Kamikaze would blow up Black's own King.
lesson-kamikaze-3 = Your Queen is in the Kamikaze's blast. Move her away with check, then capture it: two turns.
lesson-kamikaze-3-retry = First give check with the Queen from a safe square, then capture with the Pawn.
lesson-kamikaze-3-done = Clear the squares around a Kamikaze, then send your cheapest piece.
