### Each step of a lesson has three messages. A draft counts as step 1.
###
### lesson-KEY-N         One line: the rule, and exactly what to do.
### lesson-KEY-N-retry   Shown after any wrong try, so it can't assume which.
### lesson-KEY-N-done    Shown after any solution, so it must be true of them all.

## The first lesson: one little game, in which each step starts where the last left off.

lesson-first-1 = Stelle zuerst deine Armee auf. Setze einen Bomber, einen Turm und eine Dame auf die zwei untersten Reihen und drücke „Fertig“.
lesson-first-1-done = Das ist deine Armee. In einer richtigen Partie hast du 43 Punkte für Figuren deiner Wahl.
lesson-first-2 = Ein paar Züge später hat sich dein Bomber vorgeschlichen. Ziehe ihn ein Feld nach oben, nach c6.
lesson-first-2-retry = Wähle den Bomber auf c5, dann das Feld direkt darüber, c6.
lesson-first-2-done = Dein Bomber steht jetzt neben drei der besten schwarzen Figuren.
lesson-first-3 = Ein geschlagener Bomber explodiert. Ziehe deinen Turm geradeaus auf den schwarzen Bomber und sieh zu.
lesson-first-3-retry = Ziehe den Turm von d1 nach d5, wo der schwarze Bomber steht.
lesson-first-3-done = Die Explosion hat dich den Turm gekostet, aber deinen Bomber gezündet, und der hat die drei besten schwarzen Figuren vernichtet.
lesson-first-4 = Um zu gewinnen, greife den König so an, dass er nicht entkommt. Ziehe deine Dame geradeaus bis auf die oberste Reihe.
lesson-first-4-retry = Ziehe die Dame von e2 nach e8, wo sie den König auf seiner Reihe angreift.
lesson-first-4-done = Schachmatt! Der König ist angegriffen, und seine eigenen Bauern versperren ihm die Flucht.

## The Chaos pack.

lesson-bomber-1 = Ein vernichteter Bomber sprengt alle Felder ringsum und zündet andere Bomber. Sprenge den schwarzen König in einem Zug.
lesson-bomber-1-retry = Schlage den schwarzen Bomber mit deinem Bauern, dann löst jede Explosion die nächste aus.
lesson-bomber-1-done = Die dritte Explosion hat den König erreicht, und wer den König vernichtet, gewinnt sofort.
lesson-bomber-2 = Ein Bomber zieht ein Feld vor, zurück oder seitwärts. Niemand schlägt ihn, wenn der eigene König danebensteht. Setze mit ihm matt.
lesson-bomber-2-retry = Ziehe den Bomber direkt vor den König, wo er Schach gibt.
lesson-bomber-2-done = Schwarz kann den Bomber nicht schlagen, denn die Explosion würde den König vernichten.
lesson-bomber-3 = Die Explosion eines Bombers vernichtet auch den Angreifer. Schlage den schwarzen Bomber und behalte deine Dame.
lesson-bomber-3-retry = Der Angreifer stirbt in der Explosion, also schick deine billigste Figur.
lesson-bomber-3-done = Der Bomber hat nur einen Bauern gekostet, und die Explosion hat auch noch den schwarzen Turm erwischt.

lesson-giant-1 = Ein Riese zieht ein Feld oder stampft zwei, wenn er so mindestens zwei Figuren schlägt. Schlage alle vier auf einmal.
lesson-giant-1-retry = Ein Schritt erreicht nur die vorderen zwei, also stampfe zwei Felder vor.
lesson-giant-1-done = Der Riese schlägt alles, worauf er landet.
lesson-giant-2 = Ein Riese gibt auf den zwei Feldern Schach, die sein Schritt betreten würde. Setze mit deinem Riesen matt.
lesson-giant-2-retry = Ziehe den Riesen an den König heran, dorthin, wo dein Turm ihn deckt.
lesson-giant-2-done = Ein einziger Riese bedroht das Feld des Königs und sein Fluchtfeld.
lesson-giant-3 = Ein Riese kann auf jedem seiner vier Felder geschlagen werden. Schlage den schwarzen, ohne eine Figur zu verlieren.
lesson-giant-3-retry = Der schwarze Bauer deckt d5, also ziele auf ein anderes Feld des Riesen.
lesson-giant-3-done = Ein Riese fällt im Ganzen, und vier Felder sind schwer zu decken.

lesson-cannibal-1 = Ein Kannibale kann einen Nachbarn fressen, ohne zu ziehen. Hol dir den gedeckten Turm und behalte deinen Kannibalen.
lesson-cannibal-1-retry = Die schwarzen Bauern decken das Feld des Turms, also nutze „Fressen“ und bleib stehen.
lesson-cannibal-1-done = Das war eine Mahlzeit. Nach dreien zieht ein Kannibale auch wie ein Springer.
lesson-cannibal-2 = Ein Kannibale frisst auch Freunde, und ein gefressener Bomber explodiert. Vernichte den schwarzen König in einem Zug.
lesson-cannibal-2-retry = Dein Bomber steht neben dem König, also friss den Bomber mit dem Kannibalen.
lesson-cannibal-2-done = Mit einem Kannibalen bestimmst du, wann dein Bomber hochgeht.
lesson-cannibal-3 = Ein Kannibale erreicht nur seine Nachbarn. Greife ihn mit einem Springerschach an und schlage ihn in zwei Zügen.
lesson-cannibal-3-retry = Finde den Sprung, der Schach gibt und zugleich den Kannibalen angreift.
lesson-cannibal-3-done = Bis zur dritten Mahlzeit kommt ein Kannibale an nichts heran, was zwei Felder entfernt steht.

