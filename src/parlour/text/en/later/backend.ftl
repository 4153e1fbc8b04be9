## Refusals that any backend may give.

message-malformed = The message can’t be read. { $cause }
message-binary = Messages are JSON text, not binary.
message-oversized = A message can hold { $limit } characters at most.
message-needs-hello = The first message must be a hello.
request-stale = The game has moved on since you saw it.
analysis-not-offered = There is no analysis in this game.

## Why data can’t be read. A $detail comes from the JSON library, and names the field.

data-not-json = It isn’t valid JSON ({ $detail }).
data-too-deep = It is nested too deeply.
data-too-dense = It holds far more lists than any saved game of its size.
data-head-too-large = Its settings and position are far larger than any game’s.
data-number-too-long = It holds a number of more than { $digits } digits.
data-wrong-shape = The { $part } has the wrong shape: { $detail }.
data-newer = It was saved by a newer version of Parlour.
data-of-another-game = It is a record of another game.
stored-profile-unreadable = Your saved profile can’t be opened. { $cause }
stored-game-unreadable = Your saved game can’t be opened. { $cause }

## Tables.

clock-out-of-range = A clock needs from { $seconds } seconds to { $minutes } minutes, and an increment of 0 to { $increment } seconds.

## Names.

name-too-long = A name can have { $limit } characters at most.
name-has-controls = A name can’t hold control characters.
