## What the others are told of someone who is idle or away. $time is a countdown, such as 0:20.
## $heir is who gains by the wait, and $reader is "heir" if that is who reads the sentence.

wait-away = { $name } is away.
wait-idle = { $name } is idle.
wait-bot = A bot plays for { $name } in { $time }.
wait-pause = Without { $name }, the game pauses in { $time }.
wait-rematch = The rematch stops waiting for { $name } in { $time }.
wait-host =
    { $reader ->
        [heir] You become host in { $time }.
       *[other] { $heir } becomes host in { $time }.
    }
wait-draft =
    { $reader ->
        [heir] You can leave the draft in { $time }.
       *[other] { $heir } can leave the draft in { $time }.
    }
wait-claim =
    { $reader ->
        [heir] You can claim the win in { $time }.
       *[other] { $heir } can claim the win in { $time }.
    }
wait-none = { $name } counts as idle in { $time }.
wait-for = Waiting for { $name }.
wait-not-moved = { $name } hasn’t moved.
wait-claim-now =
    { $reader ->
        [heir] You can claim the win now.
       *[other] { $heir } can claim the win now.
    }
wait-draft-now =
    { $reader ->
        [heir] You can wait, or leave the draft.
       *[other] { $heir } can wait, or leave the draft.
    }
wait-kept = The game is kept until at least { $date }.
wait-until = { $name } has until { $date }.
wait-until-own = You have until { $date }.
wait-until-past = Your time has run out.
wait-paused = The game is paused until a player is back: all are away or idle.
wait-bot-for-away = A bot is playing for { $name }, who is away.
wait-bot-for-idle = A bot is playing for { $name }, who is idle.

## What that person is told.

warning-still-there = Still there?
warning-bot = Play within { $time }, or a bot plays for you.
warning-pause = Play within { $time }, or the game pauses.
warning-rematch = The rematch waits { $time } more.
warning-none = You count as idle in { $time }.
warning-claim = Move within { $time }, or { $heir } can claim the win.
warning-claim-now = { $heir } can now claim the win. Only a move stops that.
warning-bot-now = You were idle, so a bot is playing for you.
warning-paused-now = You were idle, so the game is paused.
warning-draft-now = You were idle, so { $heir } may leave the draft.
warning-host-now = You were idle, so { $heir } is host.
warning-none-now = You kept the others waiting, and count as idle.
warning-title-move = Move now
warning-title-idle = You are idle

## The host's setting.

patience-seconds = { $seconds } seconds
patience-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
patience-none = No limit
patience-note-bots = Then a bot plays for an idle player
patience-note-claim = Then you may leave the draft or claim the win
patience-note-none = An idle player is waited for
pace-live = Live
pace-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
pace-note =
    { $days ->
        [0] Play now, or allow days for each move
        [one] A day for each move, with no other limit or clock
       *[other] { $days } days for each move, with no other limit or clock
    }
pace-slow-note =
    { $outcome ->
        [bot] Come and go as you like. If your time for a move runs out, a bot plays for you until you are back.
       *[claim] Come and go as you like. A win can be claimed only once the time for a move has run out.
    }
lobby-kept = A game that is left idle is kept for { $days } days.

## Notifications.

notify-note = Of my turn, while this page is open
notify-refused = This browser won’t show notifications. You may be able to allow them in its settings for this site.
