### An opponent's .acc is the name as an object within a sentence.

## The Ladder's stages

ladder-stage-1 = Der Keller
ladder-stage-2 = Der Jahrmarkt
ladder-stage-3 = Das Moor
ladder-stage-4 = Der Burgturm

## What earns an opponent's third star

condition-within = { $turns ->
    [one] Gewinne mit deinem ersten Zug
   *[other] Gewinne in höchstens { $turns } Zügen
}
condition-spend = { $points ->
    [one] Gewinne mit einer Armee für höchstens einen Punkt
   *[other] Gewinne mit einer Armee für höchstens { $points } Punkte
}
condition-without = Gewinne, ohne { $kinds_plural_or } aufzustellen
condition-field = { $count ->
    [one] Gewinne mit { $kind_einem } in deiner Aufstellung
   *[other] Stelle mindestens { $count } { $kind_plural } auf und gewinne
}
condition-keep = { $kind_gender ->
    [f] Stelle { $kind_einen } auf und gewinne, ohne sie zu verlieren
   *[m] Stelle { $kind_einen } auf und gewinne, ohne ihn zu verlieren
}
condition-lose = { $pieces ->
    [0] Gewinne, ohne eine Figur zu verlieren
    [one] Gewinne und verliere höchstens eine deiner Startfiguren
   *[other] Gewinne und verliere höchstens { $pieces } deiner Startfiguren
}
condition-destroy = Gewinne, indem du den König in die Luft jagst

## The Cellar

opponent-old-fuse = Opa Lunte
    .acc = Opa Lunte
opponent-old-fuse-line = Vorsicht bei den Fässern, Kindchen. Ich weiß nicht mehr, welche ich angezündet habe.
opponent-old-fuse-beaten = Ach. Da hatte ich das also hingestellt.
opponent-old-fuse-advice = Die Explosion eines Bombers vernichtet jeden, der ihn schlägt. Schlage ihn also mit einem Bauern oder wenn er neben seinem eigenen König steht.

opponent-doormouse = Die Türstehmaus
    .acc = die Türstehmaus
opponent-doormouse-line = Du stehst nicht auf der Liste. Niemand steht drauf. Ich hab sie gefressen.
opponent-doormouse-beaten = Na gut, rein mit dir. Füße abtreten.
opponent-doormouse-advice = Ninjas und Wächter schlagen nur waagerecht und senkrecht. Greife sie also diagonal an, mit Läufern und einer Dame.

opponent-rat-mother = Die Rattenmutter
    .acc = die Rattenmutter
opponent-rat-mother-line = Setz dich, Schätzchen. Die Kinder haben noch nicht gegessen.
opponent-rat-mother-beaten = Kommt weg da, Kinder. Das Essen beißt zurück.
opponent-rat-mother-advice = Ein Kannibale frisst, was neben ihm steht, also greife ihn aus der Ferne an. Sobald du die Hexe schlägst, kommen keine Ratten mehr.

opponent-sir-highneck = Graf Langhals
    .acc = Graf Langhals
opponent-sir-highneck-line = Ist da unten jemand? Etwas lauter, bitte.
opponent-sir-highneck-beaten = Von hier oben fällt man sehr tief.
opponent-sir-highneck-advice = Eine Giraffe springt vier Felder in eine Richtung und eins zur Seite, über alles hinweg. Decke deine teuren Figuren und greife die Giraffe aus der Nähe an, wo sie sich nicht wehren kann.

opponent-constable-static = Wachtmeister Volt
    .acc = Wachtmeister Volt
opponent-constable-static-line = Stehen bleiben. Das war keine Bitte, das war eine Vorhersage.
opponent-constable-static-beaten = Ich belasse es bei einer Verwarnung.
opponent-constable-static-advice = Taser und Schlichter schlagen nie. Meide das Feld vor einem Taser und schlage einen Schlichter aus mindestens zwei Feldern Entfernung.

## The Fairground

opponent-mayor-honeypaw = Landrat Honigtatze
    .acc = Landrat Honigtatze
opponent-mayor-honeypaw-line = Willkommen auf dem Jahrmarkt! Alles ist käuflich, und das meiste klebt.
opponent-mayor-honeypaw-beaten = Ich verlange eine Neuauszählung. Nach meinem Nickerchen.
opponent-mayor-honeypaw-advice = Wer einen Schleim schlägt, ist zwei Züge lang betäubt. Schlage ihn also nur dort, wo niemand zurückschlagen kann.

opponent-clockwork-drummer = Der Aufziehtrommler
    .acc = den Aufziehtrommler
opponent-clockwork-drummer-line = Links, zwo, drei, vier! Jeder meiner Soldaten trägt eine Krone im Tornister.
opponent-clockwork-drummer-beaten = Zieht mich bitte jemand wieder auf?
opponent-clockwork-drummer-advice = Stelle ein paar Bauern auf, denn dein Superheld kann alle sechs Züge einen zur Dame machen. Jage den anderen Superhelden, bevor er dasselbe tut.

opponent-madame-mirror = Madame Spiegel
    .acc = Madame Spiegel
opponent-madame-mirror-line = Was für ein entzückender Zug. Den nehme ich auch.
opponent-madame-mirror-beaten = Das macht dann sieben Jahre Pech.
opponent-madame-mirror-advice = Ein Scherzbold zieht wie die Figur, die du zuletzt gezogen hast. Bevor du eine Dame ziehst, prüfe, was jeder Scherzbold als Dame schlagen könnte.

opponent-professor-fizz = Professor Blubber
    .acc = Professor Blubber