lesson-jester-1 = Ein Hofnarr überlebt einen Angriff und streckt den Angreifer nieder. Das hat die Dame eben gemerkt. Schlage jetzt den Turm.
lesson-jester-1-retry = Der Hofnarr zieht ein Feld in jede Richtung, und der Turm steht neben ihm.
lesson-jester-1-done = Schwarz hat Dame und Turm verloren, aber das Extraleben deines Hofnarren ist verbraucht.
lesson-jester-2 = Einen Hofnarren mit Extraleben wird man durch Schlagen nicht los. Geh auf den König zu und setze matt.
lesson-jester-2-retry = Zieh auf das Feld, von dem aus der Hofnarr den König und alle Fluchtfelder angreift.
lesson-jester-2-done = Vier Figuren greifen den Hofnarren an, und jeden einzelnen Angriff würde er überleben.
lesson-jester-3 = Der schwarze Hofnarr rächt sich nur am ersten Angreifer. Vernichte ihn in zwei Zügen und behalte deinen Turm.
lesson-jester-3-retry = Opfere erst den Bauern für das Extraleben und schlage dann mit dem Turm.
lesson-jester-3-done = Das Extraleben hat dich nur einen Bauern gekostet.

lesson-kamikaze-1 = Die Explosion eines Kamikaze trifft nur Gegner. Friss deinen mit dem Kannibalen und vernichte so Dame, Turm und Springer.
lesson-kamikaze-1-retry = Ein Kamikaze explodiert nicht, wenn er schlägt, wohl aber, wenn er gefressen wird.
lesson-kamikaze-1-done = Dein König und dein Kannibale standen mitten in der Explosion und blieben unversehrt.
lesson-kamikaze-2 = Ein Kamikaze zieht ein Feld in jede Richtung. Niemand schlägt ihn, wenn der eigene König danebensteht. Setze mit ihm matt.
lesson-kamikaze-2-retry = Schlage den Bauern auf g7, dann steht der Kamikaze neben dem König.
lesson-kamikaze-2-done = Würde Schwarz den Kamikaze schlagen, flöge der eigene König in die Luft.
lesson-kamikaze-3 = Deine Dame würde in der Explosion sterben. Ziehe sie mit Schach weg und schlage dann den Kamikaze: zwei Züge.
lesson-kamikaze-3-retry = Gib erst mit der Dame von einem sicheren Feld aus Schach und schlage dann mit dem Bauern.
lesson-kamikaze-3-done = Räume die Felder um einen Kamikaze und schick dann deine billigste Figur.

## The Peaceful pack.

lesson-medic-1 = Ein Sanitäter schützt Freunde an seinen vier Seiten vor einem Treffer. Schlage den Bomber, ohne eine Figur zu verlieren.
lesson-medic-1-retry = Nur der Turm hat einen Schild, also überlebt nur er die Explosion.
lesson-medic-1-done = Der Schild hat die Explosion abgefangen. Dame und Turm von Schwarz hatten keinen.
lesson-medic-2 = Schilde gibt es zu Beginn deines Zugs. Stelle deine Dame neben den Sanitäter und setze dann auf g7 matt: zwei Züge.
lesson-medic-2-retry = Auf c3 bekommt die Dame einen Schild und zielt auf g7.
lesson-medic-2-done = Ein Angriff würde nur den Schild der Dame zerbrechen, also ist es matt.
lesson-medic-3 = Ein Sanitäter erneuert Schilde, hat aber selbst nie einen. Gib Schach und schlage den schwarzen Sanitäter in zwei Zügen.
lesson-medic-3-retry = Finde das Springerschach, das zugleich den Sanitäter angreift.
lesson-medic-3-done = Ohne Sanitäter bleibt ein zerbrochener Schild zerbrochen.

lesson-ninja-1 = Nach dem Schlagen darf ein Ninja bis zu zwei Felder weiterziehen und erneut schlagen. Hol dir den Bauern und die Dame.
lesson-ninja-1-retry = Schlage erst den Bauern, dann im Folgezug seitwärts die Dame.
lesson-ninja-1-done = Zweimal geschlagen in einem Zug. Jetzt hat der Ninja zwei Züge lang keinen Folgezug.
lesson-ninja-2 = Ein Folgezug taugt auch zur Flucht. Schlage den gedeckten Turm und behalte deinen Ninja.
lesson-ninja-2-retry = Zieh nach dem Schlagen weiter auf ein Feld, das Schwarz nicht angreift.
lesson-ninja-2-done = Der Ninja war weg, bevor Schwarz zurückschlagen konnte.
lesson-ninja-3 = Der schwarze Ninja will deinen Bauern schlagen und im Folgezug einen Turm. Rette beide Türme.
lesson-ninja-3-retry = Ziehst du einen Turm, bleibt der andere stehen. Ziehe also den Bauern, den der Ninja zuerst schlagen muss.
lesson-ninja-3-done = Hat ein Ninja nichts zu schlagen, kommt er nur ein Feld weit.

