## The colours, the house rules and the bots.

ludo-colour-red = लाल
    .obl = लाल
ludo-colour-blue = नीला
    .obl = नीले
ludo-colour-yellow = पीला
    .obl = पीले
ludo-colour-green = हरा
    .obl = हरे

ludo-rule-quick-game = झटपट गेम
ludo-effect-quick-game = सबकी दो गोटियाँ, एक खुली। पाँच गुना जल्दी खत्म।
ludo-rule-safe-cells = सुरक्षित खाने
ludo-effect-safe-cells = शुरुआती खाने या सितारे पर गोटी नहीं कटती।
ludo-rule-blockades = नाकाबंदी
ludo-effect-blockades = दो गोटियों की जोड़ी पर विरोधी न रुक सकते हैं, न उसे पार कर सकते हैं। शुरुआती खाने पर नाकाबंदी नहीं होती।
ludo-rule-three-sixes = तीन छक्के
ludo-effect-three-sixes = लगातार तीसरा 6 बेकार जाता है, और बारी खत्म हो जाती है।
ludo-rule-bonus-rolls = बोनस पासा
ludo-effect-bonus-rolls = गोटी काटने या मंज़िल पर पहुँचाने पर पासा फिर मिलता है।
ludo-rule-six-to-start = छक्के से शुरुआत
ludo-effect-six-to-start = गोटी सिर्फ़ 6 पर खुलती है।

ludo-preset-classic = क्लासिक
ludo-summary-of-classic = चार गोटियाँ, कोई सुरक्षित खाना नहीं
ludo-preset-quick = झटपट
ludo-summary-of-quick = दो गोटियाँ, एक पहले से खुली
ludo-preset-family = फ़ैमिली
ludo-summary-of-family = सुरक्षित खाने, नाकाबंदी वगैरह
ludo-minutes = { $minutes } मिनट
ludo-typical-length = यह समय { $seats } सीटों वाले आम गेम का है, पहली जीत तक।
ludo-preset-and-length = { $preset } · { $minutes } मिनट
ludo-own-rules = घरेलू नियम

ludo-bot-classic = क्लासिक बॉट
ludo-manner-classic = क्लासिक मौका मिलते ही गोटी काटता है।
ludo-bot-runner = धावक बॉट
ludo-manner-runner = धावक अपनी सबसे आगे की गोटी दौड़ाता है।
ludo-bot-sharp = चतुर बॉट
ludo-manner-sharp = चतुर जीतने के लिए खेलता है।

## Why a roll or a move is refused.

ludo-game-over = गेम खत्म हो चुका है: { $winner_obl } की जीत हुई।
ludo-cannot-play-on = सिर्फ़ वही जीता हुआ गेम आगे खेला जा सकता है जिसमें कई लोग और कम से कम तीन सीटें हों।
ludo-not-your-turn = अभी { $name_obl } की बारी है।
ludo-move-first = दोबारा पासा फेंकने से पहले { $die } की चाल चलनी होगी।
ludo-roll-first = गोटी चलने से पहले पासा फेंकें।
ludo-a-face = { $face }
ludo-token-at-home = गोटी { $token } खोलने के लिए { $faces_or } चाहिए।
ludo-token-finished = गोटी { $token } मंज़िल पर पहुँच चुकी है।
ludo-token-overshoots = गोटी { $token } मंज़िल से आगे निकल जाएगी।
ludo-token-blocked = गोटी { $token } के रास्ते में नाकाबंदी है।
ludo-token-of-rival = यह { $colour_obl } की गोटी है।
ludo-no-such-face = पासे पर 1 से 6 तक आता है, { $given } नहीं।
ludo-no-such-token = गोटियों के नंबर 1 से { $tokens } तक हैं, { $given } नहीं।

## Why a game can’t be set up, or a position can’t be.

ludo-too-few-players = गेम के लिए कम से कम दो खिलाड़ी चाहिए।
ludo-shared-colour = दो खिलाड़ियों का रंग एक नहीं हो सकता।
ludo-namesakes = दो खिलाड़ियों का नाम “{ $name }” है। एक का नाम बदलें।
ludo-unknown-seat = सीट { $colours_or } होती है, और बॉट { $bots_or }।
ludo-no-such-rule = { $given } नाम का कोई घरेलू नियम नहीं है। नियम ये हैं: { $known }।
ludo-no-such-colour =
    { $given_as ->
        [turn] बारी { $known } में से एक होनी चाहिए, { $given } नहीं।
       *[seat] सीट { $known } में से एक होनी चाहिए, { $given } नहीं।
    }
ludo-no-such-progress = गोटी की जगह { $home } से { $finish } तक होती है, { $given } नहीं।
ludo-too-few-seats = गेम के लिए कम से कम दो सीटें चाहिए।
ludo-too-few-seats-with-tokens = गेम के लिए गोटियों वाली कम से कम दो सीटें चाहिए।
ludo-wrong-token-count = गेम में चार सीटें होती हैं, हर एक में { $tokens } गोटियाँ या एक भी नहीं।
ludo-turn-of-empty-seat = { $colour_obl } की बारी नहीं हो सकती, क्योंकि वह सीट खाली है।
ludo-two-winners = सिर्फ़ एक सीट की सारी गोटियाँ मंज़िल पर हो सकती हैं।
ludo-wrong-places = इसके स्थान उन सीटों से मेल नहीं खाते जो गेम पूरा कर चुकी हैं।
ludo-negative-rolls = पासा फेंकने की गिनती शून्य से कम नहीं हो सकती।
ludo-unplayable-die = पासे पर आए { $die } से कोई गोटी नहीं चल सकती।
ludo-players-without-tokens = इसके खिलाड़ी गोटियों वाली सीटों से मेल नहीं खाते।
