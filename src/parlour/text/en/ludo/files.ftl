## A saved game, in a line.

ludo-summary =
    { $rules_count ->
        [0] { $players }. No house rules. { $state }
       *[other] { $players }. { $rules }. { $state }
    }
ludo-summary-won = { $name } won.
ludo-summary-unfinished =
    { $rolls ->
        [one] Not finished, after { $rolls } roll.
       *[other] Not finished, after { $rolls } rolls.
    }
ludo-replaced = Your earlier game is kept in Options.

## Checking it against its seed.

ludo-everything-fits =
    Everything fits: { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    } and { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
ludo-seed-misfits = The seed doesn’t fit: its hash is { $hash }, not { $claimed }.
ludo-seed-doubted = It goes on from a file whose seed didn’t fit its hash.
ludo-roll-misfits = Roll { NUMBER($roll, useGrouping: 0) } (entry { NUMBER($entry, useGrouping: 0) } of the log) doesn’t fit. { $cause }
ludo-move-misfits = The move of roll { NUMBER($roll, useGrouping: 0) } (entry { NUMBER($entry, useGrouping: 0) } of the log) doesn’t fit. { $cause }
ludo-log-out-of-turn = It was { $turn }’s turn, not { $logged }’s.
ludo-log-wrong-die = The seed gives a { $die }, and the log has a { $logged }.
ludo-position-misfits =
    { $rolls ->
        [one] The saved position isn’t the one that its { $rolls } roll led to.
       *[other] The saved position isn’t the one that its { $rolls } rolls led to.
    }
ludo-too-long-to-check = It has more than { $actions } actions, so only “parlour ludo verify” checks it.
ludo-rolls-unchecked =
    { $rolls ->
        [one] It was saved from a room before the end, so its first { $rolls } roll can’t be checked.
       *[other] It was saved from a room before the end, so its first { $rolls } rolls can’t be checked.
    }

## What loading it would do.

ludo-file-unchecked = { $cause } It won’t count in the records.
ludo-file-misfits = It doesn’t check out, so it won’t count in the records. { $cause }
ludo-file-is-on-board = It is the game that is on the board.
ludo-file-replaces = It takes the place of the game on the board.
ludo-file-replaces-for-now = It takes the place of the game on the board, which you can bring back.
ludo-file-adds =
    { $games ->
        [one] It adds { $games } finished game to the records of { $names }.
       *[other] It adds { $games } finished games to the records of { $names }.
    }
ludo-file-more-people = { $count } more
ludo-file-adds-nothing = Its records are all here already.
ludo-file-sets-preferences = It sets the preferences on the Settings page.

## The records of wins.

ludo-unnamed = Unnamed
ludo-too-many-records = Its records are too many to add to yours.
ludo-impossible-wins = A count of wins must lie between zero and the games played.
