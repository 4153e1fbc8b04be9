### Every piece's name has these attributes:
###
### .gender                      m or f. A custom piece is „die Figur“, followed by its name.
### .nom .acc .dat .gen          With the definite article: der Bauer, den Bauern, dem Bauern, des Bauern.
### .von .zu                     With that preposition: vom Bauern, zur Dame.
### .ein .einen .einem           With the indefinite article: nominative, accusative, dative.
### .noun .oblique .genitive     Bare, to follow an adjective: nominative, accusative or dative, genitive.
### .plural                      Bare, nominative or accusative.
###
### A cause has .nom and .acc, and a power has .nom. An ability's .verb is an infinitive, and its
### .object is "mit" if that verb takes mit and the dative, or "direct" if it takes the accusative.

## Standard pieces.

kind-king = König
    .gender = m
    .nom = der König
    .acc = den König
    .dat = dem König
    .gen = des Königs
    .von = vom König
    .zu = zum König
    .ein = ein König
    .einen = einen König
    .einem = einem König
    .noun = König
    .oblique = König
    .genitive = Königs
    .plural = Könige
kind-king-rule = Zieht ein Feld in jede Richtung. Eine Rochade gibt es nicht. Du verlierst, wenn er mattgesetzt oder durch eine Explosion vernichtet wird.

kind-pawn = Bauer
    .gender = m
    .nom = der Bauer
    .acc = den Bauern
    .dat = dem Bauern
    .gen = des Bauern
    .von = vom Bauern
    .zu = zum Bauern
    .ein = ein Bauer
    .einen = einen Bauern
    .einem = einem Bauern
    .noun = Bauer
    .oblique = Bauern
    .genitive = Bauern
    .plural = Bauern
kind-pawn-rule = Zieht ein Feld vor, von seiner zweiten Reihe aus auch zwei, und schlägt schräg nach vorn. En passant gibt es nicht. Wird auf der letzten Reihe zur Dame.

kind-knight = Springer
    .gender = m
    .nom = der Springer
    .acc = den Springer
    .dat = dem Springer
    .gen = des Springers
    .von = vom Springer
    .zu = zum Springer
    .ein = ein Springer
    .einen = einen Springer
    .einem = einem Springer
    .noun = Springer
    .oblique = Springer
    .genitive = Springers
    .plural = Springer
kind-knight-rule = Springt zwei Felder in eine Richtung und eins zur Seite, über alles hinweg.

kind-bishop = Läufer
    .gender = m
    .nom = der Läufer
    .acc = den Läufer
    .dat = dem Läufer
    .gen = des Läufers
    .von = vom Läufer
    .zu = zum Läufer
    .ein = ein Läufer
    .einen = einen Läufer
    .einem = einem Läufer
    .noun = Läufer
    .oblique = Läufer
    .genitive = Läufers
    .plural = Läufer
kind-bishop-rule = Zieht beliebig weit diagonal.

kind-rook = Turm
    .gender = m
    .nom = der Turm
    .acc = den Turm
    .dat = dem Turm
    .gen = des Turms
    .von = vom Turm
    .zu = zum Turm
    .ein = ein Turm
    .einen = einen Turm
    .einem = einem Turm
    .noun = Turm
    .oblique = Turm
    .genitive = Turms
    .plural = Türme
kind-rook-rule = Zieht beliebig weit waagerecht oder senkrecht.

kind-queen = Dame
    .gender = f
    .nom = die Dame
    .acc = die Dame
    .dat = der Dame
    .gen = der Dame
    .von = von der Dame
    .zu = zur Dame
    .ein = eine Dame
    .einen = eine Dame
    .einem = einer Dame
    .noun = Dame
    .oblique = Dame
    .genitive = Dame
    .plural = Damen
kind-queen-rule = Zieht beliebig weit in jede Richtung.

## The Chaos pack.

kind-bomber = Bomber
    .gender = m
    .nom = der Bomber
    .acc = den Bomber
    .dat = dem Bomber
    .gen = des Bombers
    .von = vom Bomber
    .zu = zum Bomber
    .ein = ein Bomber
    .einen = einen Bomber
    .einem = einem Bomber
    .noun = Bomber
    .oblique = Bomber
    .genitive = Bombers
    .plural = Bomber
