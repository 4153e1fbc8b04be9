## What the others are told of someone who is idle or away. $time is a countdown, such as 0:20.
## $heir is who gains by the wait, and $reader is "heir" if that is who reads the sentence.

wait-away = { $name } अभी ऑफ़लाइन हैं।
wait-idle = { $name } की ओर से कोई हलचल नहीं है।
wait-bot = { $time } बाद { $name } की जगह बॉट खेलेगा।
wait-pause = { $name } के बिना गेम { $time } बाद रुक जाएगा।
wait-rematch = रीमैच के लिए { $name } का इंतज़ार { $time } बाद खत्म हो जाएगा।
wait-host =
    { $reader ->
        [heir] { $time } बाद आपको होस्ट बनाया जाएगा।
       *[other] { $time } बाद { $heir } को होस्ट बनाया जाएगा।
    }
wait-draft =
    { $reader ->
        [heir] { $time } बाद आपको सेना बनाना छोड़कर जाने की छूट होगी।
       *[other] { $time } बाद { $heir } को सेना बनाना छोड़कर जाने की छूट होगी।
    }
wait-claim =
    { $reader ->
        [heir] { $time } बाद आपको जीत के दावे का हक होगा।
       *[other] { $time } बाद { $heir } को जीत के दावे का हक होगा।
    }
wait-none = { $time } बाद { $name } को गैरहाज़िर माना जाएगा।
wait-for = { $name } का इंतज़ार है।
wait-not-moved = { $name } ने चाल नहीं चली है।
wait-claim-now =
    { $reader ->
        [heir] अब आपको जीत के दावे का हक है।
       *[other] अब { $heir } को जीत के दावे का हक है।
    }
wait-draft-now =
    { $reader ->
        [heir] चाहें तो इंतज़ार करें, या सेना बनाना छोड़ दें।
       *[other] { $heir } चाहें तो इंतज़ार करें, या सेना बनाना छोड़ दें।
    }
wait-kept = गेम कम से कम { $date } तक रखा जाएगा।
wait-until = { $name } के पास { $date } तक का समय है।
wait-until-own = आपके पास { $date } तक का समय है।
wait-until-past = आपका समय खत्म हो गया।
wait-paused = किसी खिलाड़ी के लौटने तक गेम रुका है: सब ऑफ़लाइन या गैरहाज़िर हैं।
wait-bot-for-away = { $name } ऑफ़लाइन हैं, इसलिए उनकी जगह बॉट खेल रहा है।
wait-bot-for-idle = { $name } गैरहाज़िर हैं, इसलिए उनकी जगह बॉट खेल रहा है।

## What that person is told.

warning-still-there = आप यहीं हैं न?
warning-bot = { $time } के अंदर खेलें, वरना आपकी जगह बॉट खेलेगा।
warning-pause = { $time } के अंदर खेलें, वरना गेम रुक जाएगा।
warning-rematch = रीमैच के लिए { $time } और इंतज़ार होगा।
warning-none = { $time } बाद आपको गैरहाज़िर माना जाएगा।
warning-claim = { $time } के अंदर चाल चलें, वरना { $heir } को जीत के दावे का हक मिल जाएगा।
warning-claim-now = अब { $heir } को जीत के दावे का हक है। इसे सिर्फ़ आपकी चाल रोक सकती है।
warning-bot-now = आपने देर तक नहीं खेला, इसलिए आपकी जगह बॉट खेल रहा है।
warning-paused-now = आपने देर तक नहीं खेला, इसलिए गेम रुका है।
warning-draft-now = आपने देर तक कुछ नहीं किया, इसलिए { $heir } को सेना बनाना छोड़कर जाने की छूट है।
warning-host-now = आपने देर तक कुछ नहीं किया, इसलिए अब { $heir } होस्ट हैं।
warning-none-now = आपने बाकी लोगों को इंतज़ार कराया, इसलिए आपको गैरहाज़िर माना गया है।
warning-title-move = अभी चाल चलें
warning-title-idle = आप गैरहाज़िर हैं

## The host's setting.

patience-seconds = { $seconds } सेकंड
patience-minutes = { $minutes } मिनट
patience-none = कोई सीमा नहीं
patience-note-bots = इसके बाद गैरहाज़िर खिलाड़ी की जगह बॉट खेलता है
patience-note-claim = इसके बाद सेना बनाना छोड़ने या जीत का दावा करने की छूट है
patience-note-none = गैरहाज़िर खिलाड़ी का इंतज़ार किया जाता है
pace-live = लाइव
pace-days = { $days } दिन
pace-note =
    { $days ->
        [0] अभी खेलें, या हर चाल के लिए कुछ दिन दें
       *[other] हर चाल के लिए { $days } दिन। इसके सिवा कोई सीमा या घड़ी नहीं
    }
pace-slow-note =
    { $outcome ->
        [bot] जब चाहें आएँ-जाएँ। चाल का समय खत्म हो जाए, तो आपके लौटने तक आपकी जगह बॉट खेलेगा।
       *[claim] जब चाहें आएँ-जाएँ। जीत का दावा चाल का समय खत्म होने के बाद ही हो सकता है।
    }
lobby-kept = बिना खेले पड़ा गेम { $days } दिन तक रखा जाता है।

## Notifications.

notify-note = मेरी बारी आने पर, जब तक यह पेज खुला है
notify-refused = यह ब्राउज़र नोटिफ़िकेशन नहीं दिखाएगा। शायद इसकी सेटिंग में इस साइट के लिए उन्हें चालू किया जा सके।
