## The status line, while something is in hand or being looked at.

page-looking-back = Rückblick: Aktion { $action } von { $actions }.
page-previewing = { $action }.
page-lifting = Wähle eine Figur, um sie aufzunehmen, und setze sie dann neu.
page-erasing = Wähle eine Figur, um sie zu entfernen und ihre Punkte zurückzubekommen.
page-aiming = { $targets ->
    [0] „{ $ability }“ hat gerade kein Ziel. Wähle ein Feld, um den Grund zu erfahren.
   *[other] { $ability }: Wähle ein markiertes Feld. Das kostet deinen Zug.
}
page-relocating = Wähle ein anderes Startfeld für { $piece_acc }.
page-ability-ready = „{ $ability }“ ist bereit: Drücke dafür „{ $button }“.
page-placing = { $corner ->
    [top-left] { $kind }: Wähle das obere linke Feld des 2×2-Blocks.
    [bottom-right] { $kind }: Wähle das untere rechte Feld des 2×2-Blocks.
   *[none] { $kind }: Wähle ein markiertes Feld.
}
page-uses-turn = Das kostet deinen Zug.
page-shop-open = Wähle eine Figur. Der Kauf kostet Punkte, einen Gutschein und deinen Zug.
page-shop-closed = Ziehe eine Figur auf einen Händler, um sie zu verkaufen und einen Gutschein zu bekommen.
page-locked = { CAP($kind_nom) } ist gesperrt. Zum Freischalten: { $task }
page-end-turn = Zug beenden
page-skill-chosen = Die KI spielt mit Stärke { $skill } von { $most }. Das änderst du im Menü unter „Optionen“.
page-prices = { $prices ->
    [fair] Jede Figur kostet, was sie im Spiel wert ist.
   *[classic] Die ursprüngliche Liste. Die meisten Spezialfiguren kosten mehr, als sie wert sind.
}
page-undone = Zurück zu Aktion { $actions }.

## Hints.

page-finding-hint = Ein guter Zug wird gesucht …
page-hint-piece = Tipp: Sieh dir { $piece_acc } auf { $square } an. Noch einmal „Tipp“ verrät den Zug.
page-hint-shop = Tipp: Schau in den Shop. Noch einmal „Tipp“ verrät den Zug.
page-task-square = Teil der Aufgabe
page-hint-none = Von hier aus geht es nicht mehr. Drücke „Von vorn“.
page-hint-end = Tipp: Zug beenden.
page-hint-buy = Tipp: Drücke „Shop ({ $credits })“. { $action }.
page-hint-ability = Tipp: Drücke „{ $button }“ und wähle dann { $square }.
page-hint-target = Tipp: { $piece } auf { $square }, dann { $target }. { $action }.
page-hint-move = Tipp: { $piece } auf { $square }. { $action }.

## The status line, while the connection is down.

page-waiting-action = Noch nicht gesendet: { $action }.
page-waiting-place = { $kind } auf { $square }
page-waiting-relocate = { $from } nach { $to }

## A room's clocks.

page-clock-held = Der Server hat die Verbindung zu { $name } getrennt. Die Uhr wartet kurz auf die Rückkehr.

## Threats, premoves, and arrows.

page-no-threats = Keine Figur von { side-name } ist bedroht.
page-threats-incomplete = Es gab zu viele Folgezüge, um alle zu prüfen.
page-could-do = { $piece_nom } { $type ->
    [move] könnte hierher ziehen
    [capture] könnte hier angreifen
    [ability] könnte hier die Fähigkeit einsetzen
    [sale] könnte hier verkauft werden
   *[follow-up] könnte hier einen Folgezug machen
}
page-premove = Vorauszug: { $from } nach { $to }. Tippe aufs Brett, um ihn zu verwerfen.
page-premove-square = Vorauszug nach { $square }
page-premoving = Wähle ein Feld für einen Vorauszug. Ist er erlaubt, wird er gespielt, sobald du am Zug bist.
page-drawing = { $from ->
    [none] Wähle zwei Felder für einen Pfeil oder zweimal dasselbe für einen Kreis.
   *[square] Von { $from }: Wähle das Ziel des Pfeils oder noch einmal { $from } für einen Kreis.
}
page-drawn = { $shape ->
    [ring] Kreis auf { $to }
   *[arrow] Pfeil von { $from } nach { $to }
}
page-erased = { $drawing } entfernt.

## Captured pieces.

page-captured = { $kinds_count ->
    [0] { side-name } hat nichts verloren.
   *[other] Verluste von { side-name }: { $kinds }.
}
page-ahead = { $points ->
    [one] { side-name } liegt { $points } Punkt vorn.
   *[other] { side-name } liegt { $points } Punkte vorn.
}
page-trying-design = Deine Figur steht auf d3. Ziehe sie nach Belieben und geh dann zurück, um sie zu ändern.
page-challenge = Eine Challenge: Die KI spielt die Armee auf dem Brett. Stelle deine dagegen auf.