kind-bomber-rule = Zieht ein Feld waagerecht oder senkrecht. Wird er vernichtet, explodiert er und trifft alles auf den 3×3 Feldern um sich: den Angreifer, eigene Figuren, sogar Könige. Wird auf der letzten Reihe zum Kamikaze.
kind-bomber-zone = Explosion
kind-bomber-caution = Der Bomber auf { $square } steht neben deinem König: Wird er geschlagen, kostet dich die Explosion die Partie.
cause-blast = Explosion
    .nom = die Explosion
    .acc = die Explosion

kind-giant = Riese
    .gender = m
    .nom = der Riese
    .acc = den Riesen
    .dat = dem Riesen
    .gen = des Riesen
    .von = vom Riesen
    .zu = zum Riesen
    .ein = ein Riese
    .einen = einen Riesen
    .einem = einem Riesen
    .noun = Riese
    .oblique = Riesen
    .genitive = Riesen
    .plural = Riesen
kind-giant-rule = Belegt 2×2 Felder. Zieht ein Feld waagerecht oder senkrecht und schlägt jede Figur, auf die er tritt. Er darf auch zwei Felder weit stampfen, wenn er dabei mindestens zwei Figuren schlägt. Er kann auf jedem seiner Felder geschlagen werden.
kind-giant-zone = stampft

kind-cannibal = Kannibale
    .gender = m
    .nom = der Kannibale
    .acc = den Kannibalen
    .dat = dem Kannibalen
    .gen = des Kannibalen
    .von = vom Kannibalen
    .zu = zum Kannibalen
    .ein = ein Kannibale
    .einen = einen Kannibalen
    .einem = einem Kannibalen
    .noun = Kannibale
    .oblique = Kannibalen
    .genitive = Kannibalen
    .plural = Kannibalen
kind-cannibal-rule = Zieht ein Feld in jede Richtung oder frisst eine benachbarte Figur, ohne zu ziehen: Freund oder Feind, aber nie einen König. Nach drei Mahlzeiten zieht er auch wie ein Springer.
kind-cannibal-zone = frisst
counter-lunches = Mahlzeiten: { $count }
counter-lunches-label = Mahlzeiten
ability-eat = Fressen
    .verb = fressen
    .object = direct
story-fed = { story-subject } hatte drei Mahlzeiten und kann jetzt wie ein Springer ziehen.
cause-bite = Biss
    .nom = der Biss
    .acc = den Biss

kind-jester = Hofnarr
    .gender = m
    .nom = der Hofnarr
    .acc = den Hofnarren
    .dat = dem Hofnarren
    .gen = des Hofnarren
    .von = vom Hofnarren
    .zu = zum Hofnarren
    .ein = ein Hofnarr
    .einen = einen Hofnarren
    .einem = einem Hofnarren
    .noun = Hofnarr
    .oblique = Hofnarren
    .genitive = Hofnarren
    .plural = Hofnarren
kind-jester-rule = Zieht ein Feld in jede Richtung. Hat ein Extraleben: Wird er zum ersten Mal geschlagen, überlebt er und streckt den Angreifer nieder. Auch eine Explosion kostet das Extraleben, bleibt aber ohne Rache.

kind-kamikaze = Kamikaze
    .gender = m
    .nom = der Kamikaze
    .acc = den Kamikaze
    .dat = dem Kamikaze
    .gen = des Kamikaze
    .von = vom Kamikaze
    .zu = zum Kamikaze
    .ein = ein Kamikaze
    .einen = einen Kamikaze
    .einem = einem Kamikaze
    .noun = Kamikaze
    .oblique = Kamikaze
    .genitive = Kamikaze
    .plural = Kamikazes
kind-kamikaze-rule = Zieht ein Feld in jede Richtung. Wird er vernichtet, explodiert er und trifft auf den 3×3 Feldern um sich nur Gegner: auch den Angreifer und dessen König. Schlägt er selbst, explodiert er nicht.
kind-kamikaze-zone = Explosion

## The Peaceful pack.

kind-medic = Sanitäter
    .gender = m
    .nom = der Sanitäter
    .acc = den Sanitäter
    .dat = dem Sanitäter
    .gen = des Sanitäters
    .von = vom Sanitäter
    .zu = zum Sanitäter
    .ein = ein Sanitäter
    .einen = einen Sanitäter
    .einem = einem Sanitäter
    .noun = Sanitäter
    .oblique = Sanitäter
    .genitive = Sanitäters
    .plural = Sanitäter