lesson-parasite-1 = Ein Parasit kann eine gegnerische Figur neben sich infizieren, sogar trotz Schild. Dann gehört sie dir. Infiziere die Dame.
lesson-parasite-1-retry = Lass den Parasiten stehen und wende „Infizieren“ auf die Dame an.
lesson-parasite-1-done = Sie gehört für immer dir, aber wird sie vernichtet, stirbt auch dein Parasit.
lesson-parasite-2 = Eine infizierte Figur gibt sofort Schach. Setze Schwarz mit einer seiner eigenen Figuren matt.
lesson-parasite-2-retry = Infiziere die Figur, die auf der Reihe des Königs steht.
lesson-parasite-2-done = Schwarz wurde vom eigenen Turm mattgesetzt.
lesson-parasite-3 = Ein Parasit stirbt mit jeder Figur, die er infiziert hat. Vernichte den schwarzen Parasiten in einem Zug.
lesson-parasite-3-retry = An den Parasiten kommst du nicht heran, also schlage die Figur, die er gerade infiziert hat.
lesson-parasite-3-done = Die infizierte Figur hat ihren Parasiten mit in den Tod gerissen.

lesson-peacekeeper-1 = Gegner neben einem Schlichter können weder schlagen noch Schach geben. Wehre das Schach ab und behalte deine Dame.
lesson-peacekeeper-1-retry = Zieht der König, fällt die Dame. Stelle also den Schlichter neben den Springer.
lesson-peacekeeper-1-done = Der Springer konnte noch ziehen, aber neben dem Schlichter nicht mehr schlagen.
lesson-peacekeeper-2 = Nicht einmal ein König kann schlagen, solange er neben deinem Schlichter steht. Setze mit der Dame matt.
lesson-peacekeeper-2-retry = Stelle die Dame direkt vor den König: Sie braucht keine Deckung.
lesson-peacekeeper-2-done = Der König ist besänftigt und kann die Dame nicht schlagen.
lesson-peacekeeper-3 = Dein Turm ist besänftigt. Ziehe ihn mit Schach weg und schlage dann den Schlichter aus der Ferne: zwei Züge.
lesson-peacekeeper-3-retry = Gib so Schach, dass der Turm zugleich den Schlichter angreift.
lesson-peacekeeper-3-done = Ein Schlichter ist machtlos gegen alles, was nicht neben ihm steht.

## The Trickery pack.

lesson-witch-1 = Eine Hexe ruft eine Ratte neben sich, die sofort losläuft und geradeaus schlägt. Schlage die Dame.
lesson-witch-1-retry = Rufe die Ratte auf e5, direkt unter der Dame.
lesson-witch-1-done = Die Ratte läuft nach jedem deiner Züge von selbst weiter, und die Hexe ist in drei Zügen wieder bereit.
lesson-witch-2 = Eine Ratte gibt auf dem Feld direkt vor sich Schach. Rufe eine, die mattsetzt.
lesson-witch-2-retry = Rufe die Ratte auf h6, damit sie nach h7 läuft, wo dein Läufer sie deckt.
lesson-witch-2-done = Selbst eine Ratte kann einen König mattsetzen.
lesson-witch-3 = Was hinter der Hexe steht, erwischt ihre Ratte nicht. Greife die Hexe mit Schach von hinten an und schlage sie in zwei Zügen.
lesson-witch-3-retry = Eine neue Ratte kann auf e4 schlagen. Gib also mit dem Springer Schach, der hinter die Hexe kommt.
lesson-witch-3-done = Ratten laufen nur vorwärts, also nähere dich einer Hexe von hinten.

lesson-assassin-1 = Schlägt ein Assassine, trifft er auch die drei Felder vor sich. Vernichte Turm, Dame und Läufer auf einmal.
lesson-assassin-1-retry = Schlage den Bauern, der direkt vor allen dreien steht.
lesson-assassin-1-done = Einmal geschlagen, vier Figuren vernichtet.
lesson-assassin-2 = Der Fächerhieb des Assassinen trifft die Bauern, die sein Opfer decken. Schlage den Turm, ohne eine Figur zu verlieren.
lesson-assassin-2-retry = Schlage mit dem Assassinen, denn er vernichtet auch beide Bauern.
lesson-assassin-2-done = Die Bauern sind mit dem Turm gefallen, also konnte niemand zurückschlagen.
lesson-assassin-3 = Der Fächerhieb hat deine nahen Verteidiger vernichtet, reicht aber nur eine Reihe weit. Schlage den Assassinen aus der Ferne.
lesson-assassin-3-retry = Dein Läufer stand außer Reichweite des Hiebs und hat freie Bahn.
lesson-assassin-3-done = Halte deine Verteidiger auf Abstand zum Assassinen oder hinter ihm.

