## The Fair terms page. It loads with the other dialog pages.

fair-terms-closed = इन्हें गेम की शुरुआत में, सफ़ेद की सेना पूरी होने से पहले तय करें।
fair-terms-draft =
    { $kind ->
        [blind] दोनों के तैयार होने तक किसी को दूसरे की सेना नहीं दिखती
        [mirror] सफ़ेद पक्ष सेना बनाता है, और काले को भी वही मिलती है
       *[open] काला पक्ष बाद में, सफ़ेद की सेना देखकर अपनी सेना बनाता है
    }
fair-terms-handicap = हर पक्ष का अपना बजट होता है
fair-terms-no-handicap = एक जैसी सेना में बजट बराबर होते हैं
fair-terms-clock = हर पक्ष के लिए। इसके बाद सेना अपने आप पूरी हो जाती है
fair-terms-minutes = { $minutes } मिनट
fair-terms-takebacks = दोनों राज़ी हों, तो चाल वापस होती है
fair-terms-for-two = दोस्त के साथ गेम में छिपी सेना, सेना बनाने की घड़ी और चाल वापसी भी मिलती है।
