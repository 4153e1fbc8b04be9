### The Almanac's advice: use-KEY is how to use a piece, and beat-KEY how to beat it.

use-king = Lass drei Figuren vor ihm stehen, bis die gegnerischen Damen vom Brett sind.
beat-king = Gib ihm mit zwei Figuren Schach oder löse neben ihm eine Explosion aus.
use-pawn = Stelle Bauern in die vordere Reihe, wo sie einander und den König schützen.
beat-pawn = Blockiere ihn von vorn und greife ihn von der Seite an.
use-knight = Bring ihn ins Zentrum und greife zwei Figuren zugleich an.
beat-knight = Vertreibe ihn mit Bauern oder stell dich direkt neben ihn.
use-bishop = Stelle für jede Feldfarbe einen auf und öffne ihre Diagonalen.
beat-bishop = Halte deine Figuren auf der anderen Feldfarbe.
use-rook = Gib ihm eine offene Linie.
beat-rook = Greife ihn mit einer billigeren Figur diagonal an.
use-queen = Schnapp dir ungedeckte Figuren aus der Ferne und halte die Dame von billigen fern.
beat-queen = Halte jede Figur gedeckt. Jeder Abtausch gegen sie lohnt sich.

use-bomber = Stelle ihn auf einen Flügel und führe ihn mitten unter die Gegner.
beat-bomber = Schlage ihn mit etwas Billigem, solange seine eigenen Leute noch neben ihm stehen.
use-giant = Schick ihn gegen eine Bauernreihe, wo ein Schritt gleich zwei schlägt.
beat-giant = Er ist auf vier Feldern angreifbar. Greife ihn aus der Ferne an.
use-cannibal = Friss gedeckte Figuren: Er bleibt stehen, also kann niemand zurückschlagen.
beat-cannibal = Halte ein Feld Abstand und greife ihn vor seiner dritten Mahlzeit an.
use-jester = Schick ihn mitten ins gegnerische Lager. Wer ihn zuerst schlägt, stirbt.
beat-jester = Opfere einen Bauern für sein Extraleben oder erledige ihn mit einer Explosion.
use-kamikaze = Führe ihn zum gegnerischen König, wo ihn niemand zu schlagen wagt.
beat-kamikaze = Schlage ihn früh mit einer billigen Figur, weit weg von deinen anderen.

use-medic = Stelle ihn neben deine besten Figuren und schick sie mit Schild los.
beat-medic = Greife den Sanitäter selbst an, denn er hat nie einen Schild.
use-ninja = Schlage eine gedeckte Figur und husche dann davon oder schlage eine zweite.
beat-ninja = Greife ihn diagonal an oder während er verschnauft.
use-parasite = Zieh neben die beste gegnerische Figur und infiziere sie.
beat-parasite = Schlage ihn aus der Ferne oder vernichte die infizierte Figur, dann hast du beide.
use-peacekeeper = Stelle ihn neben die Verteidiger und schlage dann, was sie deckten.
beat-peacekeeper = Schlage ihn aus mindestens zwei Feldern Entfernung.

use-witch = Rufe eine Ratte, wann immer du den Zug übrig hast, und zwar auf eine Linie mit Beute.
beat-witch = Verlasse die Linien der Ratten und greife an, bevor es zu viele werden.
use-rat = Setze sie auf eine Figur an, die nicht ausweichen kann.
beat-rat = Schlage sie von der Seite, denn sie beißt nur nach vorn.
use-assassin = Schlage direkt vor einer dicht besetzten Reihe.
beat-assassin = Lass die drei Felder hinter jeder Figur leer, die er angreift.
use-prankster = Halte ihn auf offenen Linien und schlag zu, wenn eine Dame oder ein Turm gezogen hat.
beat-prankster = Ziehe einen Bauern oder den König, dann ist er langsam.
use-taser = Betäube eine Figur und schlage sie mit einer anderen. Er ist auch ein billiger Blocker.
beat-taser = Er schlägt nie. Nähere dich von jeder Seite, nur nicht von vorn.
use-hunter = Nimm eine Figur ins Visier, und er folgt ihr, ohne dass es dich einen Zug kostet.
beat-hunter = Locke ihn mit seiner Beute auf ein Feld, das du angreifst.

