## Games at this device. The page calls one for two people a room.

local-game-against-ai = a game against the AI
    .capital = Game against the AI
local-game-for-two = room { $code }
    .capital = Room { $code }
local-game-unreadable = Its game can’t be read
local-game-misfiled = A game between two people needs a room, and no other has one.
local-game-has-no-player = Its seats are the AI’s or an online room’s, so nobody at this device can play it.
local-game-refused = That game can’t be opened. { $cause }
local-game-missing = There is no room { $code } on this device. To go on with a game from another device, copy its state there and paste it here.
local-games-full = This device can keep { $limit } rooms. Delete { $excess ->
    [one] one
   *[other] { $excess }
} to make room.
local-game-deleted = Room { $code } is deleted.
local-game-delete-unreadable = Its game can’t be read, so Undo couldn’t bring it back.
local-code-mistyped = A room code is { $length } letters.
local-code-damaged = Its room has no proper code.
handover-to-draft = White has drafted. Now Black drafts, on ranks 7 and 8.
handover-to-rearrange = Black has White’s army, and gets to rearrange it before play.
handover-to-play = Both armies are ready. White starts.

## Copied text.

copy-against-ai = Only a room’s game can be copied. Save this one as a file.
paste-foreign = That isn’t a copied game: one starts with “PDC{ $format }:”.
paste-newer = That game was copied from a newer version of Parlour.
paste-against-ai = That is a game against the AI, not a room’s.
paste-damaged = Its text is damaged or cut short.
paste-cut-short = Its text is cut short.
paste-too-large = Unpacked, it is larger than { $megabytes } MB.
paste-recoded = Your room { $old } is different, and is kept. This game is in room { $new }.

## What loading a file would do.

load-no-game = The file holds no game, so yours stays open.
load-empty-draft = The file’s draft is empty, so your game stays open.
load-opens =
    Opens { $game }: { $summary }.{ $fate ->
        [older] {" "}The file’s copy is older, so yours is kept.
        [empty] {" "}The file’s draft is empty, so yours is kept.
        [recoded] {" "}That is a new code, since your room of the old one is different.
       *[other] {""}
    }
load-brings-ai-game = Brings a game against the AI: { $summary }.
load-replaces-ai-game = It takes the place of your game against the AI, which Undo brings back.
load-adds-games =
    Brings { $count ->
        [one] 1 other room
       *[other] { $count } other rooms
    }.
load-updates-games =
    Brings { $count ->
        [one] 1 other room
       *[other] { $count } other rooms
    } up to date.
load-keeps-games =
    Keeps your newer copy of { $count ->
        [one] 1 other room
       *[other] { $count } other rooms
    }.
load-adds-achievements =
    Adds { $count ->
        [one] 1 achievement
       *[other] { $count } achievements
    }. You keep every one that you have.
load-adds-progress = Adds to your progress in lessons, puzzles, the Ladder and daily challenges.
load-keeps-unfinished = Your unfinished Ladder game or daily draft stays, and the file’s is left out.
load-adds-results = Adds to your wins, draws and losses.
load-adds-armies =
    Adds { $count ->
        [one] 1 saved army
       *[other] { $count } saved armies
    }.
load-sets-design = Sets your custom piece to “{ $name }”.
load-replaces-design = Sets your custom piece to “{ $name }”, in place of “{ $old }”, which Undo brings back.
load-takes-preferences = Takes on the file’s settings.
load-skips-game = Leaves out { $game }, which is damaged.
load-skips-ai-game = Leaves out a second game against the AI, since a device keeps only one.
load-skips-unfinished =
    Leaves out the unfinished { $slot ->
        [daily] daily draft
       *[ladder] Ladder game
    }, which is damaged.
load-skips-army = Leaves out the army “{ $name }”, which is damaged.
load-log-unchecked = The log of { $game } isn’t checked, as there are too many moves.
load-log-damaged = The log of { $game } can’t be replayed: it has no undo or history.
load-skips-more = Leaves out { $count } more.
load-too-many-games = It holds { $count } rooms, and a device can keep { $limit }.
load-packed-too-large = Unpacked, its games are larger than { $megabytes } MB.
load-done = The file is loaded.

## What a command threw away.

replaced-chess-game = { $game_capital } ({ $summary })
replaced-design = Custom piece “{ $name }”
replaced-game-and-design = { $game } and custom piece “{ $name }”
replaced-chess-game-notice = Your earlier game is kept in Options.
replaced-design-notice = Your earlier custom piece is kept.
