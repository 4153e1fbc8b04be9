## The header, and the panel beside the board.

ludo-room-badge = रूम { $code }
ludo-controls = खेल के बटन
ludo-roll-dice = पासा फेंकें
ludo-no-thanks = रहने दें

## The result.

ludo-result-standings = स्थान
ludo-result-finished = पहुँचीं
ludo-result-captured = काटीं
ludo-result-lost = कटवाईं
ludo-result-not-counted = यह गेम जाँच में सही नहीं निकला, इसलिए गिना नहीं गया।
ludo-result-race = मंज़िल पर पहुँची गोटियाँ (पासा { $rolls } बार फेंका गया)
ludo-watch-again = फिर से देखें
ludo-play-for-second = दूसरे स्थान की दौड़
ludo-check-dice = पासा जाँचें

## A replay.

ludo-replay-place = गेम में कहाँ तक पहुँचे
ludo-replay-action = चाल { NUMBER($actions, useGrouping: 0) } (कुल { NUMBER($length, useGrouping: 0) })
