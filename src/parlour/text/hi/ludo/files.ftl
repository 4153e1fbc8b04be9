## A saved game, in a line.

ludo-summary =
    { $rules_count ->
        [0] { $players }। कोई घरेलू नियम नहीं। { $state }
       *[other] { $players }। { $rules }। { $state }
    }
ludo-summary-won = { $name_obl } की जीत हुई।
ludo-summary-unfinished = अधूरा है, पासा { $rolls } बार फेंका गया।
ludo-replaced = आपका पहले वाला गेम “विकल्प” में रखा है।

## Checking it against its seed.

ludo-everything-fits =
    { $moves ->
        [one] सब मेल खाता है: { $rolls } बार पासा और { $moves } चाल।
       *[other] सब मेल खाता है: { $rolls } बार पासा और { $moves } चालें।
    }
ludo-seed-misfits = सीड मेल नहीं खाता: इसका हैश { $hash } है, { $claimed } नहीं।
ludo-seed-doubted = यह ऐसी फ़ाइल से आगे खेला गया है जिसका सीड अपने हैश से मेल नहीं खाता था।
ludo-roll-misfits = पासा नंबर { NUMBER($roll, useGrouping: 0) } (सूची की एंट्री { NUMBER($entry, useGrouping: 0) }) मेल नहीं खाता। { $cause }
ludo-move-misfits = पासा नंबर { NUMBER($roll, useGrouping: 0) } की चाल (सूची की एंट्री { NUMBER($entry, useGrouping: 0) }) मेल नहीं खाती। { $cause }
ludo-log-out-of-turn = बारी { $turn_obl } की थी, { $logged_obl } की नहीं।
ludo-log-wrong-die = सीड से { $die } आता है, पर सूची में { $logged } है।
ludo-position-misfits = सेव की हुई स्थिति वह नहीं है जो { $rolls } बार पासा फेंकने के बाद बनी थी।
ludo-too-long-to-check = इसमें { $actions } से ज़्यादा चालें हैं, इसलिए इसे सिर्फ़ “parlour ludo verify” जाँचता है।
ludo-rolls-unchecked =
    { $rolls ->
        [one] इसे गेम खत्म होने से पहले रूम से सेव किया गया था, इसलिए शुरू का { $rolls } पासा जाँचा नहीं जा सकता।
       *[other] इसे गेम खत्म होने से पहले रूम से सेव किया गया था, इसलिए शुरू के { $rolls } पासे जाँचे नहीं जा सकते।
    }

## What loading it would do.

ludo-file-unchecked = { $cause } यह रिकॉर्ड में नहीं गिना जाएगा।
ludo-file-misfits = यह जाँच में सही नहीं निकला, इसलिए रिकॉर्ड में नहीं गिना जाएगा। { $cause }
ludo-file-is-on-board = यह वही गेम है जो बोर्ड पर है।
ludo-file-replaces = यह बोर्ड वाले गेम की जगह लेगा।
ludo-file-replaces-for-now = यह बोर्ड वाले गेम की जगह लेगा, जिसे बाद में वापस लाया जा सकता है।
ludo-file-adds =
    { $games ->
        [one] इनके रिकॉर्ड में { $games } पूरा गेम जुड़ेगा: { $names }।
       *[other] इनके रिकॉर्ड में { $games } पूरे गेम जुड़ेंगे: { $names }।
    }
ludo-file-more-people = { $count } और
ludo-file-adds-nothing = इसके सारे रिकॉर्ड यहाँ पहले से हैं।
ludo-file-sets-preferences = इससे “सेटिंग” पेज पर फ़ाइल वाली सेटिंग लागू होगी।

## The records of wins.

ludo-unnamed = बेनाम
    .obl = बेनाम
ludo-too-many-records = इसके रिकॉर्ड इतने ज़्यादा हैं कि आपके रिकॉर्ड में नहीं जुड़ सकते।
ludo-impossible-wins = जीत की गिनती शून्य और खेले गए गेम की गिनती के बीच होनी चाहिए।
