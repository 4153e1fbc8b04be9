## The way into a room. $host is a name, and $code is the room's code.

entry-joining = Joining room { $code }…
entry-heading = Room { $code }
entry-first = You are the first here, so you will be the host.
entry-game-over = { $host }’s game is over. Come in and see how it ended.
entry-game-begun = { $host }’s game has begun. Come in and watch.
entry-has-seat = { $host } is the host. There is a seat for you.
entry-has-no-seat = { $host } is the host. Come in and watch.
# The button that goes into the room.
entry-enter = Enter
entry-closed = This room has closed
entry-moved = You changed device
entry-removed = You are no longer in this room
entry-as-another = Join as someone else

naming-field = Your name
naming-change = Change my name
naming-rename = Rename

## The lobby.

# It follows the game's name in the heading, in another colour.
lobby-online = online
lobby-players = Players
lobby-take-a-seat = Take a seat, or stay and watch.
lobby-start-when-seated = Start when everyone is seated.
lobby-seats-taken = Every seat is taken.
lobby-awaits-host = Waiting for { $host } to start.
lobby-start = Start game
lobby-settings = Game settings
# “These” are the settings.
lobby-host-picks = { $host } picks these.
# Whether a game is live, or has days for each move.
pace-setting = Pace
# How long a player may keep the others waiting.
patience-setting = Patience
notify-setting = Notify me
lobby-ludo-absence = A seat is kept for whoever loses the connection. After { $seconds } seconds a bot plays it until they are back.

## Inviting.

invitation-section = Invitation
invitation-code = Room code
invitation-share = Share link
invitation-qr = QR code of the link
invitation-open-network = Invite friends on this network
invitation-needs-network = Only this computer can reach the room so far. This gives you a link, and lets others on your network use Parlour until you stop it.

## Seats. $seat is a seat-colour.

seats-list = Seats
seat-has-stand-in = { $seat }: a bot stands in
seat-bot = { $seat }’s bot
seat-sit = Sit here
seat-give-up = Give up seat
# The host takes someone out of their seat.
seat-unseat = Unseat
# For a screen reader. $action is one of the three buttons above.
seat-action = { $action }: { $seat }

## In small letters, after a person's name.

role-you = you
role-host = host

## Those with no seat.

# The heading of their list.
watchers-list = Watching
# The same heading, when some of them have left.
watchers-no-seat = No seat
watchers-remove = Remove
watchers-remove-named = Remove { $name }