kind-medic-rule = Zieht ein Feld waagerecht oder senkrecht. Kommt seine Seite an den Zug, gibt er jeder eigenen Figur direkt vor, hinter und neben sich einen Schild, der einen Treffer abfängt. Sanitäter und Wächter bekommen keinen.
kind-medic-zone = schützt
story-shielded = { story-subject } erhält einen Schild { story-other.von }.

kind-ninja = Ninja
    .gender = m
    .nom = der Ninja
    .acc = den Ninja
    .dat = dem Ninja
    .gen = des Ninjas
    .von = vom Ninja
    .zu = zum Ninja
    .ein = ein Ninja
    .einen = einen Ninja
    .einem = einem Ninja
    .noun = Ninja
    .oblique = Ninja
    .genitive = Ninjas
    .plural = Ninjas
kind-ninja-rule = Zieht ein Feld waagerecht oder senkrecht. Nach dem Schlagen darf er sofort bis zu zwei Felder waagerecht oder senkrecht weiterziehen und erneut schlagen. Tut er das, hat er in den nächsten zwei Zügen keinen Folgezug.
kind-ninja-zone = Folgezug

kind-parasite = Parasit
    .gender = m
    .nom = der Parasit
    .acc = den Parasiten
    .dat = dem Parasiten
    .gen = des Parasiten
    .von = vom Parasiten
    .zu = zum Parasiten
    .ein = ein Parasit
    .einen = einen Parasiten
    .einem = einem Parasiten
    .noun = Parasit
    .oblique = Parasiten
    .genitive = Parasiten
    .plural = Parasiten
kind-parasite-rule = Zieht ein Feld waagerecht oder senkrecht oder infiziert einen benachbarten Gegner, der dann für immer die Seite wechselt. Könige und Superhelden sind immun. Wird eine infizierte Figur vernichtet, stirbt auch ihr Parasit.
kind-parasite-zone = infiziert
ability-infect = Infizieren
    .verb = infizieren
    .object = direct
ability-infect-story = { story-subject } infiziert { story-other }.
story-converted = { story-subject } dient jetzt { story-other.dat }.

kind-peacekeeper = Schlichter
    .gender = m
    .nom = der Schlichter
    .acc = den Schlichter
    .dat = dem Schlichter
    .gen = des Schlichters
    .von = vom Schlichter
    .zu = zum Schlichter
    .ein = ein Schlichter
    .einen = einen Schlichter
    .einem = einem Schlichter
    .noun = Schlichter
    .oblique = Schlichter
    .genitive = Schlichters
    .plural = Schlichter
kind-peacekeeper-rule = Zieht ein Feld waagerecht oder senkrecht und schlägt nie. Benachbarte Gegner sind besänftigt: Sie können nicht schlagen, fressen, schießen, infizieren, betäuben oder Schach geben.
kind-peacekeeper-zone = besänftigt

## The Trickery pack.

kind-witch = Hexe
    .gender = f
    .nom = die Hexe
    .acc = die Hexe
    .dat = der Hexe
    .gen = der Hexe
    .von = von der Hexe
    .zu = zur Hexe
    .ein = eine Hexe
    .einen = eine Hexe
    .einem = einer Hexe
    .noun = Hexe
    .oblique = Hexe
    .genitive = Hexe
    .plural = Hexen
kind-witch-rule = Zieht ein Feld waagerecht oder senkrecht. Alle drei Züge kann sie eine Ratte auf ein freies Nachbarfeld rufen. Nur eine Hexe pro Seite.
kind-witch-zone = ruft Ratten
ability-spawn-rat = Ratte rufen
kind-witch-too-far = { CAP($user_nom) } erreicht nur Nachbarfelder.
kind-witch-square-taken = { CAP($user_nom) } braucht ein freies Feld, aber auf { $square } steht { $other_nom }.
story-spawned = { story-mover } erscheint auf { $square }.

kind-assassin = Assassine
    .gender = m
    .nom = der Assassine
    .acc = den Assassinen
    .dat = dem Assassinen
    .gen = des Assassinen
    .von = vom Assassinen
    .zu = zum Assassinen
    .ein = ein Assassine
    .einen = einen Assassinen
    .einem = einem Assassinen
    .noun = Assassine
    .oblique = Assassinen
    .genitive = Assassinen
    .plural = Assassinen
kind-assassin-rule = Zieht ein Feld in jede Richtung. Wenn er schlägt, trifft sein Fächerhieb auch die Gegner auf den drei Feldern vor seinem Zielfeld, aber nie einen König.
cause-cone = Fächerhieb
    .nom = der Fächerhieb
    .acc = den Fächerhieb