lesson-prankster-1 = Ein Scherzbold zieht wie die Figur, die der Gegner zuletzt gezogen hat. Schwarz hat die Dame gezogen: Schlage sie.
lesson-prankster-1-retry = Der Scherzbold zieht gerade wie eine Dame, also nimm die Diagonale.
lesson-prankster-1-done = Was Schwarz auch zieht, dein Scherzbold macht es einen Zug lang nach.
lesson-prankster-2 = Gib ein Schach, das Schwarz zu einem Springerzug zwingt, und spring dann auf die Dame: zwei Züge.
lesson-prankster-2-retry = Gib mit dem Turm auf der letzten Reihe Schach, wo nur der Springer dazwischenziehen kann.
lesson-prankster-2-done = Du hast bestimmt, was Schwarz zieht, und damit, was aus deinem Scherzbold wird.
lesson-prankster-3 = Der schwarze Scherzbold kopiert die Figur, die du ziehst. Schlage den Springer, ohne eine Figur zu verlieren.
lesson-prankster-3-retry = Der Scherzbold steht auf der Linie des Springers, also schlage mit einer Figur, die nicht senkrecht ziehen kann.
lesson-prankster-3-done = Als Läufer kann der Scherzbold nicht zurückschlagen.

lesson-taser-1 = Ein Taser schlägt nie, betäubt aber den Gegner direkt vor sich für zwei Züge. Betäube die Dame.
lesson-taser-1-retry = Lass den Taser stehen und wende „Betäuben“ auf die Dame an.
lesson-taser-1-done = Zwei Züge lang kann die Dame weder ziehen noch schlagen noch Schach geben.
lesson-taser-2 = Ein betäubter König kann nicht aus dem Schach fliehen. Setze in zwei Zügen matt.
lesson-taser-2-retry = Betäube erst den König und gib dann mit dem Turm Schach.
lesson-taser-2-done = Schachmatt mitten auf dem offenen Brett.
lesson-taser-3 = Ein Taser bedroht nur das Feld direkt vor sich. Fessle ihn an seinen König und schlage ihn in zwei Zügen.
lesson-taser-3-retry = Stelle deine Dame auf die Diagonale, die durch den Taser zum König führt.
lesson-taser-3-done = Von der Seite oder aus der Ferne ist ein Taser harmlos.

lesson-hunter-1 = Ein Jäger nimmt einen Nachbarn ins Visier und folgt ihm gratis. Fange den vorderen Bauern in zwei Zügen.
lesson-hunter-1-retry = Zieh neben den vorderen Bauern, um ihn ins Visier zu nehmen, und schlage ihn dann.
lesson-hunter-1-done = Der Bauer ist geflohen, und der Jäger ist ihm mit einem Gratisschritt gefolgt.
lesson-hunter-2 = Der schwarze Jäger hat deinen Springer im Visier, folgt aber nur einen Schritt. Bring den Springer in Sicherheit.
lesson-hunter-2-retry = Lande drei Felder vom Jäger entfernt, sonst steht er nach seinem Gratisschritt wieder neben dir.
lesson-hunter-2-done = Ein weiter Zug hängt den Jäger ab, und er verliert die Fährte.

## The Sneaky pack.

lesson-shapeshifter-1 = Ein Formwandler zieht wie ein König und nimmt nach jedem Schlagen eine zufällige Gestalt an. Schlage den Turm.
lesson-shapeshifter-1-retry = Der Turm ist nur einen diagonalen Schritt entfernt.
lesson-shapeshifter-1-done = Er hat die Züge und Fähigkeiten seiner neuen Gestalt, bis er wieder schlägt.
lesson-shapeshifter-2 = Dieser Formwandler hat die Gestalt eines Springers und behält sie, solange er nicht schlägt. Setze mit ihm matt.
lesson-shapeshifter-2-retry = Zieh wie ein Springer auf ein Feld, von dem aus du den König angreifst.
lesson-shapeshifter-2-done = Gefällt dir eine Gestalt, mach stille Züge, um sie zu behalten.
lesson-shapeshifter-3 = Der schwarze Formwandler ist gerade ein Turm. Fessle ihn diagonal an seinen König und schlage ihn in zwei Zügen.
lesson-shapeshifter-3-retry = Stelle deine Dame auf die Diagonale, die durch den Formwandler zum König führt.
lesson-shapeshifter-3-done = Ein Formwandler hat nur die Züge seiner jetzigen Gestalt, also sieh hin, bevor du angreifst.

