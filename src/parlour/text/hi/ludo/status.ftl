### .obl is the form before a postposition, as a colour has. .ne, .ka, .ki and .ko include theirs,
### since आप joins them. No verb agrees with a player, unless its .person is bot.

## The players. A $who or an $owner is one of the first two, and a $name is never “You”.

ludo-you = आप
    .obl = आप
    .ne = आपने
    .ka = आपका
    .ki = आपकी
    .ko = आपको
ludo-player = { $name }
    .obl = { $name_obl }
    .ne = { $name_obl } ने
    .ka = { $name_obl } का
    .ki = { $name_obl } की
    .ko = { $name_obl } को
    .person = player
ludo-nameless-bot = { $colour } बॉट
    .obl = { $colour_obl } बॉट
    .ko = { $colour_obl } बॉट को
    .person = bot

ludo-badge-alone = { $who } बनाम { $bots } बॉट
ludo-badge =
    { $people ->
        [0] { $bots } बॉट
       *[other]
            { $bots ->
                [0] { $people } खिलाड़ी
               *[other] { $people } खिलाड़ी बनाम { $bots } बॉट
            }
    }

## The headline.

ludo-your-turn = आपकी बारी ({ $colour })
ludo-turn-by-name = { $name_obl } की बारी ({ $colour })
ludo-turn-by-colour = { $colour_obl } की बारी
ludo-choose = { $name } — गोटी चुनें
ludo-one-move = { $name_obl } के पास एक ही चाल है
ludo-thinking =
    { $name_person ->
        [bot] { $name } सोच रहा है…
       *[player] { $name_obl } की चाल का इंतज़ार है…
    }
ludo-paused = गेम रुका है
ludo-to-roll = { $name_obl } को पासा फेंकना है…
ludo-choosing = { $name_obl } को गोटी चुननी है…
ludo-wins = { $name_obl } की जीत!

## The status: what the last action did.

ludo-rolled = { $who_ka } { $die } आया।
ludo-forfeited = { $who_ka } तीसरा 6 आया, इसलिए बारी गई।
ludo-passed =
    { $who_ka } { $die } आया — कोई चाल नहीं: { $causes ->
        [home] गोटी खोलने के लिए { $faces_or } चाहिए
        [overshoot] गोटी मंज़िल से आगे निकल जाएगी
        [blockade] रास्ते में नाकाबंदी है
        [home-overshoot] खोलने को { $faces_or } चाहिए, और खुली गोटी मंज़िल से आगे निकल जाएगी
        [blockade-home] खोलने को { $faces_or } चाहिए, और खुली गोटी के आगे नाकाबंदी है
        [blockade-overshoot] कोई गोटी मंज़िल से आगे निकल जाएगी, किसी के आगे नाकाबंदी है
       *[blockade-home-overshoot] खोलने को { $faces_or } चाहिए, कहीं नाकाबंदी है, कहीं मंज़िल पार हो जाएगी
    }।
ludo-came-out = { $who_ne } गोटी { $token } खोली।
ludo-moved =
    { $cells ->
        [one] { $who_ne } गोटी { $token } को { $cells } खाना बढ़ाया।
       *[other] { $who_ne } गोटी { $token } को { $cells } खाने बढ़ाया।
    }
ludo-finished = { $who_ne } गोटी { $token } मंज़िल पर पहुँचाई।
ludo-captured = { $who_ne } { $owner_ki } गोटी { $token } काट दी!
ludo-captured-several = { $who_ne } { $tokens } गोटियाँ काट दीं!
ludo-six-again = छक्के पर पासा फिर मिलता है।
ludo-bonus-roll = इस पर बोनस पासा मिला।
ludo-placed =
    { $place ->
        [1] { $who_ki } जीत! बाकी का खेल जारी है।
        [2] { $who_ko } दूसरा स्थान मिला।
       *[3] { $who_ko } तीसरा स्थान मिला।
    }
ludo-only-bots-left = दौड़ में अब सिर्फ़ बॉट बचे हैं।
ludo-you-won =
    { $tokens ->
        [2] आपकी दोनों गोटियाँ मंज़िल पर पहुँच गईं।
       *[4] आपकी चारों गोटियाँ मंज़िल पर पहुँच गईं।
    }

## The status: what comes next.

ludo-roll =
    { $people ->
        [1] आपकी बारी — पासा फेंकें।
       *[other] { $name }, पासा फेंकें।
    }
ludo-rolling =
    { $people ->
        [1] आपका पासा फेंका जा रहा है…
       *[other] { $name_obl } का पासा फेंका जा रहा है…
    }
ludo-tap = { $who_ka } { $die } आया — किसी चमकती गोटी पर टैप करें।
ludo-moving = { $who_ka } { $die } आया। गोटी चल रही है…
ludo-hint = हिंट: गोटी { $token }।
ludo-may-play-on = बाकी खिलाड़ी अब भी दूसरे स्थान के लिए खेल सकते हैं।
ludo-race-again = फिर से खेलने के लिए “नया गेम” दबाएँ।

## The note under the buttons.

ludo-instructions = { $faces_or } आने पर गोटी खुलती है। चमकती गोटी पर टैप करें।
ludo-danger-key = ⚠ वाले खाने पर विरोधी एक ही चाल में गोटी काट सकता है।
ludo-in-reach-of = { $rivals_obl_and } की मार में
ludo-auto-move-offer = जब एक ही चाल हो, तो गोटी अपने आप चले?
ludo-auto-move-is-on = “ऑटो-चाल” चालू है। इसे “विकल्प” में बंद किया जा सकता है।
ludo-watching = आप दर्शक हैं।
ludo-tokens-lost =
    { $tokens_count ->
        [one] { $captors_obl_and } ने { $owner_ki } गोटी { $tokens } काट दी।
       *[other] { $captors_obl_and } ने { $owner_ki } गोटियाँ { $tokens_and } काट दीं।
    }

## A finished game, in a list.

ludo-who-beat-whom = { $winner_obl } ने { $others_ko_and } हराया।
ludo-you-as-object = आप
    .ko = आपको