kind-prankster = Scherzbold
    .gender = m
    .nom = der Scherzbold
    .acc = den Scherzbold
    .dat = dem Scherzbold
    .gen = des Scherzbolds
    .von = vom Scherzbold
    .zu = zum Scherzbold
    .ein = ein Scherzbold
    .einen = einen Scherzbold
    .einem = einem Scherzbold
    .noun = Scherzbold
    .oblique = Scherzbold
    .genitive = Scherzbolds
    .plural = Scherzbolde
kind-prankster-rule = Zieht und schlägt wie die Figur, die der Gegner zuletzt gezogen hat, und vor dessen erstem Zug wie ein König. Fähigkeiten, Schüsse und Umwandlungen kopiert er nicht.

kind-taser = Taser
    .gender = m
    .nom = der Taser
    .acc = den Taser
    .dat = dem Taser
    .gen = des Tasers
    .von = vom Taser
    .zu = zum Taser
    .ein = ein Taser
    .einen = einen Taser
    .einem = einem Taser
    .noun = Taser
    .oblique = Taser
    .genitive = Tasers
    .plural = Taser
kind-taser-rule = Zieht ein Feld waagerecht oder senkrecht und schlägt nie. Kann den Gegner direkt vor sich für dessen nächste zwei Züge betäuben, sogar einen König.
kind-taser-zone = betäubt
ability-stun = Betäuben
    .verb = betäuben
    .object = direct
ability-stun-story = { story-subject } setzt { story-other } unter Strom.
kind-taser-not-ahead = { CAP($user_nom) } kann nur die Figur direkt vor sich betäuben.
kind-taser-already-stunned = { CAP($target_nom) } ist schon betäubt.
story-stunned = { story-subject } ist für zwei Züge betäubt.

kind-hunter = Jäger
    .gender = m
    .nom = der Jäger
    .acc = den Jäger
    .dat = dem Jäger
    .gen = des Jägers
    .von = vom Jäger
    .zu = zum Jäger
    .ein = ein Jäger
    .einen = einen Jäger
    .einem = einem Jäger
    .noun = Jäger
    .oblique = Jäger
    .genitive = Jägers
    .plural = Jäger
kind-hunter-rule = Zieht ein Feld in jede Richtung. Nimmt einen benachbarten Gegner ins Visier, nur nicht den König, und folgt ihm mit einem Gratisschritt, wenn er wegzieht.
kind-hunter-zone = visiert an
story-chased = { story-mover } folgt der Fährte von { $origin } nach { $square }.
story-locked-on = { story-subject } nimmt { story-other } ins Visier.
story-lost-target = { story-subject } verliert die Fährte.

kind-rat = Ratte
    .gender = f
    .nom = die Ratte
    .acc = die Ratte
    .dat = der Ratte
    .gen = der Ratte
    .von = von der Ratte
    .zu = zur Ratte
    .ein = eine Ratte
    .einen = eine Ratte
    .einem = einer Ratte
    .noun = Ratte
    .oblique = Ratte
    .genitive = Ratte
    .plural = Ratten
kind-rat-rule = Wird von einer Hexe gerufen und zieht nur von selbst. Nach jedem Zug ihrer Seite läuft sie ein Feld vor und schlägt, wenn dort ein Gegner steht. Einem König direkt vor sich gibt sie Schach.
kind-rat-zone = läuft
story-marched = { story-mover } läuft von { $origin } nach { $square }.

## The Sneaky pack.

kind-shapeshifter = Formwandler
    .gender = m
    .nom = der Formwandler
    .acc = den Formwandler
    .dat = dem Formwandler
    .gen = des Formwandlers
    .von = vom Formwandler
    .zu = zum Formwandler
    .ein = ein Formwandler
    .einen = einen Formwandler
    .einem = einem Formwandler
    .noun = Formwandler
    .oblique = Formwandler
    .genitive = Formwandlers
    .plural = Formwandler
kind-shapeshifter-rule = Zieht anfangs wie ein König. Nach jedem Schlagen nimmt er die Gestalt einer zufälligen Figur an, samt ihren Zügen und Fähigkeiten. König oder Riese wird er nie.
story-disguised = { story-subject } nimmt die Gestalt { story-form } an.
story-form =
    { $form_gender ->
        [f] einer { $form_genitive }
       *[m] eines { $form_genitive }
    }

