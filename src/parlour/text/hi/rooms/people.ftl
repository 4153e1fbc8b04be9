## Emotes.

emote-hello = नमस्ते
emote-good-luck = गुड लक
emote-well-played = खूब खेला
emote-wow = वाह
emote-oops = उफ़
emote-good-game = मज़ा आया
emote-from = { $name } ने कहा:
emote-players-only = सिर्फ़ खिलाड़ी संदेश भेज सकते हैं।

## Moving to another device.

moving-private = जो भी यह लिंक खोलेगा, उसे यहाँ आपकी जगह मिल जाएगी, इसलिए इसे किसी को न दिखाएँ। यह सिर्फ़ एक बार, { $minutes } मिनट तक चलेगा: { $time } तक।
moving-needs-network = अभी रूम तक सिर्फ़ यही कंप्यूटर पहुँच सकता है। यह बटन दबाने के बाद, जब तक आप Parlour बंद न करें, आपके नेटवर्क के दूसरे लोग भी उसे चला सकेंगे।
moving-back = लौटने के लिए वहाँ “दूसरे डिवाइस पर जाएँ” दबाएँ, और उसका लिंक यहाँ खोलें।

## Removing a watcher.

removing-question = { $name } को रूम से हटाएँ? उनका ब्राउज़र दोबारा अंदर नहीं आ सकेगा।
