## Settings.

pack-chaos = हंगामा
pack-peaceful = अमन
pack-trickery = चालबाज़ी
pack-sneaky = छुपे रुस्तम
pack-mutant = म्यूटेंट
pack-variant = निराले
settings-too-long = सेटिंग में इतने पैक या मोहरे लिखे हैं, जितने खेल में हैं ही नहीं।
settings-unknown-pack = { $pack } नाम का कोई पैक नहीं है।
settings-unknown-ban = बैन करने के लिए { $kind } नाम का कोई मोहरा नहीं है।
settings-unknown-power = { $power } नाम की कोई शक्ति नहीं है। इनमें से चुनें: { $powers }।
settings-budget = बजट 0 से { $most } अंक तक हो सकता है।
settings-bad-prices = दामों की सूची खराब है।
settings-closed = सफ़ेद की सेना बन जाने के बाद सेटिंग नहीं बदलती।
settings-preset = इस गेम की सेटिंग नहीं बदली जा सकती।

## Drafting.

draft-over = सेना बन चुकी है। फिर से बनाने के लिए नया गेम शुरू करें।
draft-not-a-square = { $text } कोई खाना नहीं है: खाने a1 से h8 तक होते हैं।
draft-unknown-kind = { $kind } नाम का कोई मोहरा नहीं है।
draft-king-stays = राजा की जगह बदली जा सकती है, पर उसे हटाया नहीं जा सकता।
draft-piece-fixed = { $piece_obl } की शुरुआत हमेशा { $square } से होती है: सेना बनाते समय उसे खिसकाया या हटाया नहीं जा सकता।
draft-not-yours = { $square } { $piece_at } आपकी सेना में नहीं है।
draft-refunded = इन्हें हटाकर अंक लौटा दिए गए: { $pieces }।
draft-points-left =
    { $points ->
        [one] आपके { $budget } में से { $points } अंक अभी बचा है।
       *[other] आपके { $budget } में से { $points } अंक अभी बचे हैं।
    }
draft-over-budget = आपकी सेना बजट से { $points } अंक ऊपर है। बजट में आने तक मोहरे हटाएँ।
draft-nothing-to-undo = इस सेना में वापस लेने को कुछ नहीं है।
draft-nothing-to-fill =
    { $points ->
        [0] आपके सारे अंक खर्च हो चुके हैं।
       *[other] बचे हुए अंकों और खानों में कोई मोहरा नहीं आ सकता।
    }
piece-on-square = { $square } { $kind_at }
caution-walled-in =
    { $kind_gender ->
        [f] { $square } { $kind_at } आपके ही पहरेदार की दीवार से घिरी है।
       *[m] { $square } { $kind_at } आपके ही पहरेदार की दीवार से घिरा है।
    }
draft-starts-in-check = { side-name } राजा शुरू से ही शह में होगा।
draft-no-first-move =
    { $army ->
        [white] सफ़ेद
        [black] काले
       *[own] इस सेना
    } के पास कोई पहली चाल नहीं होगी। किसी मोहरे को जगह दें, या उसे जकड़ से छुड़ाएँ।
ai-has-no-army = { side-name.obl } की कोई भी सेना इस सेना के सामने नहीं उतर सकती। उसे और मोहरों की छूट दें।

## Fair terms.

terms-no-such-clock = सेना बनाने का समय { $limits_or } सेकंड हो सकता है।
terms-need-two-people = यह सिर्फ़ दो लोगों के आपसी गेम के लिए है।
terms-need-two-drafts = पहले से तय सेना को न छिपाया जा सकता है, न उसकी नकल हो सकती है।
terms-mirror-needs-one-budget = एक जैसी सेना के लिए बजट बराबर होने चाहिए।
terms-handicap-range = हर पक्ष का बजट { $least } से { $most } अंक तक होता है।
mirror-army-fixed = “एक जैसी सेना” में काले को सफ़ेद वाली सेना ज्यों की त्यों मिलती है।
rearrange-only = मोहरों की जगह बदली जा सकती है, पर मोहरे नहीं।
rearrange-put-back = जो हटाया है, उसे वापस रखें: { $pieces }।
draft-timed-out =
    { $sides ->
        [one] { side-name.obl } का समय खत्म हो गया, इसलिए उसकी सेना अपने आप पूरी कर दी गई।
       *[other] समय खत्म हो गया, इसलिए दोनों सेनाएँ अपने आप पूरी कर दी गईं।
    }

## Army codes.

army-code-too-long = सेना के कोड में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
army-code-bad-entry = यह सेना पढ़ी नहीं जा सकती: { $entry } को pawn:e2 जैसा होना चाहिए।
army-code-bad-design = यह सेना पढ़ी नहीं जा सकती: इसका कस्टम मोहरा खराब या अधूरा है।
army-packs-turned-on = इस सेना के लिए चालू किए गए पैक: { $packs }।
army-brings-prices = अब { prices-name } दाम लागू हैं, क्योंकि यह सेना इन्हीं पर बनी थी।
army-brings-piece = इस सेना के साथ इसका अपना मोहरा आया है: { $piece }।
army-over-budget = { prices-name } दामों पर यह { $points } अंक की है, और बजट { $budget } है।
prices-name =
    { $prices ->
        [fair] वाजिब
       *[classic] क्लासिक
    }