kind-guard = Wächter
    .gender = m
    .nom = der Wächter
    .acc = den Wächter
    .dat = dem Wächter
    .gen = des Wächters
    .von = vom Wächter
    .zu = zum Wächter
    .ein = ein Wächter
    .einen = einen Wächter
    .einem = einem Wächter
    .noun = Wächter
    .oblique = Wächter
    .genitive = Wächters
    .plural = Wächter
kind-guard-rule = Zieht ein Feld waagerecht oder senkrecht. Die Felder links und rechts von ihm sind Mauern: Keine andere Figur kann sie betreten, durchqueren oder dort schlagen. Könige und Wächter schützt eine Mauer nie.
kind-guard-zone = Mauern

kind-imitater = Imitator
    .gender = m
    .nom = der Imitator
    .acc = den Imitator
    .dat = dem Imitator
    .gen = des Imitators
    .von = vom Imitator
    .zu = zum Imitator
    .ein = ein Imitator
    .einen = einen Imitator
    .einem = einem Imitator
    .noun = Imitator
    .oblique = Imitator
    .genitive = Imitators
    .plural = Imitatoren
kind-imitater-rule = Zieht wie ein König, ist aber keiner: Er steht nie im Schach und kann geschlagen werden. Er startet nur auf der Grundreihe.

kind-chainer = Kettengeist
    .gender = m
    .nom = der Kettengeist
    .acc = den Kettengeist
    .dat = dem Kettengeist
    .gen = des Kettengeists
    .von = vom Kettengeist
    .zu = zum Kettengeist
    .ein = ein Kettengeist
    .einen = einen Kettengeist
    .einem = einem Kettengeist
    .noun = Kettengeist
    .oblique = Kettengeist
    .genitive = Kettengeists
    .plural = Kettengeister
kind-chainer-rule = Zieht ein Feld in jede Richtung. Jede benachbarte Figur, ob Freund oder Feind, ist eingefroren: Sie kann nichts tun und gibt kein Schach.
kind-chainer-zone = friert ein
kind-chainer-caution = Solange { $kind_nom } auf { $square } steht, sind Figuren deiner Seite eingefroren: { $friends_and }.

## The Mutant pack.

kind-mutant = Mutant
    .gender = m
    .nom = der Mutant
    .acc = den Mutanten
    .dat = dem Mutanten
    .gen = des Mutanten
    .von = vom Mutanten
    .zu = zum Mutanten
    .ein = ein Mutant
    .einen = einen Mutanten
    .einem = einem Mutanten
    .noun = Mutant
    .oblique = Mutanten
    .genitive = Mutanten
    .plural = Mutanten
kind-mutant-rule = Zieht ein Feld in jede Richtung. Bei jedem Schlagen lernt er die Züge seines Opfers dazu.
story-absorbed = { story-subject } lernt die Züge { story-other.gen }.

kind-checker = Damestein
    .gender = m
    .nom = der Damestein
    .acc = den Damestein
    .dat = dem Damestein
    .gen = des Damesteins
    .von = vom Damestein
    .zu = zum Damestein
    .ein = ein Damestein
    .einen = einen Damestein
    .einem = einem Damestein
    .noun = Damestein
    .oblique = Damestein
    .genitive = Damesteins
    .plural = Damesteine
kind-checker-rule = Zieht ein Feld schräg nach vorn. Schlägt, indem er über eine Figur schräg vor sich auf das freie Feld dahinter springt, und darf weiterspringen. Auf der letzten Reihe wird er gekrönt und zieht dann auch rückwärts.
story-crowned = { story-subject } wird gekrönt.

kind-smasher = Rammbock
    .gender = m
    .nom = der Rammbock
    .acc = den Rammbock
    .dat = dem Rammbock
    .gen = des Rammbocks
    .von = vom Rammbock
    .zu = zum Rammbock
    .ein = ein Rammbock
    .einen = einen Rammbock
    .einem = einem Rammbock
    .noun = Rammbock
    .oblique = Rammbock
    .genitive = Rammbocks
    .plural = Rammböcke
kind-smasher-rule = Zieht bis zu drei Felder waagerecht oder senkrecht. Wenn er schlägt, trifft er auch einen Gegner direkt hinter seinem Opfer, aber nie einen König.
cause-follow-through = Durchstoß
    .nom = der Durchstoß
    .acc = den Durchstoß

