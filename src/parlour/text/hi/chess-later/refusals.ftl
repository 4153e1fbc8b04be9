## Why an action is refused. The $kind acts, and an $other stands on the $square.

not-an-action = { $text } कोई चाल नहीं है। चालें ऐसे लिखी जाती हैं: e2e4, d4*e5, knight@b1 या end।
no-passing = छोड़ने के लिए कोई बोनस चाल नहीं है, और बारी छोड़ी नहीं जा सकती।
follow-up-first = { $square } { $other_atobl } की कोई बोनस चाल चलें, या बारी खत्म करें।
square-empty = { $square } पर कोई मोहरा नहीं है।

piece-not-yours =
    { $side ->
        [white] { $square } { $kind_at } सफ़ेद की सेना में है।
        [black] { $square } { $kind_at } काले की सेना में है।
       *[neutral] { $square } { $kind_at } किसी की सेना में नहीं है।
    }
piece-misnamed = { $other_obl } को उसके ऊपरी बाएँ खाने, { $square }, से पहचाना जाता है।
piece-stunned =
    { $turns ->
        [one] { $kind_dir } अभी { $turns } और बारी के लिए सुन्न है।
       *[other] { $kind_dir } अभी { $turns } और बारियों के लिए सुन्न है।
    }
piece-frozen = { $kind_obl } को { $square } { $other_atobl } ने जकड़ रखा है।
piece-pacified = { $kind_obl } को { $square } { $other_atobl } ने शांत कर रखा है, इसलिए हमला नहीं हो सकता।
piece-cursed = { $kind_obl } को श्राप लगा है: इस बारी में उसकी पहुँच सिर्फ़ एक खाने तक है।

move-out-of-reach =
    { $kind_gender ->
        [f] { $kind_dir } { $square } पर नहीं जा सकती।
       *[m] { $kind_dir } { $square } पर नहीं जा सकता।
    }
move-walled = { $square } { $other_atobl } की दीवार रास्ते में है।
move-never-captures =
    { $kind_gender ->
        [f] { $square } { $other_at } रास्ते में है, और { $kind_dir } किसी को नहीं मारती।
       *[m] { $square } { $other_at } रास्ते में है, और { $kind_dir } किसी को नहीं मारता।
    }
move-not-for-sale = { $kind_obl } को बेचा नहीं जा सकता, इसलिए उसे { $square } { $other_atobl } पर नहीं ले जाया जा सकता।
move-onto-king = राजा को मारा नहीं जाता: उसे मात दें।
move-only-by-itself =
    { $kind_gender ->
        [f] { $kind_dir } सिर्फ़ अपने आप चलती है।
       *[m] { $kind_dir } सिर्फ़ अपने आप चलता है।
    }
move-only-by-power = { $kind_obl } की जगह सिर्फ़ उसकी शक्ति से बदलती है।
move-only-by-jump =
    { $kind_gender ->
        [f] { $kind_dir } { $square } पर तभी जा सकती है, जब किसी दुश्मन को लाँघकर खाली खाने पर उतरे।
       *[m] { $kind_dir } { $square } पर तभी जा सकता है, जब किसी दुश्मन को लाँघकर खाली खाने पर उतरे।
    }
move-only-to-capture =
    { $kind_gender ->
        [f] { $kind_dir } { $square } पर सिर्फ़ मारने के लिए जा सकती है।
       *[m] { $kind_dir } { $square } पर सिर्फ़ मारने के लिए जा सकता है।
    }

jump-off-board = { $kind_dir } लाँघकर मारता है, और { $victim_obl } के पार कोई खाना नहीं है।
jump-blocked = { $kind_dir } लाँघकर मारता है, और { $square } { $other_atobl } की वजह से उतरने की जगह नहीं है।
jump-beyond = { $kind_dir } लाँघकर मारता है: { $victim_obl } के पार { $square } चुनें।

use-no-ability = { $kind_obl } के पास इस्तेमाल करने को कोई हुनर नहीं है।
use-charging =
    { $turns ->
        [one] { $kind_obl } का हुनर { $turns } बारी में तैयार होगा।
       *[other] { $kind_obl } का हुनर { $turns } बारियों में तैयार होगा।
    }
use-not-there = { $kind_obl } का हुनर { $square } पर नहीं चल सकता।

check-exposed = आपके राजा को { $square } { $other_atobl } से शह लग जाएगी।
check-stays = आपके राजा को { $square } { $other_atobl } से शह लगी रहेगी।
check-after-step = { $square } { $other_atobl } के { $to } पर पहुँचते ही आपके राजा को शह लग जाएगी।
check-by-copy = { $square } { $other_at } इस चाल की नकल कर लेगा, और आपके राजा को शह लग जाएगी।
king-would-die = आपका राजा { $by_obl } { $cause_of } में मारा जाएगा।
king-would-die-by-revenge = आपका राजा { $by_obl } { $cause_of } से मारा जाएगा।

## Why a piece can't be drafted or bought. It may start on its side's first $ranks.