army-left-out = इन्हें छोड़ दिया गया: { $pieces }।
army-omission =
    { $count ->
        [1] { $piece } ({ $reason })
       *[other] { $piece } ×{ $count } ({ $reason })
    }
omitted-kings-square = राजा का खाना
omitted-custom-piece = कस्टम मोहरा
omitted-at-limit = एक पक्ष में सिर्फ़ एक
omitted-too-dear = अंक कम पड़ गए
omitted-no-room = { $square } पर जगह नहीं
omitted-not-home = { $square } से शुरुआत नहीं हो सकती
omitted-no-design = इस गेम में आपके पास नहीं है
omitted-other-design = इस गेम में आपका कस्टम मोहरा दूसरा है
omitted-unknown = ऐसा कोई मोहरा नहीं लिया जा सकता
omitted-banned = बैन है
omitted-pack-off = “{ $pack }” पैक बंद है
omitted-locked = लॉक है
duel-unplayable = पहली सेना { side-name.obl } की हो, तो गेम शुरू नहीं हो सकता। { $cause }

## What the AI's armies are built around.

idea-artillery = तोपखाना
idea-bomb-squad = बम दस्ता
idea-cavalry = घोड़ों की पलटन
idea-circus = सर्कस
idea-fortress = किला
idea-hunting-party = शिकारी टोली
idea-jailers = जेलखाना
idea-menagerie = चिड़ियाघर
idea-monsters = राक्षसों की फ़ौज
idea-swarm = टिड्डी दल

## The ready armies.

ready-hospital = फ़ौजी अस्पताल
ready-hospital-idea = दो डॉक्टर आपके सबसे अच्छे मोहरों को ढाल देते हैं, और वे बेखौफ़ हमला करते हैं।
ready-demolition = तोड़फोड़ दस्ता
ready-demolition-idea = दोनों किनारों से एक-एक बमबाज़ बढ़ाएँ, अपने मोहरों से काफ़ी दूर।
ready-feast = दावत
ready-feast-idea = दो आदमखोर पहरे में खड़े मोहरों को खाते हैं, और ऊँट उनका बचाव करते हैं।
ready-coven = जादू-टोना
ready-coven-idea = चुड़ैल हर तीसरी बारी में चूहा भेजती है, और ऊँट दरारों से वार करते हैं।
ready-deep-freeze = काल कोठरी
ready-deep-freeze-idea = जेलर दुश्मनों को जकड़ते हैं, फिर वज़ीर और हाथी उन्हें मारते हैं।
ready-mounted-hunt = शाही शिकार
ready-mounted-hunt-idea = घोड़े मोहरों को खदेड़ते हैं, और शिकारी उनका पीछा करता है।
ready-citadel = गढ़
ready-citadel-idea = पहरेदार एक किनारे पर दीवार खड़ी करता है, और डॉक्टर राजा और वज़ीर को ढाल देता रहता है।
ready-night-raid = रात का छापा
ready-night-raid-idea = ऊँट रास्ता खोलते हैं, ताकि कातिल भीड़ वाली पंक्तियों तक पहुँचे।
ready-dojo = निंजा अखाड़ा
ready-dojo-idea = चार निंजा वार करके निकल भागते हैं, और उनके पीछे दूर तक मार करने वाले मोहरे हैं।
ready-wolf-pack = भेड़ियों का झुंड
ready-wolf-pack-idea = शिकारी निशाना बाँधकर बिना बारी खर्च किए पीछा करते हैं, इसलिए दुश्मन बच नहीं पाता।
ready-masquerade = नौटंकी
ready-masquerade-idea = पहला मोहरा मारते ही हर बहुरूपिया कुछ भी बन सकता है, वज़ीर भी।
ready-fireworks = आतिशबाज़ी
ready-fireworks-idea = दोनों किनारों पर एक-एक बमबाज़, और बाकी काम निपटाने को कातिल।
ready-plague = महामारी
ready-plague-idea = परजीवी आड़ लेकर बढ़ते हैं और दुश्मन के सबसे अच्छे मोहरों को अपना बना लेते हैं।
ready-ceasefire = सफ़ेद झंडा
ready-ceasefire-idea = शांतिदूत रखवालों को निहत्था करते हैं, और घोड़े उनके भरोसे खड़े मोहरों को मार लेते हैं।
ready-ogres = दैत्य सेना
ready-ogres-idea = दानव एक किनारा रौंदता है, और आदमखोर बीच से खाते हुए बढ़ते हैं।
ready-royal-surgeon = राजवैद्य
ready-royal-surgeon-idea = एक डॉक्टर हर धावे के लिए वज़ीर को ढाल देता है। उसे बचाकर रखें।