kind-scientist = Forscher
    .gender = m
    .nom = der Forscher
    .acc = den Forscher
    .dat = dem Forscher
    .gen = des Forschers
    .von = vom Forscher
    .zu = zum Forscher
    .ein = ein Forscher
    .einen = einen Forscher
    .einem = einem Forscher
    .noun = Forscher
    .oblique = Forscher
    .genitive = Forschers
    .plural = Forscher
kind-scientist-rule = Zieht ein Feld in jede Richtung. Alle vier Züge kann er einen benachbarten eigenen Bauern zum Mutanten machen.
kind-scientist-zone = mutiert
ability-mutate = Mutieren
    .verb = mutieren lassen
    .object = direct
ability-mutate-story = { story-subject } experimentiert mit { story-other.dat }.

kind-slime = Schleim
    .gender = m
    .nom = der Schleim
    .acc = den Schleim
    .dat = dem Schleim
    .gen = des Schleims
    .von = vom Schleim
    .zu = zum Schleim
    .ein = ein Schleim
    .einen = einen Schleim
    .einem = einem Schleim
    .noun = Schleim
    .oblique = Schleim
    .genitive = Schleims
    .plural = Schleime
kind-slime-rule = Zieht ein Feld in jede Richtung. Eine Figur, die ihn schlägt, ist für ihre nächsten zwei Züge betäubt. Könige sind immun.

## The Variant pack.

kind-archbishop = Erzbischof
    .gender = m
    .nom = der Erzbischof
    .acc = den Erzbischof
    .dat = dem Erzbischof
    .gen = des Erzbischofs
    .von = vom Erzbischof
    .zu = zum Erzbischof
    .ein = ein Erzbischof
    .einen = einen Erzbischof
    .einem = einem Erzbischof
    .noun = Erzbischof
    .oblique = Erzbischof
    .genitive = Erzbischofs
    .plural = Erzbischöfe
kind-archbishop-rule = Zieht wie ein Läufer oder wie ein Springer.

kind-knighted-pawn = Ritterbauer
    .gender = m
    .nom = der Ritterbauer
    .acc = den Ritterbauern
    .dat = dem Ritterbauern
    .gen = des Ritterbauern
    .von = vom Ritterbauern
    .zu = zum Ritterbauern
    .ein = ein Ritterbauer
    .einen = einen Ritterbauern
    .einem = einem Ritterbauern
    .noun = Ritterbauer
    .oblique = Ritterbauern
    .genitive = Ritterbauern
    .plural = Ritterbauern
kind-knighted-pawn-rule = Ein Bauer, der auch eine Reihe vor und zwei Linien zur Seite springen und dabei schlagen kann. Wird auf der letzten Reihe zur Dame.

kind-giraffe = Giraffe
    .gender = f
    .nom = die Giraffe
    .acc = die Giraffe
    .dat = der Giraffe
    .gen = der Giraffe
    .von = von der Giraffe
    .zu = zur Giraffe
    .ein = eine Giraffe
    .einen = eine Giraffe
    .einem = einer Giraffe
    .noun = Giraffe
    .oblique = Giraffe
    .genitive = Giraffe
    .plural = Giraffen
kind-giraffe-rule = Springt vier Felder in eine Richtung und eins zur Seite, über alles hinweg.

## Neutrals.

kind-bear = Bär
    .gender = m
    .nom = der Bär
    .acc = den Bären
    .dat = dem Bären
    .gen = des Bären
    .von = vom Bären
    .zu = zum Bären
    .ein = ein Bär
    .einen = einen Bären
    .einem = einem Bären
    .noun = Bär
    .oblique = Bären
    .genitive = Bären
    .plural = Bären
kind-bear-rule = Trottet nach jedem Zug ein Feld in eine zufällige Richtung, aber nie so, dass ein Schach entsteht oder endet. Er schlägt nichts, und beide Seiten können ihn schlagen.
kind-bear-zone = trottet
story-wandered = { story-mover } trottet von { $origin } nach { $square }.

kind-trader = Händler
    .gender = m
    .nom = der Händler
    .acc = den Händler
    .dat = dem Händler
    .gen = des Händlers
    .von = vom Händler
    .zu = zum Händler
    .ein = ein Händler
    .einen = einen Händler
    .einem = einem Händler
    .noun = Händler
    .oblique = Händler
    .genitive = Händlers
    .plural = Händler
kind-trader-rule = Ziehe eine Figur auf sein Feld, um sie für den vollen Preis und einen Gutschein zu verkaufen. Könige, Superhelden und Riesen kauft er nicht. Er versperrt Wege und ist unverwundbar.

