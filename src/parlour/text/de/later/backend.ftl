## Refusals that any backend may give.

message-malformed = Die Nachricht ist nicht lesbar. { $cause }
message-binary = Nachrichten sind JSON-Text, keine Binärdaten.
message-oversized = Eine Nachricht darf höchstens { $limit } Zeichen enthalten.
message-needs-hello = Die erste Nachricht muss ein hello sein.
request-stale = Die Partie ist inzwischen weitergegangen.
analysis-not-offered = In dieser Partie gibt es keine Analyse.

## Why data can’t be read. A $detail comes from the JSON library, and names the field.

data-not-json = Die Daten sind kein gültiges JSON ({ $detail }).
data-too-deep = Die Daten sind zu tief verschachtelt.
data-too-dense = Die Daten enthalten weit mehr Listen als jede gespeicherte Partie dieser Größe.
data-head-too-large = Einstellungen und Stellung sind weit größer als bei jeder Partie.
data-number-too-long = Die Daten enthalten eine Zahl mit mehr als { $digits } Stellen.
data-wrong-shape = Der Teil „{ $part }“ ist falsch aufgebaut: { $detail }.
data-newer = Die Daten stammen aus einer neueren Version von Parlour.
data-of-another-game = Die Daten gehören zu einem anderen Spiel.
stored-profile-unreadable = Dein gespeichertes Profil lässt sich nicht öffnen. { $cause }
stored-game-unreadable = Deine gespeicherte Partie lässt sich nicht öffnen. { $cause }

## Tables.

clock-out-of-range = Eine Uhr braucht { $seconds } Sekunden bis { $minutes } Minuten und ein Inkrement von 0 bis { $increment } Sekunden.

## Names.

name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
name-has-controls = Ein Name darf keine Steuerzeichen enthalten.
