## A socket.

message-needs-join = Die erste Nachricht muss ein join sein.
message-after-join = Dieser Socket ist schon beigetreten.
message-too-many-bytes = Eine Nachricht darf höchstens { $limit } Byte enthalten.
connection-silent = Die Verbindung antwortet nicht mehr.
server-failed = Auf dem Server ist etwas schiefgegangen, daher wurde das nicht ausgeführt. Deine Partie ist sicher.

## The server's limits.

limit-messages = Es kamen zu viele Nachrichten in zu kurzer Zeit.
limit-unsent = Die Verbindung ist zu langsam, um mit der Partie mitzuhalten.
limit-visits = Aus deinem Netzwerk kommen zu viele Beitrittsversuche. Versuch es gleich noch einmal.
limit-wrong-codes = Aus deinem Netzwerk kamen zu viele falsche Raumcodes. Versuch es gleich noch einmal.
limit-wrong-passphrases = Aus deinem Netzwerk kamen zu viele falsche Passwörter. Versuch es in einer Minute noch einmal.
limit-new-rooms = Aus deinem Netzwerk wurden zu viele Räume erstellt. Versuch es gleich noch einmal.
limit-work = Diese Seite verlangt dem Server zu viel ab.
limit-sockets = Dieser Server ist voll. Versuch es später wieder.
limit-own-sockets = In deinem Netzwerk sind zu viele Partien offen. Schließe ein paar.
limit-pages = Du hast diesen Raum in zu vielen Tabs offen. Schließe ein paar.
limit-rooms = Dieser Server hat keinen Platz für weitere Räume. Versuch es später wieder.
limit-large-games = Auf dem Server sind zu viele große Partien offen. Diese Seite versucht es weiter.
limit-own-games = Der Server kann höchstens { $megabytes } MB deiner gespeicherten Partien auf einmal öffnen. Lösche ein paar.

search-shortened = Der Server ist ausgelastet, daher hatte die KI weniger Bedenkzeit als sonst.
search-skipped = Der Server war so ausgelastet, dass die KI ohne Nachdenken geantwortet hat.
search-failed = Die KI konnte das nicht zu Ende denken und hat auf die Schnelle geantwortet.

## Finding and making a room.

room-missing = Es gibt keinen Raum mit diesem Code. Prüfe ihn oder frag nach, ob der Raum abgelaufen ist.
room-expired = Dieser Raum ist abgelaufen, oder sein Host hat ihn gelöscht.
room-failed = Mit diesem Raum ist auf dem Server etwas schiefgegangen.
rooms-unavailable = Räume sind gerade nicht erreichbar: Der Server kann seine Datenbank nicht nutzen.
passphrase-needed = Um hier einen Raum zu erstellen, brauchst du ein Passwort. Frag die Person, die diesen Server betreibt.
passphrase-wrong = Das Passwort ist falsch. Achte auf Tippfehler und die Groß- und Kleinschreibung.
body-malformed = Der Inhalt der Anfrage ist nicht lesbar. { $cause } Sende {"{"}"game": "ludo"{"}"} oder {"{"}"game": "chess"{"}"}.
body-oversized = Eine Anfrage darf höchstens { $limit } Byte enthalten.
body-cut-short = Der Inhalt der Anfrage war unvollständig.

## Opening the server to the local network. The $cause comes from the operating system.

network-not-yours = Nur wer am Rechner des Servers sitzt, kann ihn für das Netzwerk öffnen.
network-missing = Dieser Computer ist in keinem Heim- oder Büronetzwerk. Verbinde ihn mit einem.
network-failed = Parlour kann auf { $address }, Port { $port } keine Verbindungen annehmen: { $cause }.