## The Super, and its powers.

kind-super = Superheld
    .gender = m
    .nom = der Superheld
    .acc = den Superhelden
    .dat = dem Superhelden
    .gen = des Superhelden
    .von = vom Superhelden
    .zu = zum Superhelden
    .ein = ein Superheld
    .einen = einen Superhelden
    .einem = einem Superhelden
    .noun = Superheld
    .oblique = Superhelden
    .genitive = Superhelden
    .plural = Superhelden

power-pawn-promoter = Damenmacher
    .nom = der Damenmacher
power-pawn-promoter-rule = Zieht wie ein König. Alle 6 Züge kann er einen eigenen Bauern zur Dame machen.
ability-promote = Befördern
    .verb = befördern
    .object = direct
ability-promote-story = { story-subject } befördert { story-other }.

kind-blaster = Blaster
    .gender = m
    .nom = der Blaster
    .acc = den Blaster
    .dat = dem Blaster
    .gen = des Blasters
    .von = vom Blaster
    .zu = zum Blaster
    .ein = ein Blaster
    .einen = einen Blaster
    .einem = einem Blaster
    .noun = Blaster
    .oblique = Blaster
    .genitive = Blasters
    .plural = Blaster
power-blaster = Blaster
    .nom = der Blaster
power-blaster-rule = Zieht wie ein König. Am Ende jedes zweiten Zugs seiner Seite feuert er von selbst und trifft alles auf den acht Feldern ringsum: auch eigene Figuren und Könige.
power-blaster-zone = Explosion
power-blaster-caution = Der Blaster auf { $square } trifft in deinem zweiten Zug { $friends_count } deiner eigenen Figuren, wenn du nicht für Abstand sorgst.

power-transmuter = Alchemist
    .nom = der Alchemist
power-transmuter-rule = Zieht wie ein König. Alle 9 Züge kann er eine eigene oder gegnerische Figur in eine zufällige andere verwandeln. Könige, Damen und Superhelden sind weder Ziel noch Ergebnis.
ability-transmute = Verwandeln
    .verb = verwandeln
    .object = direct
ability-transmute-story = { story-subject } verwandelt { story-other }.

kind-wizard = Zauberer
    .gender = m
    .nom = der Zauberer
    .acc = den Zauberer
    .dat = dem Zauberer
    .gen = des Zauberers
    .von = vom Zauberer
    .zu = zum Zauberer
    .ein = ein Zauberer
    .einen = einen Zauberer
    .einem = einem Zauberer
    .noun = Zauberer
    .oblique = Zauberer
    .genitive = Zauberers
    .plural = Zauberer
power-wizard-swap = Zaubertausch
    .nom = der Zaubertausch
power-wizard-swap-rule = Zieht nicht und gibt kein Schach. Alle 5 Züge kann der Zauberer mit einer beliebigen Figur den Platz tauschen, außer mit Königen, Riesen, Superhelden und Händlern.
ability-swap = Tauschen
    .verb = tauschen
    .object = mit
ability-swap-story = { story-subject } tauscht den Platz mit { story-other.dat }.
power-wizard-swap-immune = { CAP($user_nom) } kann nicht mit { $target_dat } den Platz tauschen.
story-whisked = { story-mover } wird von { $origin } nach { $square } gezaubert.

power-shield-totem = Schildtotem
    .nom = das Schildtotem
power-shield-totem-rule = Zieht wie ein König. Kann alle 3 Züge einer eigenen Figur einen Schild geben, der einen Treffer abfängt. Könige, Riesen und Superhelden bekommen keinen.
ability-shield = Schützen
    .verb = schützen
    .object = direct
ability-shield-story = { story-subject } gibt { story-other.dat } einen Schild.
power-shield-totem-shielded = { CAP($target_nom) } hat schon einen Schild.

power-gravity-well = Strudel
    .nom = der Strudel
power-gravity-well-rule = Zieht wie ein König. Kann alle 5 Züge auf einem beliebigen Feld einen Strudel öffnen: Figuren im Umkreis von zwei Feldern rutschen ein Feld darauf zu, wenn es frei ist. Wer zusammenstoßen würde, bleibt stehen, ebenso Riesen und Händler.
ability-gravity-well = Strudel
ability-gravity-well-story = { story-subject } öffnet einen Strudel auf { $target }.
power-gravity-well-idle = Ein Strudel auf { $square } würde keine Figur bewegen.
story-pulled = { story-mover } wird von { $origin } nach { $square } gesogen.

