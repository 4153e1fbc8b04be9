side-name =
    { $side ->
        [white] सफ़ेद
       *[black] काला
    }
    .obl =
        { $side ->
            [white] सफ़ेद
           *[black] काले
        }
    .person = side
two-sentences = { $first } { $second }

## The status line. A $player is a member's name, or else their side's.

status-ai-drafting = { side-name } अपनी सेना बना रहा है…
status-drafting =
    { $player_person ->
        [side] { side-name } अपनी सेना बना रहा है…
       *[named] { $player } की बारी: { side-name.obl } की सेना बन रही है…
    }
status-drafting-blind =
    { $players_count ->
        [one] { $players_obl } की सेना अभी बन रही है। तब तक सेनाएँ छिपी रहेंगी।
       *[other] { $players_obl_and } की सेनाएँ बन रही हैं। दोनों के तैयार होने तक वे छिपी रहेंगी।
    }
status-blind = { $player_obl } को आपकी सेना नहीं दिखती।
status-blind-ready = { $player_obl } की सेना तैयार है।
status-mirror = काले को भी यही सेना मिलेगी।
status-mirrored = आपके मोहरे काले हैं, और सेना सफ़ेद जैसी ही है।
status-rearranging =
    { $player_person ->
        [side] काला अपने मोहरों की जगह बदल रहा है…
       *[named] { $player } की बारी: काले मोहरों की जगह बदली जा रही है…
    }
status-must-rearrange =
    { $leeway ->
        [change] जगह बदलने से बात नहीं बनेगी, इसलिए आपको मोहरे बदलने की छूट है।
       *[rearrange] अपने मोहरों की जगह बदलें, फिर “हो गया” दबाएँ।
    }
status-may-rearrange = सफ़ेद तुरंत जीत सकता है। चाहें तो “हो गया” दबाने से पहले अपने मोहरों की जगह बदल लें।
status-you-play-black = आपके मोहरे काले हैं।
status-pick-a-piece =
    { $side ->
        [white] मोहरा चुनें, फिर पंक्ति 1 या 2 का कोई खाना।
       *[black] मोहरा चुनें, फिर पंक्ति 7 या 8 का कोई खाना।
    }
status-points-spent = आपके अंक खर्च हो चुके हैं।
status-no-kind = इन पैक और बैन के साथ लेने को कोई मोहरा नहीं बचता।
status-no-other-kind = इन पैक और बैन के साथ लेने को कोई और मोहरा नहीं बचता।
status-too-few-points = { $points } अंक में कोई मोहरा नहीं जुड़ सकता।
status-no-room = बचे अंकों में जो मोहरे आते हैं, उनके लिए जगह नहीं है।
status-done = “हो गया” दबाएँ।
status-done-to-play = खेलने के लिए “हो गया” दबाएँ।
status-check = शह!
status-army-idea = { side-name.obl } की सेना है “{ $idea }”।
status-your-move = आपकी चाल।
status-their-move = { $player_obl } की चाल है।
status-side-to-move = { side-name.obl } की चाल।
status-your-follow-up = बोनस चाल: { $piece_obl } से एक और चाल चलें, या बारी खत्म करें।
status-their-follow-up = { $player_obl } के पास उसी मोहरे से फिर चलने का मौका है।
status-ai-thinking = { side-name } सोच रहा है…
status-paused = घड़ियाँ रुकी हुई हैं।
status-you-offer-draw = आपने ड्रॉ की पेशकश की है।
status-offers-draw = { $player_obl } ने ड्रॉ की पेशकश की है।
status-declined-draw = { $player_obl } ने ड्रॉ से मना कर दिया।
status-you-ask-takeback = आपने अपनी चाल वापस माँगी है।
status-asks-takeback = { $player_obl } ने अपनी पिछली चाल वापस माँगी है।
status-declined-takeback = { $player_obl } ने चाल वापसी से मना कर दिया।
status-offers-to-resign = { $player_obl } ने हार मानने की पेशकश की है। पेशकश मंज़ूर करें या खेल जारी रखें।
status-over = { $headline }।
status-turns-left =
    { $turns ->
        [one] यह आपकी आखिरी बारी है।
       *[other] आपके पास { $turns } बारियाँ हैं।
    }
status-settled =
    { $state ->
        [met] हल हो गया।
       *[missed] हल नहीं हुआ।
    }
goal-settled = इस स्थिति का खेल पूरा हो चुका है।
scenario-goal = पहेली के लिए एक तय स्थिति चाहिए, और खिलाड़ी के लिए ज़्यादा से ज़्यादा { $most } बारियों का लक्ष्य।
status-goal =
    { $state ->
        [met] लक्ष्य पूरा हुआ।
        [missed] लक्ष्य चूक गया।
       *[open]
            { $turns ->
                [one] लक्ष्य: { $turns } बारी में { side-name.obl } की जीत।
               *[other] लक्ष्य: { $turns } बारियों के अंदर { side-name.obl } की जीत।
            }
    }

