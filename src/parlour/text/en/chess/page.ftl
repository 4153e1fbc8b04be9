## The status line, while something is in hand or being looked at.

page-looking-back = Looking back: action { $action } of { $actions }.
page-previewing = { $action }.
page-lifting = Pick a piece to take it off, and then place it again.
page-erasing = Pick a piece to remove it and get its points back.
page-aiming = { $targets ->
    [0] { $ability } has no target now. Pick a square to learn why.
   *[other] { $ability }: pick a marked square. This uses your turn.
}
page-relocating = Pick another home square for the { $piece }.
page-ability-ready = { $ability } is ready: press “{ $button }” to use it.
page-placing = { $corner ->
    [top-left] { $kind }: pick the top-left square of its 2×2 block.
    [bottom-right] { $kind }: pick the bottom-right square of its 2×2 block.
   *[none] { $kind }: pick a marked square.
}
page-uses-turn = This uses your turn.
page-shop-open = Pick a piece to buy. It costs a credit and its points, and uses your turn.
page-shop-closed = Move a piece onto a Trader to sell it and earn a Shop credit.
page-locked = The { $kind } is locked. To unlock it: { $task }
page-end-turn = End turn
page-skill-chosen = The AI plays at skill { $skill } of { $most }. Change that in Options, under Settings.
page-prices = { $prices ->
    [fair] Each piece costs what it is worth in play.
   *[classic] The original list. Most special pieces cost more than they are worth.
}
page-undone = Taken back to action { $actions }.

## Hints.

page-finding-hint = Looking for a good move…
page-hint-piece = Hint: look at the { $piece } on { $square }. Press Hint again for the action.
page-hint-shop = Hint: look in the Shop. Press Hint again for the action.
page-task-square = part of the task
page-hint-none = It can’t be done from here any more. Start again.
page-hint-end = Hint: End turn.
page-hint-buy = Hint: press “Shop ({ $credits })”. { $action }.
page-hint-ability = Hint: press “{ $button }”, then pick { $square }.
page-hint-target = Hint: { $piece } on { $square }, then { $target }. { $action }.
page-hint-move = Hint: { $piece } on { $square }. { $action }.

## The status line, while the connection is down.

page-waiting-action = Waiting to be sent: { $action }.
page-waiting-place = { $kind } on { $square }
page-waiting-relocate = { $from } to { $to }

## A room's clocks.

page-clock-held = The server dropped { $name }, so their clock waits a little while they reconnect.

## Threats, premoves, and arrows.

page-no-threats = None of { side-name }’s pieces is threatened.
page-threats-incomplete = There were too many follow-ups to try them all.
page-could-do = the { $piece } { $type ->
    [move] could move here
    [capture] could attack here
    [ability] could use its ability here
    [sale] could be sold here
   *[follow-up] could follow up here
}
page-premove = Premove: { $from } to { $to }. Press the board to cancel it.
page-premove-square = Premove to { $square }
page-premoving = Pick a square for a premove. It is played on your turn, if it is legal.
page-drawing = { $from ->
    [none] Pick two squares for an arrow, or one twice for a ring.
   *[square] From { $from }: pick where the arrow ends, or { $from } again for a ring.
}
page-drawn = { $shape ->
    [ring] Ring on { $to }
   *[arrow] Arrow from { $from } to { $to }
}
page-erased = { $drawing } removed.

## Captured pieces.

page-captured = { $kinds_count ->
    [0] { side-name } has lost nothing.
   *[other] { side-name } has lost: { $kinds }.
}
page-ahead = { $points ->
    [one] { side-name } is { $points } point ahead.
   *[other] { side-name } is { $points } points ahead.
}
page-trying-design = Your piece is on d3. Move it as you like, then go back to change it.
page-challenge = A challenge: the AI plays the army on the board. Draft yours against it.
