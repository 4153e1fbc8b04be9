## The dialog's titles, which are also on the buttons that open them.

title-packs = पैक
title-bans = मोहरों पर बैन
title-creator = मोहरा कारखाना
title-load = ऑफ़लाइन फ़ाइल लोड करें
title-copies = खेलने लायक कॉपी और बैकअप
title-upcoming = आने वाले फ़ीचर
title-almanac = मोहरा गाइड
title-achievements = उपलब्धियाँ
title-activities = और खेलें
title-armies = सेनाएँ
title-local-games = रूम
title-fair-terms = बराबरी की शर्तें

## The AI.

level-label = कंप्यूटर का लेवल
level-name =
    { $level ->
        [easy] आसान
        [normal] सामान्य
        [hard] मुश्किल
        [expert] उस्ताद
       *[skill] लेवल
    }
level-skill = लेवल { $skill }
level-skill-value = लेवल: { $value }
level-skill-note = { $least } यानी नौसिखिया, { $hard } यानी “मुश्किल” और { $most } यानी “उस्ताद”
level-strength = उस्ताद की ताकत
level-strength-value = उस्ताद की ताकत: { $value }
level-strength-note = 0 पर यह “मुश्किल” जितना ही सोचता है
level-weaker = कम ताकत
level-stronger = ज़्यादा ताकत

## A game's settings, and the player's own.

setting-prices = दाम
setting-supers = सुपर मोहरे
setting-power = सुपर की शक्ति
setting-neutrals = बिना पक्ष के मोहरे
setting-side = आपका रंग
setting-side-random = कोई भी
setting-side-now = पहले सफ़ेद की सेना बनती है
setting-side-later = आपके अगले गेम से
setting-display = स्क्रीन
setting-display-fill = पूरी
setting-display-note = चौड़ी स्क्रीन पर गेम का आकार
setting-flip = हर बारी में बोर्ड घुमाएँ
setting-flip-note = रूम में, जिसकी बारी हो उसकी ओर
setting-clocks = शतरंज की घड़ियाँ
setting-no-clock = बंद
setting-clocks-note = मिनट + हर चाल पर सेकंड
setting-clocks-fixed = इन्हें पहली सेना बनाते समय तय करें
setting-clocks-set = घड़ियाँ { $control } पर सेट हैं।
setting-minutes = हर पक्ष के मिनट
setting-increment = हर चाल पर जुड़ने वाले सेकंड
stepper-less = { $label }: घटाएँ
stepper-more = { $label }: बढ़ाएँ

## Keys, as a keyboard names them, and what each does. Keep them very short.

keys-arrows = तीर वाले बटन
keys-enter = Enter
keys-escape = Esc
keys-delete = Delete
keys-to-move = इधर-उधर
keys-to-pick = चुनें
keys-to-cancel = रद्द करें
keys-to-erase = हटाएँ
keys-to-switch = बोर्ड या बटन
keys-to-step = पिछली चालें
keys-to-show-threats = खतरे
keys-to-draw = तीर बनाएँ

## Packs and bans.

packs-note = पैक दोनों पक्षों पर लागू होते हैं।
packs-switch = “{ $pack }” पैक
bans-note = बैन किया मोहरा कोई भी पक्ष न सेना में ले सकता है, न दुकान से खरीद सकता है।
bans-switch = { $kind_obl } को बैन करें
packs-fixed = इनमें बदलाव सिर्फ़ पहली सेना बनाते समय हो सकता है।
packs-open = जिस मोहरे को आप बाहर करें, वह आपकी सेना से हट जाएगा और उसके अंक वापस मिलेंगे।
packs-in-lobby = इन्हें लॉबी में चुनना होस्ट का काम है।
packs-pieces-left = आपकी सेना से कुछ मोहरे हट गए हैं।

## What a room's host chooses.

host-choose-terms = शर्तें चुनें
host-see-terms = शर्तें देखें
host-choose-packs = पैक चुनें
host-see-packs = पैक देखें
host-choose-bans = बैन चुनें
host-designs = कस्टम मोहरे
host-designs-note = हर खिलाड़ी को एक लाने की छूट
host-any-price = मनचाहा दाम
host-any-price-note = कस्टम मोहरे का दाम सुझाए दाम से कम भी हो सकता है
host-threats-note = खिलाड़ी चाहें, तो खतरे में पड़े उनके मोहरों पर निशान दिखेगा
host-design = { side-name.obl } का मोहरा { $name }, दाम { $cost }
host-design-repriced = { $typed } की जगह सुझाया दाम लगाया गया।
host-design-cheap = सुझाए दाम ({ $suggested }) से कम।
host-absence-note = कनेक्शन टूटने पर सीट बनी रहती है, पर घड़ी चलती रहती है। बारी उसी खिलाड़ी की हो, तो { $minutes } मिनट इंतज़ार के बाद विरोधी को जीत के दावे का हक मिल जाता है।
host-drafts-lost = दोनों सेनाएँ मिट जाएँगी।
