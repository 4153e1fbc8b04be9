## Games at this device. The page calls one for two people a room.

local-game-against-ai = कंप्यूटर वाला गेम
    .obl = कंप्यूटर वाले गेम
local-game-for-two = रूम { $code }
    .obl = रूम { $code }
local-game-unreadable = इसका गेम पढ़ा नहीं जा सकता
local-game-misfiled = दो लोगों के गेम के लिए रूम ज़रूरी है, और किसी दूसरे गेम का रूम नहीं होता।
local-game-has-no-player = इसकी सीटें कंप्यूटर या किसी ऑनलाइन रूम की हैं, इसलिए इस डिवाइस पर इसे कोई नहीं खेल सकता।
local-game-refused = यह गेम नहीं खुल सकता। { $cause }
local-game-missing = इस डिवाइस पर रूम { $code } नहीं है। दूसरे डिवाइस का गेम जारी रखने के लिए वहाँ “गेम कॉपी करें” दबाएँ और उसे यहाँ पेस्ट करें।
local-games-full = इस डिवाइस पर { $limit } रूम ही रह सकते हैं। जगह बनाने के लिए { $excess } रूम मिटाएँ।
local-game-deleted = रूम { $code } मिटा दिया गया।
local-game-delete-unreadable = इसका गेम पढ़ा नहीं जा सकता, इसलिए यह “वापस लें” से नहीं लौटेगा।
local-code-mistyped = रूम का कोड { $length } अक्षरों का होता है।
local-code-damaged = इसके रूम का कोड सही नहीं है।
handover-to-draft = सफ़ेद की सेना बन गई। अब काला पक्ष पंक्ति 7 और 8 में अपनी सेना बनाएगा।
handover-to-rearrange = काले को सफ़ेद जैसी सेना मिली है। खेल से पहले वह मोहरों की जगह बदल सकता है।
handover-to-play = दोनों सेनाएँ तैयार हैं। पहली चाल सफ़ेद की है।

## Copied text.

copy-against-ai = सिर्फ़ रूम का गेम कॉपी हो सकता है। इसे फ़ाइल में सेव करें।
paste-foreign = यह कॉपी किया हुआ गेम नहीं है: वह “PDC{ $format }:” से शुरू होता है।
paste-newer = यह गेम Parlour के नए वर्ज़न से कॉपी किया गया है।
paste-against-ai = यह कंप्यूटर वाला गेम है, किसी रूम का नहीं।
paste-damaged = इसका टेक्स्ट खराब या अधूरा है।
paste-cut-short = इसका टेक्स्ट अधूरा है।
paste-too-large = खोलने पर यह { $megabytes } MB से बड़ा है।
paste-recoded = आपका रूम { $old } अलग है और बना रहेगा। यह गेम रूम { $new } में है।

## What loading a file would do.

load-no-game = फ़ाइल में कोई गेम नहीं है, इसलिए आपका गेम खुला रहेगा।
load-empty-draft = फ़ाइल की सेना खाली है, इसलिए आपका गेम खुला रहेगा।
load-opens =
    { $game } खुलेगा: { $summary }।{ $fate ->
        [older] {" "}फ़ाइल की कॉपी पुरानी है, इसलिए आपकी कॉपी बनी रहेगी।
        [empty] {" "}फ़ाइल की सेना खाली है, इसलिए आपकी सेना बनी रहेगी।
        [recoded] {" "}यह नया कोड है, क्योंकि पुराने कोड वाला आपका रूम अलग है।
       *[other] {""}
    }
load-brings-ai-game = कंप्यूटर वाला एक गेम आएगा: { $summary }।
load-replaces-ai-game = यह आपके कंप्यूटर वाले गेम की जगह लेगा, जो “वापस लें” से लौट आएगा।
load-adds-games =
    { $count ->
        [one] { $count } और रूम आएगा।
       *[other] { $count } और रूम आएँगे।
    }
load-updates-games =
    { $count ->
        [one] { $count } और रूम अपडेट होगा।
       *[other] { $count } और रूम अपडेट होंगे।
    }
load-keeps-games = { $count } और रूम की आपकी कॉपी ज़्यादा नई है, वही बनी रहेगी।
load-adds-achievements =
    { $count ->
        [one] { $count } उपलब्धि जुड़ेगी।
       *[other] { $count } उपलब्धियाँ जुड़ेंगी।
    } आपकी पहले की सारी उपलब्धियाँ बनी रहेंगी।
load-adds-progress = पाठों, पहेलियों, सीढ़ी और रोज़ की चुनौतियों की प्रगति आपकी प्रगति में जुड़ेगी।
load-keeps-unfinished = आपका अधूरा सीढ़ी का गेम या रोज़ का मुकाबला बना रहेगा, और फ़ाइल वाला छोड़ दिया जाएगा।
load-adds-results = आपकी जीत, ड्रॉ और हार में फ़ाइल के नतीजे जुड़ेंगे।
load-adds-armies =
    { $count ->
        [one] सेव की हुई { $count } सेना जुड़ेगी।
       *[other] सेव की हुई { $count } सेनाएँ जुड़ेंगी।
    }
load-sets-design = आपका कस्टम मोहरा “{ $name }” हो जाएगा।
load-replaces-design = आपका कस्टम मोहरा “{ $old }” की जगह “{ $name }” हो जाएगा। पुराना मोहरा “वापस लें” से लौट आएगा।
load-takes-preferences = फ़ाइल की सेटिंग लागू होगी।
load-skips-game = { $game } खराब है, इसलिए छोड़ दिया जाएगा।
load-skips-ai-game = कंप्यूटर वाला दूसरा गेम छोड़ दिया जाएगा, क्योंकि एक डिवाइस पर एक ही रहता है।
load-skips-unfinished =
    { $slot ->
        [daily] रोज़ का अधूरा मुकाबला
       *[ladder] सीढ़ी का अधूरा गेम
    } खराब है, इसलिए छोड़ दिया जाएगा।
load-skips-army = सेना “{ $name }” खराब है, इसलिए छोड़ दी जाएगी।
load-log-unchecked = { $game_obl } में चालें बहुत ज़्यादा हैं, इसलिए उनकी सूची जाँची नहीं गई।
load-log-damaged = { $game_obl } की चालें दोबारा नहीं चलाई जा सकतीं: उसमें न चाल वापस होगी, न पिछली चालें दिखेंगी।
load-skips-more = इनके अलावा { $count } और को छोड़ दिया जाएगा।
load-too-many-games = इसमें { $count } रूम हैं, और एक डिवाइस पर { $limit } ही रह सकते हैं।
load-packed-too-large = खोलने पर इसके गेम { $megabytes } MB से बड़े हैं।
load-done = फ़ाइल लोड हो गई।

## What a command threw away.

replaced-chess-game = { $game } ({ $summary })
replaced-design = कस्टम मोहरा “{ $name }”
replaced-game-and-design = { $game } और कस्टम मोहरा “{ $name }”
replaced-chess-game-notice = आपका पहले वाला गेम “विकल्प” में रखा है।
replaced-design-notice = आपका पहले वाला कस्टम मोहरा सँभालकर रखा गया है।
