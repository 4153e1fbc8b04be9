### The pages of Ludo's Options that load at the first press.

## Dice. The seed is the secret from which every roll is worked out.

dice-rolls = { $rolls } बार फेंका
dice-plot = कौन-सा नंबर कितनी बार आया। { $counts }। आम तौर पर { $least } से { $most } बार।
dice-face-count = { $face }: { $count } बार
dice-plot-note = डैश वाली लाइन सही पासे का औसत दिखाती है। बीस में से करीब एक खंभा सिर्फ़ किस्मत से पट्टी के बाहर रह जाता है।
dice-hash = सीड का हैश
dice-seed = सीड
dice-seed-hidden = गेम खत्म होने पर दिखेगा।
dice-check-now = पासे पर कब क्या आएगा, यह गेम से पहले ही सीड (एक गुप्त कोड) से तय हो गया था। गेम सेव करें, और शुरू में नोट किए हैश से हर पासा जाँचें:
dice-check-later = पासे पर कब क्या आएगा, यह गेम से पहले ही सीड (एक गुप्त कोड) से तय हो चुका है। यह कमांड अभी नोट कर लें। अंत में गेम सेव करके इसे चलाएँ, यह हर पासा जाँच देगी:

## Records.

ludo-records-wins = जीत
ludo-records-save = सेव करें
ludo-records-load = लोड करें
ludo-records-none = इस ब्राउज़र में अभी कोई गेम पूरा नहीं हुआ है।
ludo-records-online = ऑनलाइन
ludo-records-against-people = लोगों के खिलाफ़
ludo-records-seed-note = फ़ाइल में सीड होता है, इसलिए उसे पढ़कर कोई भी जान सकता है कि पासे पर आगे क्या आएगा।

## Playing with friends on one device.

ludo-sharing-note = यहाँ चार लोग तक बारी-बारी से खेल सकते हैं। बाकी सीटों पर बॉट खेलते हैं।
ludo-sharing-choose = खिलाड़ी चुनें