place-not-offered = इस गेम में { $kind_obl } को नहीं लिया जा सकता।
place-only-one =
    { $kind_gender ->
        [f] एक पक्ष में सिर्फ़ एक { $kind_dir } हो सकती है।
       *[m] एक पक्ष में सिर्फ़ एक { $kind_dir } हो सकता है।
    }
place-too-dear =
    { $left ->
        [0] { $kind_obl } का दाम { $cost } अंक है, और आपके पास कोई अंक नहीं बचा।
        [one] { $kind_obl } का दाम { $cost } अंक है, और आपके पास { $left } ही बचा है।
       *[other] { $kind_obl } का दाम { $cost } अंक है, और आपके पास { $left } ही बचे हैं।
    }
place-at-home = मोहरे आपकी अपनी पंक्तियों ({ $back } और { $front }) में ही रखे जाते हैं।
place-on-back-rank = { $kind_obl } को सिर्फ़ सबसे पिछली पंक्ति में रखा जा सकता है।
place-by-corner =
    { $rank ->
        [2] { $kind_obl } को रखने के लिए उसका ऊपरी बायाँ खाना चुनें: a2 से g2 तक।
       *[8] { $kind_obl } को रखने के लिए a8 से g8 तक का कोई खाना चुनें।
    }
place-no-square =
    { $ranks ->
        [1] आपकी सबसे पिछली पंक्ति में { $kind_obl } के लिए कोई खाना खाली नहीं है।
       *[other] आपकी पंक्तियों में { $kind_obl } के लिए कोई खाना खाली नहीं है।
    }
place-no-block = आपकी पंक्तियों में { $kind_obl } के लिए 2×2 जगह खाली नहीं है।

buy-needs-credit = खरीदने के लिए दुकान का कूपन चाहिए। कूपन पाने के लिए व्यापारी को कोई मोहरा बेचें।
buy-onto-wall = रास्ते में दीवार है।
buy-walled-out = { $kind_obl } के लिए बची हुई जगह दीवारों ने घेर ली है।
buy-never-safe = { $kind_obl } को कहीं भी रखें, आपका राजा खतरे में रहेगा।

## Warnings about a legal action. The $side is the enemy.

hazard-own-piece =
    { $kind_gender ->
        [f] इससे आपकी ही { $kind_obl } पर हमला होगा।
       *[m] इससे आपके ही { $kind_obl } पर हमला होगा।
    }
hazard-king =
    { $side ->
        [white] इसके बाद सफ़ेद पक्ष { $square } पर { $by_obl } { $cause_of } से आपके राजा को मार सकता है।
       *[black] इसके बाद काला पक्ष { $square } पर { $by_obl } { $cause_of } से आपके राजा को मार सकता है।
    }
hazard-king-unchecked =
    { $side ->
        [white] सफ़ेद के पास इतनी बोनस चालें होंगी कि सब जाँची नहीं जा सकतीं। किसी से आपका राजा मारा जा सकता है।
       *[black] काले के पास इतनी बोनस चालें होंगी कि सब जाँची नहीं जा सकतीं। किसी से आपका राजा मारा जा सकता है।
    }
hazard-stalemate =
    { $side ->
        [white] सफ़ेद के पास कोई चाल नहीं बचेगी: स्टेलमेट से ड्रॉ।
       *[black] काले के पास कोई चाल नहीं बचेगी: स्टेलमेट से ड्रॉ।
    }
hazard-repetition = यही स्थिति { $times } बार आ चुकी होगी: दोहराव से ड्रॉ।

## Why a layout can't be set up.

layout-short-entry = { $text } में पक्ष, मोहरा और खाना होने चाहिए।
layout-unknown-side = { $text } कोई पक्ष नहीं है: white, black या neutral लिखें।
layout-unknown-flag = { $text } कोई फ़्लैग नहीं है: shield, ready या as=KIND लिखें।
layout-unfit-flag = फ़्लैग { $text } { $square } { $kind_atobl } पर लागू नहीं होता।
layout-unpromoted = { $square } { $kind_atobl } की तो तरक्की हो चुकी होती।
layout-no-king =
    { $side ->
        [white] सफ़ेद राजा नहीं है।
       *[black] काला राजा नहीं है।
    }
layout-unknown-turn = बारी white या black होनी चाहिए, { $text } नहीं।
layout-check-out-of-turn =
    { $turn ->
        [white] बारी सफ़ेद की है, पर काला राजा शह में है।
       *[black] बारी काले की है, पर सफ़ेद राजा शह में है।
    }
layout-bad-amounts = { $argument } में दो पूरी संख्याएँ होनी चाहिए, 0 या ज़्यादा: सफ़ेद की और काले की।

## Why a FEN, or the moves that follow it, can't be set up.

fen-bad-ranks = { $text } में आठ-आठ खानों की आठ पंक्तियाँ होनी चाहिए।
fen-bad-fields = { $text } में बारी के लिए w या b, और चालों की गिनती के लिए पूरी संख्या चाहिए।
fen-illegal-move =
    { $side ->
        [white] चाल { $number }, { $text }, सफ़ेद के लिए नियम के खिलाफ़ है।
       *[black] चाल { $number }, { $text }, काले के लिए नियम के खिलाफ़ है।
    }
