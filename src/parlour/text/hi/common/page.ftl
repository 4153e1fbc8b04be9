## What a page says of its connection and its storage.

page-unanswered = Parlour से संपर्क नहीं हो रहा। आपका गेम सुरक्षित है: Parlour के चालू होने पर फिर कोशिश करें।
page-waiting = आपने अभी जो किया, उसे भेजना बाकी है।
page-updated = Parlour अपडेट हो गया है। पेज रीलोड करें।
page-reload-is-safe = आपका गेम सुरक्षित है। यह संदेश फिर दिखे, तो अपडेट अभी चल रहा है: बाद में कोशिश करें।
page-reload-loses = यह ब्राउज़र आपका गेम या आपकी सीट सेव नहीं कर रहा, इसलिए वे खो जाएँगे।
page-changed-elsewhere = यह गेम दूसरे टैब में आगे बढ़ गया था, इसलिए यह टैब भी वहीं पहुँच गया है।
page-not-saving = इस ब्राउज़र का स्टोरेज भरा हुआ या बंद है। खेल जारी रह सकता है, पर यह पेज बंद करते ही गेम खो जाएगा।
page-not-keeping-seat = इस ब्राउज़र का स्टोरेज भरा हुआ या बंद है, इसलिए पेज रीलोड करने पर रूम में आपकी जगह चली जाएगी।
page-not-reading = ब्राउज़र आपके सेव किए हुए गेम नहीं पढ़ सका।
page-cannot-open = आपका सेव किया हुआ गेम नहीं खुल सकता।
page-left-alone = उसे वैसा ही छोड़ दिया गया है, और जब तक आप “अलग रखें” न दबाएँ, कुछ नया सेव नहीं होगा।
page-old-tab-set-aside = पुराने टैब में जो खेला गया था, वह “रखे हुए गेम” में अलग रख दिया गया है।

## Files and playable copies.

page-saved-as = { $name } नाम से सेव हो गया।
page-file-unread = ब्राउज़र यह फ़ाइल नहीं पढ़ सकता।
copy-blank = Parlour की इस कॉपी में कोई गेम सेव नहीं है, या यह अधूरी है।
copy-damaged = यह कॉपी अधूरी या खराब है।
copy-making = कॉपी बन रही है…
copy-failed = कॉपी नहीं बन सकी। { $cause }
copy-other-unread = ब्राउज़र दूसरा गेम नहीं पढ़ सका।
copy-unreachable = Parlour से संपर्क नहीं हो रहा।
copy-refused = सर्वर का जवाब: { $status }।

## Rooms.

page-unreachable = Parlour से संपर्क नहीं हो रहा। अपना कनेक्शन जाँचें और फिर कोशिश करें।
page-needs-code = रूम का कोड लिखें, या उसका लिंक पेस्ट करें।
page-place-lost = रूम में अब इस ब्राउज़र की जगह नहीं है। अगर आपने उसे दूसरे डिवाइस पर भेजा है, तो वहीं खेलें।
page-link-cut-short = यह लिंक अधूरा है। इसे पूरा कॉपी करें, या सीट वाले डिवाइस पर नया लिंक बनाएँ।
page-link-maybe-spent = आप पहले की तरह दर्शक हैं। अगर वह लिंक सीट के लिए था, तो वह इस्तेमाल हो चुका है या बहुत पुराना है।
page-setup-not-kept = आपके पिछले रूम की सेटिंग लागू नहीं हो सकी, इसलिए यह आम सेटिंग है।
page-score = स्कोर: { $scores }
page-score-of = { $name } { $points }
page-rematch-asked = आपने रीमैच माँगा है।
page-rematch-wanted = { $names_and } ने रीमैच माँगा है।

## How a room stands, beside the way back to it.

page-room-own-turn = आपकी बारी
page-room-turn = { $name } की बारी
page-room-own-turn-days = आपकी बारी, { $days } दिन बाकी
page-room-own-turn-hours =
    { $hours ->
        [0] आपकी बारी, एक घंटे से कम बाकी
        [one] आपकी बारी, { $hours } घंटा बाकी
       *[other] आपकी बारी, { $hours } घंटे बाकी
    }
page-room-ready = शुरू करने को तैयार
page-room-rematch = रीमैच की माँग
page-room-with = { $names_and } के साथ रूम
page-room-news = एक गेम खत्म हुआ
page-room-own-late =
    { $game ->
        [ludo] आपकी जगह बॉट खेल रहा है
       *[chess] आपका समय खत्म हो गया
    }
page-room-late = { $name } का समय खत्म हो गया
page-room-in-lobby = लॉबी में
page-room-finished = खत्म
notify-on = आपकी बारी आने पर Parlour यहाँ बता देगा।
notify-turn = रूम { $code } में आपका इंतज़ार है।
