## Words that every page shares.

label-language = भाषा
label-close = बंद करें
label-cancel = रद्द करें
label-back = पीछे
label-delete = मिटाएँ
label-undo = वापस लें
label-save = सेव करें
label-options = विकल्प
label-settings = सेटिंग
label-result = नतीजा
label-new-game = नया गेम
label-rematch = रीमैच
label-hint = हिंट
label-on = चालू
label-off = बंद
label-none = कोई नहीं
label-loading = लोड हो रहा है…
label-reload = रीलोड करें
label-past-games = पिछले गेम
label-play-with-friends = दोस्तों के साथ खेलें
label-share = शेयर
label-ok = ठीक है
label-dismiss = बंद करें
label-all-games = सभी गेम
label-own-game = आपका गेम
label-save-game = यह गेम फ़ाइल में सेव करें
label-review = रिव्यू
label-replay = रीप्ले
label-room = रूम
label-score = स्कोर

## Stepping through a game.

step-first = शुरुआती स्थिति
step-back = एक चाल पीछे
step-pause = रीप्ले रोकें
step-forward = एक चाल आगे
step-last = आखिरी स्थिति

## Headings of columns of results. Very short.

label-player = खिलाड़ी
label-games = गेम
label-wins = जीत
