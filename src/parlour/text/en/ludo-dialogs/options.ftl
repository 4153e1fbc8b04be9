### The pages of Ludo's Options that load at the first press.

## Dice. The seed is the secret from which every roll is worked out.

dice-rolls =
    { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }
# A bar chart, for a screen reader. $counts is a list of dice-face-count.
dice-plot = Times each face came up. { $counts }. Usual: { $least } to { $most }.
dice-face-count = { $face }: { $count }
dice-plot-note = The dashed line is what a fair die gives on average. About one bar in twenty ends outside the band, by luck alone.
dice-hash = Hash of the seed
dice-seed = Seed
dice-seed-hidden = Shown when the game ends.
# A command for a terminal follows each of these two.
dice-check-now = The seed fixed every roll before the game began. Save the game, and check each roll against the hash that you noted at the start:
dice-check-later = The seed fixed every roll before the game began. Note this command now. At the end, save the game, and it checks each roll:

## Records.

# These three head the page's sections.
ludo-records-wins = Wins
ludo-records-save = Save
ludo-records-load = Load
ludo-records-none = No game has been finished in this browser yet.
ludo-records-online = Online
ludo-records-against-people = Against people
ludo-records-seed-note = The file holds the seed, so whoever reads it can tell the rolls to come.

## Playing with friends on one device.

ludo-sharing-note = Up to four people take turns here, with bots in any other seats.
ludo-sharing-choose = Choose who plays
