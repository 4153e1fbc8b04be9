## Achievements.

achievement-first-win = Die erste Krone
achievement-first-win-task = Gewinne eine Partie.
achievement-kamikaze = Dich nehm ich mit!
achievement-kamikaze-task = Schalte den Kamikaze frei oder hol dir einen, indem du einen Bomber umwandelst.
achievement-joke = Wer zuletzt lacht
achievement-joke-task = Vernichte einen gegnerischen Hofnarren.
achievement-chain = Kettenreaktion
achievement-chain-task = Löse mit einer Aktion zwei Explosionen aus.
achievement-stomp = Drei auf einen Streich
achievement-stomp-task = Schlage drei Figuren mit einem einzigen Stampfer eines Riesen.
achievement-lunches = Drei-Gänge-Menü
achievement-lunches-task = Serviere einem Kannibalen drei Mahlzeiten.
achievement-ninja = Schlag auf Schlag
achievement-ninja-task = Schlage mit dem Folgezug eines Ninjas.
achievement-infect = Palastrevolte
achievement-infect-task = Infiziere eine Dame mit einem Parasiten.
achievement-rat = Klein, aber hungrig
achievement-rat-task = Lass eine deiner Ratten eine Figur schlagen.
achievement-regicide = Wer braucht schon Matt?
achievement-regicide-task = Gewinne, indem du den gegnerischen König mit einer Explosion erwischst.
achievement-shop = Aus Alt mach Neu
achievement-shop-task = Verkaufe eine Figur und kaufe dann eine im Shop.
achievement-power = Großer Auftritt
achievement-power-task = Setze die Kraft eines Superhelden ein.
achievement-custom = Es lebt!
achievement-custom-task = Gewinne, während eine Figur aus der Werkstatt noch auf dem Brett steht.
achievement-expert = Favoritenschreck
achievement-expert-task = Besiege die KI auf „Profi“, ohne Tipps und Rücknahmen.
achievement-first-lesson = Erster Schultag
achievement-first-lesson-task = Schließe die erste Lektion ab.
achievement-every-lesson = Eins mit Sternchen
achievement-every-lesson-task = Schließe alle Lektionen ab.
achievement-ten-puzzles = Rätselfuchs
achievement-ten-puzzles-task = Löse 10 Rätsel.
achievement-hundred-puzzles = Rätselgenie
achievement-hundred-puzzles-task = Löse 100 Rätsel.
achievement-first-stage = Es geht aufwärts
achievement-first-stage-task = Schaffe die erste Etappe des Aufstiegs.
achievement-whole-ladder = Ganz oben
achievement-whole-ladder-task = Besiege alle Gegner im Aufstieg.
achievement-every-star = Sternenhimmel
achievement-every-star-task = Hol dir alle Sterne im Aufstieg.
achievement-week = Sieben Tage am Stück
achievement-week-task = Schaffe eine Serie von 7 Tages-Challenges.
place-locked = { CAP($kind_nom) } ist gesperrt. Zum Freischalten: { $task }

## Saved armies and the custom piece.

saved-army-unnamed = Gib der Armee einen Namen.
saved-army-name-taken = Du hast schon eine Armee namens „{ $name }“. Wähle einen anderen Namen.
saved-army-missing = Unter diesem Namen ist keine Armee gespeichert.
saved-army-damaged = Der Code dieser Armee ist beschädigt.
profile-too-large = Deine Ergebnisse und Armeen wären zu groß zum Speichern: über { $kilobytes } kB.
saved-armies-full = Du kannst { $limit } Armeen speichern. Lösche eine, um Platz zu schaffen.
army-link-opened = Die geteilte Armee steht auf dem Brett.
army-link-beside-game = Die geteilte Armee steht auf dem Brett. Raum { $code } wartet unter „Räume“.
design-saved-for-later = Gespeichert. Das gilt ab deinem nächsten Draft.
design-deleted-for-later = Gelöscht. Das gilt ab deinem nächsten Draft.

## Lessons, puzzles, the Ladder and the daily challenge. Their own words load when one is opened.

activity-unknown = In diesem Parlour gibt es keine Lektion, kein Rätsel und keinen Gegner namens { $key }.
activity-damaged = Es fehlt die Angabe, um welche Lektion, welches Rätsel oder welchen Gegner es geht.
