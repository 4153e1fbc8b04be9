## The page's heading and its ways out.

chess-heading =
    { $purpose ->
        [replay] रीप्ले
        [practice] अभ्यास
        [challenge] चुनौती
        [analysis] विश्लेषण
        [editor] एडिटर
        [lesson] पाठ
        [puzzle] पहेली
        [ladder] सीढ़ी
        [daily] रोज़ का मुकाबला
       *[game] Point Draft Chess
    }
chess-fullscreen = फ़ुल स्क्रीन
chess-exit-fullscreen = फ़ुल स्क्रीन बंद करें
chess-more = और भी
chess-new-tab = नए टैब में खुलेगा

## The pills above the status line. Keep them very short.

pill-phase =
    { $phase ->
        [setup] तैयारी
        [play] गेम जारी
       *[over] गेम खत्म
    }
pill-turn = बारी: { side-name }
pill-points = बचे अंक: { $points }
pill-room = रूम { $code }

## The clocks. A $name is a player's, a side's or the AI's.

chess-ai = कंप्यूटर
    .obl = कंप्यूटर
chess-you = आप
clock-of = { $name_obl } की घड़ी
clock-own = आपकी घड़ी
clock-pause = घड़ियाँ रोकें
clock-resume = घड़ियाँ चालू करें

## The board, for a screen reader.

board-name = शतरंज का बोर्ड
board-square = { $square }, { $piece }
board-square-empty = { $square }, खाली
board-wall = दीवार

## The question over the board, about an action.

question-which = क्या करना है?
question-anyway = फिर भी { $action }
question-select = नहीं, इस मोहरे को चुनें

## Beside the board.

tools-threats = खतरे
tools-more-threats = +{ $count } और
tools-arrows = तीर बनाएँ
tools-lead = { $points } अंक आगे
inspector-idle = किसी मोहरे का नियम और पहुँच देखने के लिए उस पर टैप करें या माउस ले जाएँ।
inspector-piece = { $square } पर { $piece }
inspector-locked = लॉक है। खोलने के लिए: { $task }
inspector-try = आज़माएँ
inspector-try-kind = आज़माएँ: { $kind }
moves-name = चालों की सूची
moves-idle = गेम में जो होगा, यहाँ दिखेगा।
moves-side =
    { $side ->
        [white] सफ़ेद
       *[black] काला
    }
toast-unlocked = { $kind_obl } का लॉक खुला

## What a gamepad's buttons do. Keep them very short.

gamepad-name = गेमपैड के बटन
gamepad-move = इधर-उधर
gamepad-pick = चुनें
gamepad-erase = हटाएँ या तीर
gamepad-switch = बोर्ड या बटन
gamepad-history = पिछली चालें

## Buttons in play, and the questions that they ask. They share a row, so keep them short.

play-shop = दुकान ({ $credits })
play-ability = { $ability } ({ $square })
play-accept-resignation = पेशकश मंज़ूर करें
play-new-game = नया गेम
play-resign = हार मानें
play-resign-question = हार मान लें?
play-resign-own = इस गेम में आपकी हार होगी।
play-resign-side = इस गेम में { side-name.obl } की हार होगी।
play-draw = ड्रॉ
play-agree-draw-question = गेम ड्रॉ करें?
play-both-must-agree = दोनों खिलाड़ियों का राज़ी होना ज़रूरी है।
play-offer-draw = ड्रॉ की पेशकश
play-offer-draw-question = ड्रॉ की पेशकश करें?
play-offer-draw-to-ai = कंप्यूटर की स्थिति बेहतर न हुई, तो वह मान जाएगा।
play-accept-draw = मंज़ूर
play-decline-draw = नामंज़ूर
play-take-back = चाल वापसी
play-take-back-question = पिछली चाल वापस लें?
play-allow-takeback = वापसी मंज़ूर
play-decline-takeback = वापसी नामंज़ूर
play-claim = जीत का दावा करें
play-hand-over = डिवाइस { side-name.obl } पक्ष को दें
play-handed-over = { side-name } पक्ष तैयार है

## After a game.

after-analysis = विश्लेषण बोर्ड
after-adjust = सेना बदलें
after-go-back = वापस जाएँ