caution-points-carry-over = बचे हुए अंक ({ $points }): ये दुकान में काम आएँगे।
caution-points-lost = बचे हुए अंक ({ $points }): “हो गया” दबाते ही ये चले जाएँगे।
caution-repetition = यह स्थिति दो बार आ चुकी है। तीसरी बार आई, तो ड्रॉ।
caution-fifty-moves =
    { $moves ->
        [one] कोई मोहरा न मरा और कोई प्यादा न चला, तो { $moves } चाल में ड्रॉ।
       *[other] कोई मोहरा न मरा और कोई प्यादा न चला, तो { $moves } चालों में ड्रॉ।
    }

## A game's line in a list.

summary-drafting = { side-name.obl } की सेना बन रही है
summary-playing =
    { $actions ->
        [one] { $actions } चाल के बाद { side-name.obl } की बारी
       *[other] { NUMBER($actions, useGrouping: 0) } चालों के बाद { side-name.obl } की बारी
    }

## The log. A game saved in format 1 holds finished sentences.

log-turn-ended = { side-name.obl } ने बारी खत्म की।
log-check = शह।
log-checkmate = शह और मात।
log-verbatim = { $text }
log-still-replaying = यह गेम इतना लंबा है कि इसकी पिछली चालें हिस्सों में दोहराई जा रही हैं। फिर कोशिश करें।
log-does-not-replay = पिछली चालें आज के नियमों से दोबारा नहीं चलाई जा सकतीं।

## Refusals.

game-not-started = गेम अभी शुरू नहीं हुआ है। “हो गया” दबाकर सेना पूरी करें।
game-over = गेम खत्म हो चुका है।
not-your-turn = अभी { $player_obl } की बारी है।
seat-is-the-ais = { side-name.obl } की तरफ़ से कंप्यूटर खेलता है।
clocks-paused = घड़ियाँ रुकी हुई हैं। आगे खेलने के लिए उन्हें चालू करें।
pause-without-clocks = इस गेम में घड़ियाँ नहीं हैं।
pause-not-allowed = इस गेम की घड़ियाँ रोकी नहीं जा सकतीं।
hints-not-allowed = हिंट सिर्फ़ कंप्यूटर वाले गेम में मिलते हैं।
hint-not-taken = इंजन अधूरे गेम को तभी देखता है, जब कोई हिंट लिया जा चुका हो।
practice-after-the-end = इस स्थिति पर गेम खत्म हो चुका है। आगे खेलने के लिए एक चाल पीछे जाएँ।
challenge-needs-an-army = पहले सेना बनाएँ।
undo-not-allowed = “वापस लें” सिर्फ़ कंप्यूटर वाले गेम के लिए है।
undo-nothing = वापस लेने को कुछ नहीं है।
draw-not-offered = ड्रॉ की कोई पेशकश नहीं है।
draw-offered-already = आपने ड्रॉ की पेशकश पहले ही कर दी है। अगली चाल का इंतज़ार करें।
takeback-not-allowed = इस गेम में चाल वापसी नहीं है।
takeback-nothing = वापस लेने को कोई चाल नहीं है।
takeback-asked-already = आपने पहले ही पूछ लिया है। अगली चाल का इंतज़ार करें।
takeback-answer-first = आपके विरोधी ने पहले पूछा है। उन्हें जवाब दें।
takeback-not-asked = किसी ने चाल वापस नहीं माँगी है।
resignation-not-offered = आपके विरोधी ने हार मानने की पेशकश नहीं की है।
history-out-of-range = इस गेम में अब तक की चालें: { NUMBER($actions, useGrouping: 0) }।
first-position-unreadable = इस गेम की शुरुआती स्थिति पढ़ी नहीं जा सकती।

## Why a scenario or a saved game can't be played.

scenario-seats = शतरंज में दो सीटें होती हैं: पहले सफ़ेद की, फिर काले की।
scenario-bot = { side-name.obl } की सीट पर ऐसा लेवल या ताकत है जो कंप्यूटर के पास नहीं है।
scenario-skill = { side-name.obl } की सीट का लेवल { $least } से { $most } तक होना चाहिए।
scenario-skill-unused = { side-name.obl } की सीट पर लेवल दिया गया है, इसलिए उसका बॉट “skill” होना चाहिए।
scenario-army-not-allowed = इस सेटिंग में पहले से तय सेना नहीं चल सकती। { $cause }
record-bad-clock = घड़ी का समय सीमा से बाहर है।
record-bad-draft = सेना में ऐसे मोहरे या अंक हैं जिनकी इसकी सेटिंग में इजाज़त नहीं है।
record-bad-result = इसका नतीजा गेम के अंत से मेल नहीं खाता।
record-log-out-of-order = चालों की सूची में पहले एक शुरुआती स्थिति, फिर बारियाँ होनी चाहिए।
record-no-first-position = इस गेम की कोई शुरुआती स्थिति नहीं है।
record-code-without-two-people = दो लोगों के गेम के लिए रूम ज़रूरी है, और किसी दूसरे गेम का रूम नहीं होता।
