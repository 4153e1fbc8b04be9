## The tabs of the Options. Four share a phone's width, so they are very short.

ludo-tabs = पेज
ludo-tab-game = गेम
ludo-tab-dice = पासा
ludo-tab-records = रिकॉर्ड

## Setting a game up. $colour is a ludo-colour.

ludo-presets = गेम के प्रकार
ludo-seats = सीटें
ludo-seat-name = { $colour_obl } का नाम
ludo-seat-occupant = { $colour_obl } की सीट
ludo-seat-person = इंसान
ludo-start-set-up = इनके साथ गेम शुरू करें

## Preferences. H and M are keys of the keyboard, and are the same in every language.

ludo-speed = रफ़्तार
ludo-speed-note = एनिमेशन छोड़ने के लिए बोर्ड पर टैप करें।
ludo-speed-relaxed = धीमी
ludo-speed-normal = सामान्य
ludo-speed-fast = तेज़
ludo-auto-roll = ऑटो-पासा
ludo-auto-roll-note = आपका पासा अपने आप फेंका जाता है।
ludo-auto-move = ऑटो-चाल
ludo-auto-move-note = एक ही चाल हो, तो गोटी अपने आप चलती है।
ludo-hints = हिंट
ludo-hints-note = चतुर बॉट जो गोटी चलता, उस पर सितारा दिखता है। कीबोर्ड: H।
ludo-shapes = आकार
ludo-shapes-note = हर रंग का अलग आकार।
ludo-sound-note = कीबोर्ड: M।

## A room's settings.

ludo-room-speed-note = बॉट और एनिमेशन की
ludo-play-on = खेल जारी रखें
ludo-play-on-note = जीत के बाद, दूसरे और तीसरे स्थान के लिए
