## The Options, and files.

offline-save = ऑफ़लाइन फ़ाइल सेव करें
offline-saving = सेव हो रही है…
offline-load-note = सेव की हुई फ़ाइल, खेलने लायक कॉपी या बैकअप चुनें। उसे लोड करने तक कुछ नहीं बदलेगा।
upcoming-rooms = रूम में मल्टीप्लेयर
upcoming-planned = योजना में
upcoming-note = यह योजना की सूची में है, पर इसे अभी से खेला जा सकता है: दोस्त के साथ इसी डिवाइस पर, या ऑनलाइन।

## Armies.

armies-ready = तैयार सेनाएँ, { prices-name } दामों पर
armies-none-fits = इनमें से कोई भी इस गेम की शर्तों पर खरी नहीं उतरती।
armies-own = आपकी सेनाएँ
armies-code = दोस्त का कोड या लिंक
armies-use-code = कोड लगाएँ
armies-name = बोर्ड वाली सेना इस नाम से सेव करें
armies-suggested-name = सेना { $number }
armies-save = सेना सेव करें
armies-kind =
    { $count ->
        [1] { $kind }
       *[other] { $kind } ×{ $count }
    }
armies-contents =
    { $prices ->
        [fair] { $pieces } (वाजिब दाम)
       *[classic] { $pieces }
    }
armies-delete = { $name } मिटाएँ
armies-deleted = “{ $name }” को मिटा दिया गया।

## Fair terms.

fair-terms-draft-label = सेना
fair-terms-open = खुली
fair-terms-blind = छिपी
fair-terms-mirror = एक जैसी
fair-terms-clock-label = सेना बनाने की घड़ी
fair-terms-takebacks-label = चाल वापसी
fair-terms-handicap-label = अलग बजट
fair-terms-points = { side-name.obl } के अंक
fair-terms-ai = कंप्यूटर

## Games for two at one device, which are called rooms.

device-offer = दो लोग यहीं बारी-बारी से खेलें, या गेम को टेक्स्ट के रूप में एक-दूसरे को भेजें।
device-note = इस डिवाइस पर दो लोग बारी-बारी से खेलते हैं। रूम छोड़ने तक आपका कंप्यूटर वाला गेम रुका रहेगा।
device-rooms = इस डिवाइस के रूम
device-code = रूम का कोड
device-join-room = { $code } में जुड़ें
device-state = दूसरे डिवाइस से कॉपी किया गेम
device-open = गेम खोलें
device-current = आप इस रूम में हैं
device-play = खेलें
device-leave = रूम छोड़ें
device-delete = रूम { $code } मिटाएँ
device-delete-question = रूम { $code } मिटाएँ?

## Links to share.

challenge-game = यह गेम, रीप्ले और रिव्यू के लिए
challenge-own-army = अपनी सेना से चुनौती दें
challenge-army = { side-name.obl } की सेना से चुनौती दें
challenge-note = चुनौती में कंप्यूटर इस सेना से आपके दोस्त की सेना के खिलाफ़ खेलता है।