lesson-guard-1 = Die Felder links und rechts eines Wächters sind Mauern, auf denen nichts geschlagen werden kann. Rette beide Türme.
lesson-guard-1-retry = Ziehe den Wächter zwischen die Türme, sodass jeder auf einer Mauer steht.
lesson-guard-1-done = Solange der Wächter dort steht, kann der Springer keinen der Türme schlagen.
lesson-guard-2 = Keine Figur kann eine Mauer betreten oder durchqueren. Setze mit einem Zug des Wächters matt.
lesson-guard-2-retry = Ziehe den Wächter nach unten. Das öffnet die Reihe des Turms und mauert f7 zu.
lesson-guard-2-done = Die Mauer hat dem König das letzte Fluchtfeld genommen.
lesson-guard-3 = Den Wächter selbst schützen seine Mauern nicht. Schlage ihn und dann den Läufer, den er beschützt: zwei Züge.
lesson-guard-3-retry = Schlage zuerst den Wächter, mit Schach, dann verschwinden seine Mauern.
lesson-guard-3-done = Mit dem Wächter fallen die Mauern.

lesson-imitater-1 = Ein Imitator zieht wie ein König, darf aber direkt an den gegnerischen König heran. Setze mit ihm matt.
lesson-imitater-1-retry = Zieh direkt vor den König, wo dein Bauer den Imitator deckt.
lesson-imitater-1-done = Der Imitator greift den König und alle Fluchtfelder an. Dein eigener König könnte das nie.
lesson-imitater-2 = Ein Imitator ist kein König, man kann ihn schlagen. Gib dem echten König Schach und schlage den Imitator in zwei Zügen.
lesson-imitater-2-retry = Gib auf der letzten Reihe Schach, dann muss der König aus dem Weg.
lesson-imitater-2-done = Schwarz spielt ohne ihn weiter: Nur der echte König zählt.

lesson-chainer-1 = Ein Kettengeist friert jede Figur neben sich ein, ob Freund oder Feind. Friere Dame, Turm und Springer auf einmal ein.
lesson-chainer-1-retry = Finde das eine Feld, das an alle drei grenzt.
lesson-chainer-1-done = Bis der Kettengeist wegzieht, können sie weder ziehen noch schlagen noch Schach geben.
lesson-chainer-2 = Ein Kettengeist friert auch Könige ein und gibt ihnen Schach. Setze auf einem Feld matt, das keine ferne Figur angreift.
lesson-chainer-2-retry = Turm und Springer von Schwarz stehen zu weit weg zum Einfrieren, also meide die Felder, die sie angreifen.
lesson-chainer-2-done = König und Dame sind eingefroren, und sonst kommt niemand an den Kettengeist heran.
lesson-chainer-3 = Der schwarze Kettengeist friert den eigenen König ein. Setze so matt, dass der Kettengeist nicht dazwischenziehen kann.
lesson-chainer-3-retry = Gib dem König von der Seite Schach, auf der der Kettengeist nicht steht.
lesson-chainer-3-done = Der eingefrorene König konnte nicht aus dem Schach ziehen.

## The Mutant pack.

lesson-mutant-1 = Ein Mutant lernt die Züge jeder Figur dazu, die er schlägt. Setze in einem Zug matt.
lesson-mutant-1-retry = Schlage die Figur, mit deren Zügen der Mutant auf der Reihe des Königs angreifen kann.
lesson-mutant-1-done = Der Mutant zieht jetzt wie ein König und wie ein Turm.
lesson-mutant-2 = Ein Mutant kann neue Züge sofort nutzen. Lerne den Springerzug und schlage die Dame in zwei Zügen.
lesson-mutant-2-retry = Schlage den Springer, dann greift der Mutant König und Dame zugleich an.
lesson-mutant-2-done = Was der Mutant einmal gelernt hat, behält er.
lesson-mutant-3 = Der schwarze Mutant zieht jetzt auch wie ein Läufer. Fessle ihn auf einer Reihe an seinen König und schlage ihn in zwei Zügen.
lesson-mutant-3-retry = Stelle deinen Turm auf die Reihe, die durch den Mutanten zum König führt.
lesson-mutant-3-done = Greife einen Mutanten aus einer Richtung an, die er noch nicht gelernt hat.

lesson-checker-1 = Ein Damestein schlägt per Sprung schräg nach vorn und darf weiterspringen. Schlage drei Figuren in einem Zug.
lesson-checker-1-retry = Überspringe den Springer und spring weiter: erst über den Turm, dann über die Dame.
lesson-checker-1-done = Dreimal geschlagen in einem Zug, mit einer der billigsten Figuren.
lesson-checker-2 = Auf der letzten Reihe wird ein Damestein gekrönt und zieht auch rückwärts. Schlage Turm und Dame in einem Zug.
lesson-checker-2-retry = Spring über den Turm zur Krönung und dann zurück über die Dame.
lesson-checker-2-done = Ein gekrönter Damestein zieht und springt in alle vier diagonalen Richtungen.
lesson-checker-3 = Ein Damestein braucht ein freies Feld zum Landen. Schlage den Turm, den er deckt, ohne eine Figur zu verlieren.
lesson-checker-3-retry = Der Damestein würde auf c4 landen, also lass deinen Läufer dort stehen.
lesson-checker-3-done = Ist sein Landefeld besetzt, kann der Damestein nicht springen.

