## The colours, the house rules and the bots.

ludo-colour-red = Red
ludo-colour-blue = Blue
ludo-colour-yellow = Yellow
ludo-colour-green = Green

ludo-rule-quick-game = Quick game
ludo-effect-quick-game = Two tokens each, one out. A fifth as long.
ludo-rule-safe-cells = Safe cells
ludo-effect-safe-cells = Nothing is captured on a start or a star.
ludo-rule-blockades = Blockades
ludo-effect-blockades = Rivals can’t land on or pass a pair, except on a start.
ludo-rule-three-sixes = Three sixes
ludo-effect-three-sixes = A third 6 in a row isn’t played, and passes the turn.
ludo-rule-bonus-rolls = Bonus rolls
ludo-effect-bonus-rolls = A capture or a finish gives another roll.
ludo-rule-six-to-start = Six to start
ludo-effect-six-to-start = Only a 6 brings a token out.

ludo-preset-classic = Classic
ludo-summary-of-classic = Four tokens, no safe cells
ludo-preset-quick = Quick
ludo-summary-of-quick = Two tokens, one already out
ludo-preset-family = Family
ludo-summary-of-family = Safe cells, blockades and more
ludo-minutes = { $minutes } min
ludo-typical-length = The time is for a typical game with { $seats } seats, to the first win.
ludo-preset-and-length = { $preset } · { $minutes } min
ludo-own-rules = House rules

ludo-bot-classic = Classic bot
ludo-manner-classic = Classic captures when it can.
ludo-bot-runner = Runner bot
ludo-manner-runner = Runner races its furthest token.
ludo-bot-sharp = Sharp bot
ludo-manner-sharp = Sharp plays to win.

## Why a roll or a move is refused.

ludo-game-over = The game is over: { $winner } has won.
ludo-cannot-play-on = Only a won game, with several people and three seats or more, can be played on.
ludo-not-your-turn = It is { $name }’s turn.
ludo-move-first = The { $die } must be played before the next roll.
ludo-roll-first = Roll the dice before moving a token.
ludo-a-face = a { $face }
ludo-token-at-home = Token { $token } needs { $faces_or } to come out.
ludo-token-finished = Token { $token } has already finished.
ludo-token-overshoots = Token { $token } would overshoot the finish.
ludo-token-blocked = Token { $token } has a blockade in its way.
ludo-token-of-rival = That is { $colour }’s token.
ludo-no-such-face = A die shows 1 to 6, not { $given }.
ludo-no-such-token = Tokens are numbered 1 to { $tokens }, not { $given }.

## Why a game can’t be set up, or a position can’t be.

ludo-too-few-players = A game needs at least two players.
ludo-shared-colour = Two players can’t share a colour.
ludo-namesakes = Two players are called “{ $name }”. Rename one.
ludo-unknown-seat = A seat is { $colours_or }, and a bot is { $bots_or }.
ludo-no-such-rule = There is no house rule called { $given }. They are: { $known }.
ludo-no-such-colour =
    { $given_as ->
        [turn] The turn must be one of { $known }, not { $given }.
       *[seat] A seat must be one of { $known }, not { $given }.
    }
ludo-no-such-progress = Progress runs from { $home } to { $finish }, not { $given }.
ludo-too-few-seats = A game needs at least two seats.
ludo-too-few-seats-with-tokens = A game needs at least two seats with tokens.
ludo-wrong-token-count = A game has four seats, with { $tokens } tokens each or none.
ludo-turn-of-empty-seat = It can't be { $colour }'s turn, since that seat is empty.
ludo-two-winners = Only one seat can have finished all its tokens.
ludo-wrong-places = Its places aren’t the seats that have finished.
ludo-negative-rolls = The number of rolls can't be negative.
ludo-unplayable-die = No token can play the { $die } that is waiting.
ludo-players-without-tokens = Its players aren’t the seats that have tokens.
