## A room's lobby.

lobby-needs-both-seats = दोनों सीटें भरी होनी चाहिए।
lobby-designs-fixed = गेम शुरू होने के बाद कस्टम मोहरे नहीं बदलते।
lobby-designs-forbidden = होस्ट ने कस्टम मोहरों पर रोक लगाई है।
lobby-slow-has-no-clocks = धीमे गेम में घड़ियाँ नहीं होतीं।
lobby-terms-draft =
    { $kind ->
        [blind] छिपी सेना
       *[mirror] एक जैसी सेना
    }
lobby-terms-handicap = सफ़ेद के पास { $white } अंक, काले के पास { $black }
lobby-terms-clock = सेना के लिए { $minutes } मिनट
lobby-terms-takebacks = चाल वापसी
lobby-terms-none = छिपी सेना, एक जैसी सेना, अलग बजट वगैरह: सब बंद