lesson-smasher-1 = Ein Rammbock zieht bis zu drei Felder und trifft auch den Gegner hinter seinem Opfer. Vernichte die Dame.
lesson-smasher-1-retry = Schlage den Bauern, der vor ihr steht.
lesson-smasher-1-done = Wer sich direkt hinter einer anderen Figur versteckt, ist vor dem Rammbock nicht sicher.
lesson-smasher-2 = Ein Rammbock kommt nur drei Felder weit. Fessle ihn von weiter weg an seinen König und schlage ihn in zwei Zügen.
lesson-smasher-2-retry = Stelle einen Turm auf die Linie des Rammbocks, mindestens vier Felder von ihm entfernt.
lesson-smasher-2-done = Ein Turm reicht weiter als ein Rammbock.

lesson-scientist-1 = Alle vier Züge kann ein Forscher einen Bauern neben sich zum Mutanten machen. Setze in einem Zug matt.
lesson-scientist-1-retry = Wende „Mutieren“ auf den Bauern an, der neben dem König steht.
lesson-scientist-1-done = Der neue Mutant greift alle Felder ringsum an, und der Forscher deckt ihn.
lesson-scientist-2 = Der schwarze Forscher macht gleich einen Bauern zum Mutanten, mit Matt. Rette deinen König.
lesson-scientist-2-retry = Schlage den Forscher, bevor er den Bauern mutieren lässt.
lesson-scientist-2-done = Steht ein aufgeladener Forscher neben einem Bauern, behandle den Bauern wie einen Mutanten.

lesson-slime-1 = Wer einen Schleim schlägt, ist zwei Züge lang betäubt. Gib so Schach, dass die Dame deinen Schleim schlagen muss.
lesson-slime-1-retry = Zieh neben den König, auf das Feld, das dein Bauer deckt.
lesson-slime-1-done = Die Dame klebt zwei Züge lang fest, genau dort, wo dein Bauer sie schlagen kann.
lesson-slime-2 = Eine betäubte Figur deckt nichts. Zwinge die Dame, deinen Schleim zu schlagen, und setze dann matt: zwei Züge.
lesson-slime-2-retry = Gib erst mit dem Schleim auf g8 Schach und bring dann den Springer nach f7.
lesson-slime-2-done = Die betäubte Dame konnte nur zusehen und stand ihrem König im Weg.
lesson-slime-3 = Nur ein König schlägt einen Schleim, ohne betäubt zu werden. Schlage den schwarzen Schleim, dann den Bauern: zwei Züge.
lesson-slime-3-retry = Schlage den Schleim mit dem König, damit der Turm den Bauern schlagen kann.
lesson-slime-3-done = Überlass einen Schleim deinem König oder einer Figur, die du zwei Züge lang entbehren kannst.

## The Variant pack.

lesson-archbishop-1 = Ein Erzbischof zieht wie ein Läufer oder wie ein Springer. Setze mit ihm ganz allein matt.
lesson-archbishop-1-retry = Spring auf die Diagonale des Königs, zwei Felder von ihm entfernt.
lesson-archbishop-1-done = Er gibt Schach wie ein Läufer und nimmt beide Fluchtfelder wie ein Springer.
lesson-archbishop-2 = Erst laufen, dann springen. Greife König und Dame zugleich an und schlage die Dame in zwei Zügen.
lesson-archbishop-2-retry = Zieh diagonal auf das Feld, das von beiden einen Springerzug entfernt ist.
lesson-archbishop-2-done = Ein Erzbischof kann von weit her zu einer Springergabel anreisen.
lesson-archbishop-3 = Ein Erzbischof zieht nie waagerecht oder senkrecht. Fessle ihn an seinen König und schlage ihn in zwei Zügen.
lesson-archbishop-3-retry = Stelle deinen Turm auf die Linie, die durch den Erzbischof zum König führt.
lesson-archbishop-3-done = Ein Turm kann einen Erzbischof angreifen, ohne selbst angegriffen zu sein.

lesson-knighted-pawn-1 = Ein Ritterbauer kann auch eine Reihe vor und zwei Linien zur Seite springen. Wandle ihn mit Matt um.
lesson-knighted-pawn-1-retry = Spring auf die Dame, dort wird der Ritterbauer umgewandelt.
lesson-knighted-pawn-1-done = Springen, schlagen und zur Dame werden, alles in einem Zug.
lesson-knighted-pawn-2 = Ein Ritterbauer greift nur die Reihe vor sich an. Gib hinter ihm Schach und schlage ihn in zwei Zügen.
lesson-knighted-pawn-2-retry = Stelle deinen Turm zwischen den König und den Ritterbauern.
lesson-knighted-pawn-2-done = Von der Seite oder von hinten ist er so wehrlos wie jeder Bauer.