use-shapeshifter = Schlage früh einen ungedeckten Bauern, vielleicht wird der Formwandler ja zur Dame.
beat-shapeshifter = Tausche ihn ab, bevor er zum ersten Mal schlägt.
use-guard = Stelle deine besten Figuren auf seine Mauern, wo niemand sie schlagen kann.
beat-guard = Greife den Wächter selbst an. Mit ihm fallen seine Mauern.
use-imitater = Lass ihn als Leibwache beim König und bring ihn erst spät ins Spiel.
beat-imitater = Er ist langsam. Greife am anderen Flügel an.
use-chainer = Stelle ihn in eine leere Ecke. Friere Gegner ein und schlage sie mit anderen Figuren.
beat-chainer = Greife ihn mit Springern und Läufern aus mindestens zwei Feldern Entfernung an.

use-mutant = Schlage früh einen Springer oder Läufer und behalte dessen Züge.
beat-mutant = Überlass ihm höchstens Bauern und tausche ihn ab, solange er langsam ist.
use-checker = Rücke in Reihen vor und halte nach Doppelsprüngen Ausschau.
beat-checker = Halte das Feld hinter jeder Figur besetzt oder bleib am Rand.
use-smasher = Richte ihn auf zwei Gegner aus, die hintereinander stehen.
beat-smasher = Bleib vier Felder entfernt oder greife ihn diagonal an.
use-scientist = Stelle ihn hinter Bauern und mach alle vier Züge einen zum Mutanten.
beat-scientist = Tausche seine Bauern ab und öffne rasch die Stellung.
use-slime = Biete ihn einer teuren Figur an und schlage sie, solange sie betäubt ist.
beat-slime = Schlage ihn mit einem Bauern oder mit dem König.

use-archbishop = Bring ihn zum gegnerischen König. Er gabelt wie ein Springer und fesselt wie ein Läufer.
beat-archbishop = Greife ihn über eine Reihe oder Linie an.
use-knighted-pawn = Spring an den gegnerischen Bauern vorbei und lauf zur letzten Reihe.
beat-knighted-pawn = Er kann nicht zurück. Greife ihn von der Seite oder von hinten an.
use-giraffe = Greife früh die gegnerischen Startreihen an, über die Bauern hinweg.
beat-giraffe = Geh dicht heran. Figuren, die weniger als vier Felder entfernt sind, erreicht sie nicht.

use-bear = Versteck dich einen Zug lang hinter ihm, aber rechne damit, dass er weiterzieht.
beat-bear = Schlage ihn, wenn er eine Linie versperrt, die du brauchst.
use-trader = Verkaufe eine Figur, die gleich verloren ginge, und kaufe eine bessere.
beat-trader = Versperre die Wege zu ihm.

use-pawn-promoter = Stelle Bauern auf und befördere einen auf einer offenen Linie.
beat-pawn-promoter = Greife den Superhelden vor seinem sechsten Zug an.
use-blaster = Führe ihn sofort weg von deiner Armee und hinein in die gegnerische.
beat-blaster = Halte ein Feld Abstand und schlage ihn aus der Ferne.
use-transmuter = Verwandle einen deiner Bauern oder einen gegnerischen Turm.
beat-transmuter = Er lädt nur langsam auf. Greife den Superhelden früh an.
use-wizard-swap = Tausche ihn mit der besten gegnerischen Figur, solange deine Armee ihn umringt.
beat-wizard-swap = Er kann nicht ziehen. Greife ihn gleich nach einem Tausch an.
use-shield-totem = Gib einer Dame einen Schild und schick sie gegen gedeckte Figuren los.
beat-shield-totem = Zerbrich Schilde mit billigen Figuren, denn der Angreifer bleibt stehen.
use-gravity-well = Sauge den gegnerischen König aus seiner Deckung.
beat-gravity-well = Halte deine Figuren dicht beisammen, ohne Lücke, in die sie rutschen könnten.
use-curse-dealer = Verfluche Damen oder Türme, die du angreifst, damit sie nicht weit fliehen können.
beat-curse-dealer = Stelle Springer auf, denn sie lassen sich nicht verfluchen.
