## Achievements.

achievement-first-win = First crown
achievement-first-win-task = Win a game.
achievement-kamikaze = If I die, you die!
achievement-kamikaze-task = Unlock the Kamikaze, or get one by promoting a Bomber.
achievement-joke = The joke is on you
achievement-joke-task = Destroy an enemy Jester.
achievement-chain = Chain reaction
achievement-chain-task = Set off two blasts with one action.
achievement-stomp = Fee-fi-fo-fum
achievement-stomp-task = Capture three pieces with one stomp of a Giant.
achievement-lunches = Three courses
achievement-lunches-task = Feed a Cannibal three lunches.
achievement-ninja = Twice in a blink
achievement-ninja-task = Capture with a Ninja’s follow-up.
achievement-infect = Palace coup
achievement-infect-task = Infect a Queen with a Parasite.
achievement-rat = Small but hungry
achievement-rat-task = Have one of your Rats capture a piece.
achievement-regicide = Who needs checkmate?
achievement-regicide-task = Win by catching the enemy King in a blast.
achievement-shop = Trade-in
achievement-shop-task = Sell a piece, then buy one in the Shop.
achievement-power = Star turn
achievement-power-task = Use a Super’s power.
achievement-custom = It’s alive!
achievement-custom-task = Win with a piece from the Piece Creator still on the board.
achievement-expert = Giant-killer
achievement-expert-task = Beat Expert, with no hints and no undo.
achievement-first-lesson = Opening bell
achievement-first-lesson-task = Finish the first lesson.
achievement-every-lesson = Top of the class
achievement-every-lesson-task = Finish every lesson.
achievement-ten-puzzles = Puzzler
achievement-ten-puzzles-task = Solve 10 puzzles.
achievement-hundred-puzzles = Master puzzler
achievement-hundred-puzzles-task = Solve 100 puzzles.
achievement-first-stage = On the way up
achievement-first-stage-task = Beat the first stage of the Ladder.
achievement-whole-ladder = Top of the Ladder
achievement-whole-ladder-task = Beat every opponent on the Ladder.
achievement-every-star = A sky full of stars
achievement-every-star-task = Earn every star on the Ladder.
achievement-week = Seven days running
achievement-week-task = Keep a streak of 7 daily challenges.
place-locked = The { $kind } is locked. To unlock it: { $task }

## Saved armies and the custom piece.

saved-army-unnamed = Give the army a name.
saved-army-name-taken = You already have an army called “{ $name }”. Choose another name.
saved-army-missing = There is no saved army of that name.
saved-army-damaged = That army’s code is damaged.
profile-too-large = Your results and saved armies would be too many to store: over { $kilobytes } kB.
saved-armies-full = You can keep { $limit } armies. Delete one to make room.
army-link-opened = The shared army is on the board.
army-link-beside-game = The shared army is on the board. Room { $code } waits under Rooms.
design-saved-for-later = Saved. It takes effect from your next draft.
design-deleted-for-later = Deleted. It takes effect from your next draft.

## Lessons, puzzles, the Ladder and the daily challenge. Their own words load when one is opened.

activity-unknown = This Parlour has no lesson, puzzle or opponent called { $key }.
activity-damaged = It doesn’t say which lesson, puzzle or opponent it is.