lesson-giraffe-1 = Eine Giraffe springt vier Felder in eine Richtung und eins zur Seite, über alles hinweg. Schlage die Dame.
lesson-giraffe-1-retry = Spring vier Felder nach oben und eins nach rechts.
lesson-giraffe-1-done = Die Giraffe ist glatt über die schwarzen Bauern gesprungen.
lesson-giraffe-2 = Das Schach einer Giraffe lässt sich nicht blocken. Setze in einem Zug matt.
lesson-giraffe-2-retry = Finde das Feld vier Reihen unter dem König und eine Linie daneben.
lesson-giraffe-2-done = Schachmatt über das halbe Brett hinweg.
lesson-giraffe-3 = Eine Giraffe hat wenige Züge und keinen in ihrer Nähe. Fange die schwarze und schlage sie in zwei Zügen.
lesson-giraffe-3-retry = Dein Läufer bewacht ihre einzigen zwei Zielfelder, b4 und e7, also greife sie mit dem König an.
lesson-giraffe-3-done = Einer Figur direkt neben sich kann eine Giraffe nichts anhaben.

## Neutral pieces.

lesson-bear-1 = Der Bär tut niemandem etwas, und beide Seiten dürfen ihn schlagen. Verschaffe deinem Ninja so einen Folgezug auf die Dame.
lesson-bear-1-retry = Schlage den Bären, bevor er davontrottet, und zieh dann seitwärts auf die Dame.
lesson-bear-1-done = Für einen Ninja zählt der Bär als geschlagene Figur, für einen Kannibalen als Mahlzeit.
lesson-bear-2 = Der Bär trottet nach jedem Zug weiter, macht aber nie den Weg für ein Schach frei. Dein König ist sicher, also setze matt.
lesson-bear-2-retry = Der Bär wird den schwarzen Turm weiter blockieren, also schick deinen auf die letzte Reihe.
lesson-bear-2-done = Der Bär ist weitergetrottet, aber zwischen dem schwarzen Turm und deinem König geblieben.
lesson-bear-3 = Der schwarze König versteckt sich hinter dem Bären, der den Weg für dein Schach nie frei macht. Setze in einem Zug matt.
lesson-bear-3-retry = Schlage den Bären mit dem Turm, der schon auf seiner Reihe steht.
lesson-bear-3-done = Steht dir der Bär im Weg, schlage ihn.

lesson-trader-1 = Zieh auf einen Händler, um eine Figur für ihren Preis und einen Gutschein zu verkaufen. Du hast 4 Punkte: Kaufe in zwei Zügen eine Dame.
lesson-trader-1-retry = Verkaufe den Turm für 5 Punkte und kaufe dann im Shop die Dame.
lesson-trader-1-done = Ein Verkauf bringt Punkte und einen Gutschein. Ein Kauf kostet beides und deinen Zug.
lesson-trader-2 = Du hast 3 Punkte und einen Gutschein. Kaufe eine Figur, die von deinen Startreihen aus mattsetzt.
lesson-trader-2-retry = Kaufe einen Läufer und setze ihn auf die Diagonale des Königs.
lesson-trader-2-done = Eine gekaufte Figur gibt Schach, sobald sie auf dem Brett steht.
lesson-trader-3 = Schwarz hat einen Gutschein und kann eine Figur kaufen, um ein Schach zu blocken. Setze so matt, dass nichts dazwischenpasst.
lesson-trader-3-retry = Gib direkt neben dem König Schach, auf einem Feld, das dein Läufer deckt.
lesson-trader-3-done = Solange Schwarz einen Gutschein hat, rechne mit einem Verteidiger mehr.

## The Super's powers.

lesson-pawn-promoter-1 = Alle 6 Züge kann dieser Superheld einen Bauern zur Dame machen, egal wo der steht. Setze in einem Zug matt.
lesson-pawn-promoter-1-retry = Wende „Befördern“ auf den Bauern an, der auf der Diagonale des Königs steht.
lesson-pawn-promoter-1-done = Der Bauer wurde zur Dame, ohne einen Schritt zu tun.
lesson-pawn-promoter-2 = Der schwarze Superheld macht gleich den Bauern auf b7 zur Dame, mit Matt. Rette deinen König.
lesson-pawn-promoter-2-retry = An den Bauern kommst du nicht heran, also schlage den Superhelden.
lesson-pawn-promoter-2-done = Mit dem Superhelden ist auch seine Kraft weg, und die schwarzen Bauern sind bloß Bauern.

lesson-blaster-1 = Ein Blaster trifft am Ende jedes zweiten Zugs alles neben sich. Deiner ist bereit: Vernichte drei Figuren.
lesson-blaster-1-retry = Zieh auf das eine Feld, das an alle drei grenzt, dann feuert er von selbst.
lesson-blaster-1-done = Der Blaster ist unversehrt und feuert in zwei Zügen wieder.
lesson-blaster-2 = Die Explosion trifft auch Könige, sogar deinen. Vernichte den schwarzen König in einem Zug.
lesson-blaster-2-retry = Zieh neben den schwarzen König und weg von deinem eigenen.
lesson-blaster-2-done = Gerät ein König in eine Explosion, ist die Partie sofort verloren.
lesson-blaster-3 = Der schwarze Blaster feuert gleich, und er trifft auch Freunde. Sorge dafür, dass er die eigene Dame vernichtet.
lesson-blaster-3-retry = Gib mit dem Springer Schach, damit Schwarz keine Zeit hat, die Dame oder den Blaster wegzuziehen.
lesson-blaster-3-done = Der schwarze Blaster hat die eigene Dame vernichtet.