power-curse-dealer = Fluchbringer
    .nom = der Fluchbringer
power-curse-dealer-rule = Zieht wie ein König. Alle 4 Züge kann er eine gegnerische Figur verfluchen, nur keinen Springer: In ihrem nächsten Zug reichen ihre Züge, Angriffe und Schachgebote nur ein Feld weit.
ability-curse = Verfluchen
    .verb = verfluchen
    .object = direct
ability-curse-story = { story-subject } verflucht { story-other }.

## A custom piece. Its rule is those of these sentences that fit its design.

kind-custom = { $name }
    .gender = f
    .nom = die Figur „{ $name }“
    .acc = die Figur „{ $name }“
    .dat = der Figur „{ $name }“
    .gen = der Figur „{ $name }“
    .von = von der Figur „{ $name }“
    .zu = zur Figur „{ $name }“
    .ein = eine Figur „{ $name }“
    .einen = eine Figur „{ $name }“
    .einem = einer Figur „{ $name }“
    .noun = Figur „{ $name }“
    .oblique = Figur „{ $name }“
    .genitive = Figur „{ $name }“
    .plural = Figuren „{ $name }“
kind-custom-moves =
    { $ways ->
        [1] Zieht ein Feld in eine Richtung.
       *[other] Zieht ein Feld in { $ways } Richtungen.
    }
kind-custom-attacks =
    { $ways ->
        [1] Schlägt in eine Richtung.
       *[other] Schlägt in { $ways } Richtungen.
    }
kind-custom-shots = Kann auf die erste Figur in einer Schlagrichtung schießen, ohne zu ziehen.
kind-custom-knight-jumps = Springt wie ein Springer.
kind-custom-chain = Ist nach jedem Schlagen erneut dran, bis zu dreimal.
kind-custom-aura = Friert jede benachbarte Figur ein.
kind-custom-promotion = Wird auf der letzten Reihe zur Dame.
kind-custom-revenge = Überlebt den ersten Angriff und streckt den Angreifer nieder.
kind-custom-zone = schießt
ability-shoot = Schießen
    .verb = beschießen
    .object = direct
kind-custom-own-side = { CAP($user_nom) } kann nicht auf die eigene Seite schießen.
kind-custom-out-of-line = { CAP($target_nom) } steht in keiner Schusslinie { $user_gen }.
cause-shot = Schuss
    .nom = der Schuss
    .acc = den Schuss

design-needs-name = Deine Figur braucht einen Namen.
design-needs-emoji = Deine Figur braucht ein Emoji.
design-needs-move = Deine Figur muss auf mindestens eine Art ziehen oder schlagen können.
design-too-long =
    { $part ->
        [emoji] Das Emoji darf höchstens { $limit } Zeichen lang sein.
       *[name] Der Name darf höchstens { $limit } Zeichen lang sein.
    }
design-has-controls =
    { $part ->
        [emoji] Das Emoji darf keine Zeilenumbrüche oder Steuerzeichen enthalten.
       *[name] Der Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.
    }
design-cost-out-of-range = Der Preis muss zwischen { $least } und { $most } Punkten liegen.

## Why the $user can't use its $ability on a $target.

target-missing =
    { $ability_object ->
        [mit] Auf { $square } steht keine Figur, mit der { $user_nom } { $ability_verb } könnte.
       *[direct] Auf { $square } steht keine Figur, die { $user_nom } { $ability_verb } könnte.
    }
target-itself =
    { $ability_object ->
        [mit] { CAP($user_nom) } kann nicht mit sich selbst { $ability_verb }.
       *[direct] { CAP($user_nom) } kann sich nicht selbst { $ability_verb }.
    }
target-untouchable = Auf { $target_einen } wirken weder Fähigkeiten noch Superkräfte.
target-immune = { CAP($user_nom) } kann { $target_acc } nicht { $ability_verb }.
target-too-far = { CAP($user_nom) } kann nur eine benachbarte Figur { $ability_verb }.
target-not-friend = { CAP($user_nom) } kann nur eine Figur der eigenen Seite { $ability_verb }.
target-not-enemy = { CAP($user_nom) } kann nur eine gegnerische Figur { $ability_verb }.
target-not-pawn = { CAP($user_nom) } kann nur einen gewöhnlichen Bauern { $ability_verb }, nicht { $target_acc }.
in-the-way = { CAP($other_nom) } auf { $square } steht im Weg.
