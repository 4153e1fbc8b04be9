## Links to games, positions and challenges, and the tables that they open.

link-refused = That link can’t be opened. { $cause }
link-foreign = It holds no game of Parlour’s.
link-cut-short = It is cut short: copy all of it.
link-damaged = It is damaged: ask for it again.
link-too-long = It is longer than any that Parlour makes.
link-action = Its action { $number } isn’t legal. { $cause }
link-of-another-game =
    { $game ->
        [ludo] It isn’t for Ludo Loop: open it in Point Draft Chess.
       *[chess] It isn’t for Point Draft Chess: open it in Ludo Loop.
    }
link-too-long-to-make = This game is too long for a link. Save it as a file.
game-not-over = The game isn’t over yet.
temporary-cannot = That can’t be done here. Go back to your own game first.
temporary-unreadable = What was open in this tab can’t be opened again. { $cause }