lesson-transmuter-1 = Alle 9 Züge kann dieser Superheld eine Figur in eine zufällige andere verwandeln. Rette beide Türme vor der Giraffe.
lesson-transmuter-1-retry = Ziehst du einen Turm, bleibt der andere stehen. Wende also „Verwandeln“ auf die Giraffe an.
lesson-transmuter-1-done = Was auch aus ihr geworden ist, wie eine Giraffe springt sie nicht mehr.
lesson-transmuter-2 = Schwarz kann jeden Angreifer verwandeln, nur keine Dame. Fessle den Superhelden an seinen König und schlage ihn in zwei Zügen.
lesson-transmuter-2-retry = Fessle ihn mit der Dame, denn ihr kann seine Kraft nichts anhaben.
lesson-transmuter-2-done = Könige, Damen und Superhelden lassen sich nicht verwandeln.

lesson-wizard-swap-1 = Ein Zauberer zieht nie, kann aber alle 5 Züge mit einer Figur den Platz tauschen. Setze in einem Zug matt.
lesson-wizard-swap-1-retry = Tausche mit deinem Bauern: Landet er auf der letzten Reihe, wird er umgewandelt.
lesson-wizard-swap-1-done = Ein Bauer wird auf der letzten Reihe umgewandelt, egal wie er dorthin kommt.
lesson-wizard-swap-2 = Ein Zauberer kann auch mit Gegnern tauschen. Zaubere den schwarzen Turm in eine Fesselung und schlage ihn in zwei Zügen.
lesson-wizard-swap-2-retry = Tausche mit dem Turm, dann landet er zwischen deinem Läufer und dem schwarzen König.
lesson-wizard-swap-2-done = Ein Tausch kann einen Gegner auf das schlechteste Feld des Bretts holen.
lesson-wizard-swap-3 = Ein Zauberer kann weder wegziehen noch Schach geben, und dieser lädt noch auf. Schlage ihn in zwei Zügen.
lesson-wizard-swap-3-retry = Geh mit dem König direkt an den Zauberer heran und schlage ihn dann.
lesson-wizard-swap-3-done = Bis zum nächsten Tausch ist ein Zauberer wehrlos.

lesson-shield-totem-1 = Alle 3 Züge kann dieser Superheld eine Figur vor einem Treffer schützen. Deine Dame ist an den König gefesselt: Rette sie.
lesson-shield-totem-1-retry = Sie kann die Linie des Turms nicht verlassen, also wende „Schützen“ auf sie an.
lesson-shield-totem-1-done = Ein Schild fängt einen Treffer ab, und der Angreifer bleibt, wo er war.
lesson-shield-totem-2 = Schwarz hat den gefesselten Turm geschützt und kann das erst in 3 Zügen wieder. Schlage ihn in zwei Zügen.
lesson-shield-totem-2-retry = Greife den Turm zweimal mit dem Läufer an: Der erste Treffer zerbricht nur den Schild.
lesson-shield-totem-2-done = Gegen zwei Treffer in Folge hilft kein Schildtotem.

lesson-gravity-well-1 = Ein Strudel saugt Figuren im Umkreis von zwei Feldern einen Schritt heran. Hol alle drei zum Kettengeist und friere sie ein.
lesson-gravity-well-1-retry = Öffne den Strudel auf dem Feld des Kettengeists.
lesson-gravity-well-1-done = Ein Strudel hat sie zusammengeholt, und der Kettengeist hat alle drei eingefroren.
lesson-gravity-well-2 = Ein Strudel saugt auch deine Figuren an, sogar diagonal. Wandle beide Bauern zugleich um, auf c8 und d8.
lesson-gravity-well-2-retry = Öffne den Strudel auf der letzten Reihe, zwischen den beiden Bauern.
lesson-gravity-well-2-done = Zwei Damen in einem Zug.
lesson-gravity-well-3 = Schwarz kann ein Turmschach abwehren, indem der Strudel deinen Turm wegsaugt. Setze so matt, dass das nicht geht.
lesson-gravity-well-3-retry = Schlage den Superhelden mit Schach, dann ist auch seine Kraft weg.
lesson-gravity-well-3-done = Kein Superheld, keine Superkraft.

lesson-curse-dealer-1 = Eine verfluchte Figur kommt im nächsten Zug nur ein Feld weit. Die schwarze Dame greift deine Springer an: Rette beide.
lesson-curse-dealer-1-retry = Ziehst du einen Springer, bleibt der andere stehen. Wende also „Verfluchen“ auf die Dame an.
lesson-curse-dealer-1-done = Der Fluch hält einen Zug lang, und dein Superheld ist in 4 Zügen wieder bereit.
lesson-curse-dealer-2 = Schwarz kann ein Schach aus der Ferne per Fluch aufheben, doch Springer sind dagegen immun. Setze in einem Zug matt.
lesson-curse-dealer-2-retry = Ein verfluchter Läufer gibt nur ein Feld weit Schach, also gib mit dem Springer Schach.
lesson-curse-dealer-2-done = Vertraue gegen einen Fluchbringer auf deine Springer.
