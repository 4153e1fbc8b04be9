## A socket.

message-needs-join = The first message must be a join.
message-after-join = This socket has joined already.
message-too-many-bytes = A message can hold { $limit } bytes at most.
connection-silent = The connection went silent.
server-failed = Something went wrong on the server, so that wasn't done. Your game is safe.

## The server's limits.

limit-messages = Too many messages came too quickly.
limit-unsent = The connection is too slow to keep up with the game.
limit-visits = There are too many attempts to join from your network. Try again in a moment.
limit-wrong-codes = Too many wrong room codes have come from your network. Try again in a moment.
limit-wrong-passphrases = Too many wrong passphrases have come from your network. Try again in a minute.
limit-new-rooms = Too many rooms have been made from your network. Try again in a moment.
limit-work = This page is asking too much of the server.
limit-sockets = This server is full. Try again later.
limit-own-sockets = Too many games are open on your network. Close some.
limit-pages = You have this room open in too many pages. Close some.
limit-rooms = This server has all the rooms that it can hold. Try again later.
limit-large-games = The server has too many large games open. This page will keep trying.
limit-own-games = The server can’t open more than { $megabytes } MB of your saved games at once. Delete some.

search-shortened = The server is busy, so the AI had less time to think than usual.
search-skipped = The server was too busy for the AI to think, so it gave a hasty answer.
search-failed = The AI couldn’t think that through, so it gave a hasty answer.

## Finding and making a room.

room-missing = There is no room with that code. Check it, or ask if the room has expired.
room-expired = This room has expired, or its host has deleted it.
room-failed = Something went wrong with that room on the server.
rooms-unavailable = Rooms are out of reach just now: the server can't use its database.
passphrase-needed = Making a room here needs a passphrase. Ask whoever runs this server.
passphrase-wrong = That passphrase is wrong. Check its spelling and capitals.
body-malformed = The body can't be read. { $cause } Send {"{"}"game": "ludo"{"}"} or {"{"}"game": "chess"{"}"}.
body-oversized = A body can hold { $limit } bytes at most.
body-cut-short = The body was cut short.

## Opening the server to the local network. The $cause comes from the operating system.

network-not-yours = Only someone at the server’s own machine can open it to the network.
network-missing = This computer isn’t on a home or office network. Connect it to one.
network-failed = Parlour can’t listen on { $address }, port { $port }: { $cause }.