opponent-professor-fizz-line = Stillhalten. Du spürst jetzt vielleicht ein kleines drittes Bein.
opponent-professor-fizz-beaten = Faszinierend! Ich nenne das die Kontrollgruppe.
opponent-professor-fizz-advice = Schlage den Forscher früh, bevor die Bauern zu Mutanten werden. Ein Mutant lernt die Züge jeder Figur, die er schlägt, also halte deine Dame von ihm fern.

opponent-captain-cinder = Käpt’n Zunder
    .acc = Käpt’n Zunder
opponent-captain-cinder-line = Hereinspaziert zum großen Finale! Du stehst gerade drauf.
opponent-captain-cinder-beaten = Und darum, Freunde, halten wir immer schön Abstand.
opponent-captain-cinder-advice = Dein Blaster trifft auch deine eigenen Figuren, also lass d2, e2 und f2 leer oder zieh ihn sofort weg. Schlage den Kamikaze, solange er weit von deinem König entfernt ist.

## The Marsh

opponent-the-itch = Der Juckreiz
    .acc = den Juckreiz
opponent-the-itch-line = Was dein ist, ist unser. Komm ein bisschen näher.
opponent-the-itch-beaten = Wir kommen wieder. Genau da, wo du nicht rankommst.
opponent-the-itch-advice = Ein Parasit infiziert nur Figuren neben sich und schlägt nur waagerecht und senkrecht. Läufer und Springer können ihn aus sicherer Entfernung schlagen.

opponent-granny-hex = Oma Hexenschuss
    .acc = Oma Hexenschuss
opponent-granny-hex-line = Ich hab dir was gestrickt. Einen Fluch.
opponent-granny-hex-beaten = Verflixt. Da hab ich wohl eine Masche fallen lassen.
opponent-granny-hex-advice = Eine verfluchte Figur kommt einen Zug lang nur ein Feld weit und kann daher nicht aus der Ferne decken. Springer lassen sich nicht verfluchen.

opponent-lord-tumble = Baron Purzelbaum
    .acc = Baron Purzelbaum
opponent-lord-tumble-line = Na los, schlag mich. Beim ersten Mal ist es am lustigsten.
opponent-lord-tumble-beaten = Den Witz versteh ich nicht.
opponent-lord-tumble-advice = Wird ein Hofnarr zum ersten Mal geschlagen, überlebt er und vernichtet den Angreifer. Opfere einen Bauern für dieses Leben und schlage ihn dann, womit du willst.

opponent-the-undertow = Der Sog
    .acc = den Sog
opponent-the-undertow-line = Bemüh dich nicht zu mir. Am Ende kommt alles von selbst.
opponent-the-undertow-beaten = Es ist Ebbe. Vorerst.
opponent-the-undertow-advice = Ein Rammbock trifft auch die Figur hinter der, die er schlägt, also stelle vor ihm nie zwei hintereinander. Greife ihn diagonal an, wo er sich nicht wehren kann.

opponent-matron-tortoise = Schwester Schildkröte
    .acc = Schwester Schildkröte
opponent-matron-tortoise-line = Auf meiner Station kommt niemand zu Schaden. Besuch ausgenommen.
opponent-matron-tortoise-beaten = Nun. Ich verordne mir strenge Bettruhe.
opponent-matron-tortoise-advice = Zerbrich Schilde mit billigen Figuren und schlage den Sanitäter, der sich nie selbst schützt. Gegen die Infektion eines Parasiten hilft kein Schild.

## The Tower

opponent-warden-frost = Kerkermeister Frost
    .acc = Kerkermeister Frost
opponent-warden-frost-line = Meine Gäste beschweren sich nie, und sie reisen nie ab.
opponent-warden-frost-beaten = Tropft da was? Bin ich das?
opponent-warden-frost-advice = Der Kettengeist friert alles neben sich ein, auch die eigene Seite. Stelle Figuren auf, die aus der Ferne schlagen, und halte ihn von deinem König fern.

opponent-toll-troll = Der Zolltroll
    .acc = den Zolltroll
opponent-toll-troll-line = Die Treppe kostet extra. Ich hab mich schon bedient.
opponent-toll-troll-beaten = Stimmt so.
opponent-toll-troll-advice = Du hast weniger Punkte, also kaufe billige Figuren, die gut kämpfen, etwa Läufer. Ein Riese kann auf jedem seiner vier Felder geschlagen werden.

opponent-velvet-moth = Die Samtmotte
    .acc = die Samtmotte
opponent-velvet-moth-line = Lass doch ein Licht für mich an.
opponent-velvet-moth-beaten = Nun also doch zu nah an der Kerze.
opponent-velvet-moth-advice = Schlägt ein Assassine, trifft er auch die drei Felder vor seinem Zielfeld. Lass ihn nicht ins Gedränge und schlage ihn aus der Ferne.

opponent-abbot-gallop = Abt Galoppius
    .acc = Abt Galoppius
opponent-abbot-gallop-line = Meine Predigten sind kurz. Sie kommen mit sechzig Sachen.
opponent-abbot-gallop-beaten = Aus dem Sattel, und das vor dem ganzen Chor.
opponent-abbot-gallop-advice = Ein Erzbischof zieht wie ein Läufer oder Springer und findet daher leicht Gabeln. Lass deinem König ein Fluchtfeld und jage den Erzbischof mit billigeren Figuren.

opponent-hollow-crown = Die Hohle Krone
    .acc = die Hohle Krone
opponent-hollow-crown-line = Neunzehn haben mir von dir erzählt. Nichts davon hat mich beunruhigt.
opponent-hollow-crown-beaten = Dann nimm sie. Sie war ohnehin immer recht schwer.
opponent-hollow-crown-advice = Die Läufer der Krone zielen vom ersten Zug an auf deine Startreihen. Decke jede Figur, die du aufstellst, und schirme die teuren mit billigen ab.
