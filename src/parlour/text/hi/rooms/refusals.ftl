## Joining a room.

room-bad-token = टोकन में 32 हेक्साडेसिमल अंक होने चाहिए।
room-needs-name = इस रूम में जुड़ने के लिए नाम लिखें।
room-no-longer-member = अब आप इस रूम में नहीं हैं।
room-full = यह रूम भर चुका है: इसमें { $limit } लोग ही आ सकते हैं।
room-name-blank = नाम लिखें, ताकि बाकी लोग आपको पहचान सकें।
room-name-of-bot = यह एक बॉट का नाम है। कोई और नाम चुनें।
room-name-taken = यहाँ पहले से किसी का नाम “{ $name }” है। कोई और नाम चुनें।
room-name-kept =
    “{ $name }” नाम यहाँ के एक खिलाड़ी के लिए रखा है। अगर वह आप हैं, तो जहाँ पिछली बार खेला था, वहाँ “दूसरे डिवाइस पर जाएँ” दबाएँ, { $who ->
        [first] या कोई और नाम चुनें।
       *[other] या होस्ट से यह नाम हटाने को कहें।
    }
room-deleted = होस्ट ने यह रूम मिटा दिया है।
room-removed = होस्ट ने आपको इस रूम से हटा दिया है।
room-moved = इस रूम में आपकी जगह दूसरे डिवाइस पर चली गई है।
room-handover-spent = यह लिंक सिर्फ़ एक बार, { $minutes } मिनट तक चलता है। सीट वाले डिवाइस पर नया लिंक बनाएँ।
room-handover-to-player = यह लिंक { $name } के लिए है, और इस रूम में इस ब्राउज़र की पहले से दूसरी जगह है।
room-emote-too-soon = अगला भेजने से पहले ज़रा रुकें।

## Seats.

room-only-watching = आप दर्शक हैं। यह सिर्फ़ खिलाड़ी कर सकते हैं।
room-no-such-seat = { $typed } नाम की कोई सीट नहीं है। सीटें ये हैं: { $colours }।
room-seats-fixed = सीटें सिर्फ़ लॉबी में बदल सकती हैं।
room-seat-taken = यह सीट { $name } की है।
room-slow-seat-kept = समय खत्म होने तक यह सीट { $name } की ही रहेगी।
room-seated-already = इस गेम में आपके पास पहले से सीट है।
room-players-away = सभी खिलाड़ी ऑफ़लाइन हैं। किसी के लौटने पर आपको सीट मिल सकेगी।
room-no-such-bot =
    { $bots_count ->
        [0] इस गेम में ऑनलाइन बॉट नहीं हैं।
       *[other] बॉट { $bots_or } हो सकता है।
    }
room-seat-not-in-game =
    { $colour ->
        [red] लाल इस गेम में नहीं है।
        [blue] नीला इस गेम में नहीं है।
        [yellow] पीला इस गेम में नहीं है।
       *[green] हरा इस गेम में नहीं है।
    }

## The host's powers.

room-host-only =
    { $action ->
        [start] गेम शुरू करने का हक सिर्फ़ होस्ट ({ $name }) को है।
        [adjourn] लॉबी में लौटने का हक सिर्फ़ होस्ट ({ $name }) को है।
        [reseat] किसी और की सीट बदलने का हक सिर्फ़ होस्ट ({ $name }) को है।
        [remove] दर्शक को हटाने का हक सिर्फ़ होस्ट ({ $name }) को है।
        [delete] रूम मिटाने का हक सिर्फ़ पहले होस्ट ({ $name }) को है।
       *[configure] सेटिंग बदलने का हक सिर्फ़ होस्ट ({ $name }) को है।
    }
room-lobby-only =
    { $action ->
        [start] गेम सिर्फ़ लॉबी से शुरू हो सकता है।
       *[configure] सेटिंग सिर्फ़ लॉबी में बदली जा सकती है।
    }
room-no-such-member = उन्होंने यह रूम पहले ही छोड़ दिया है।
room-remove-player = { $name } के पास सीट है। सिर्फ़ दर्शक को हटाया जा सकता है।
room-remove-earlier = सिर्फ़ उन्हें हटाया जा सकता है जो आपके बाद जुड़े हैं।
room-no-such-limit = सीमा { $limits_or } सेकंड हो सकती है, या कोई सीमा नहीं।
room-no-such-pace = धीमे गेम में हर चाल के लिए { $days_or } दिन मिलते हैं।
room-in-lobby-already = सब पहले से लॉबी में हैं।
room-game-is-binding = पहले गेम पूरा खेलें, हार मानें या ड्रॉ करें।

## A room's game.

room-not-started = गेम अभी शुरू नहीं हुआ है।
room-rematch-too-soon = रीमैच गेम खत्म होने के बाद ही हो सकता है।
room-clock-ran-out = इसके पहुँचने से पहले ही समय खत्म हो गया।
room-nothing-to-claim = अभी जीत का दावा नहीं बनता।
room-claim-on-own-turn = बारी आपकी है, इसलिए कोई आपको इंतज़ार नहीं करा रहा।
room-claim-too-soon = { $name } ने अभी आपको इतना इंतज़ार नहीं कराया है।
room-log-short = इसकी चालों की सूची में { $expected } और एंट्री होनी चाहिए, { $found } नहीं।
