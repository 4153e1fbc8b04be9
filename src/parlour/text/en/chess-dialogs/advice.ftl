### The Almanac's advice: use-KEY is how to use a piece, and beat-KEY how to beat it.

use-king = Keep three pieces in front of it until the enemy's Queens are gone.
beat-king = Check it with two pieces, or set off a blast beside it.
use-pawn = Put Pawns on the front rank, where they guard each other and the King.
beat-pawn = Block it from in front, and attack it from the side.
use-knight = Bring it to the middle and attack two pieces at once.
beat-knight = Chase it with Pawns, or stand right beside it.
use-bishop = Draft one for each colour of square, and open their diagonals.
beat-bishop = Keep your pieces on the other colour.
use-rook = Give it an open file.
beat-rook = Attack it along a diagonal, with something cheaper.
use-queen = Pick off loose pieces from afar, and keep her away from cheap ones.
beat-queen = Keep every piece guarded. Any trade with her is a gain.

use-bomber = Start it on a wing, and walk it into a crowd of enemies.
beat-bomber = Capture it with something cheap while its own side is still beside it.
use-giant = Push it at a row of Pawns, where one step takes two.
beat-giant = It is a target on four squares. Attack it from afar.
use-cannibal = Eat guarded pieces: it stays put, so their guards can't recapture.
beat-cannibal = Keep a square away, and attack it before its third lunch.
use-jester = March it into the enemy. Whatever takes it first dies.
beat-jester = Spend a Pawn on its spare life, or kill it with a blast.
use-kamikaze = Walk it up to the enemy King, where nobody dares to take it.
beat-kamikaze = Capture it early with one cheap piece, far from your others.

use-medic = Start it beside your best pieces, and send them out shielded.
beat-medic = Attack the Medic itself, which never has a shield.
use-ninja = Take a guarded piece, then dash away or take a second.
beat-ninja = Attack it diagonally, or while it cools down.
use-parasite = Step beside an enemy's best piece, and infect it.
beat-parasite = Take it from afar, or kill the infected piece to get both.
use-peacekeeper = Put it beside the enemy's guards, then take what they guarded.
beat-peacekeeper = Capture it from two squares away or more.

use-witch = Spawn a Rat whenever you can spare the turn, on a file with a target.
beat-witch = Step off the Rats' files, and attack before they pile up.
use-rat = Aim it at a piece that can't step aside.
beat-rat = Capture it from the side, since it only bites straight ahead.
use-assassin = Capture just in front of a crowded rank.
beat-assassin = Leave empty the three squares behind whatever it attacks.
use-prankster = Keep it on open lines, and strike after a Queen or a Rook moves.
beat-prankster = Move a Pawn or the King, and it is slow.
use-taser = Stun a piece, then take it with another. It is also a cheap blocker.
beat-taser = It never captures. Come at it from any side but the front.
use-hunter = Lock on to a piece, and it follows without costing you a turn.
beat-hunter = Draw it after its target, onto a square that you attack.

use-shapeshifter = Take a loose Pawn early, since it may become a Queen.
beat-shapeshifter = Trade it off before its first capture.
use-guard = Stand your best pieces on its walls, where nothing can capture them.
beat-guard = Attack the Guard itself. Its walls fall with it.
use-imitater = Keep it beside the King as a bodyguard, and bring it out late.
beat-imitater = It is slow. Attack on the other wing.
use-chainer = Start it in an empty corner. Freeze enemies, then take them with others.
beat-chainer = Attack it from two squares away or more, with Knights and Bishops.

use-mutant = Capture a Knight or a Bishop early, and keep its moves.
beat-mutant = Give it nothing but Pawns, and trade it off while it is slow.
use-checker = Advance in rows, and look for two jumps in one turn.
beat-checker = Keep the square behind each piece filled, or stay on the edge.
use-smasher = Line it up with two enemies, one behind the other.
beat-smasher = Stay four squares away, or attack it diagonally.
use-scientist = Start it behind Pawns, and turn one into a Mutant every four turns.
beat-scientist = Trade off its Pawns, and open the game quickly.
use-slime = Offer it to a dear piece, then take that piece while it is stunned.
beat-slime = Capture it with a Pawn, or with the King.

use-archbishop = Bring it near the enemy King. It forks like a Knight and pins like a Bishop.
beat-archbishop = Attack it along a rank or a file.
use-knighted-pawn = Leap past enemy Pawns and run for the last rank.
beat-knighted-pawn = It can't go back. Attack it from beside or behind.
use-giraffe = Attack the enemy's home ranks early, over their Pawns.
beat-giraffe = Step close. It can't reach anything nearer than four squares.

use-bear = Shelter behind it for a turn, but expect it to move.
beat-bear = Capture it when it blocks a line that you need.
use-trader = Sell a piece that is about to be lost, and buy a better one.
beat-trader = Block the lines that lead to it.

use-pawn-promoter = Draft Pawns, and promote one on an open line.
beat-pawn-promoter = Attack the Super before its sixth turn.
use-blaster = Walk it away from your own army at once, and into the enemy's.
beat-blaster = Keep a square away, and capture it from afar.
use-transmuter = Change one of your Pawns, or an enemy Rook.
beat-transmuter = It is slow to charge. Attack the Super early.
use-wizard-swap = Swap it with an enemy's best piece, while your army surrounds it.
beat-wizard-swap = It can't move. Attack it just after a swap.
use-shield-totem = Shield a Queen, and send her after guarded pieces.
beat-shield-totem = Break shields with cheap pieces, since the attacker stays put.
use-gravity-well = Pull the enemy King out from its shelter.
beat-gravity-well = Keep your pieces close together, with no gap to be pulled into.
use-curse-dealer = Curse a Queen or a Rook that you attack, so that it can't run far.
beat-curse-dealer = Draft Knights, which can't be cursed.
