## Refusals that any backend may give.

message-malformed = संदेश पढ़ा नहीं जा सकता। { $cause }
message-binary = संदेश JSON टेक्स्ट होते हैं, बाइनरी नहीं।
message-oversized = एक संदेश में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
message-needs-hello = पहला संदेश hello होना चाहिए।
request-stale = आपके देखने के बाद गेम आगे बढ़ चुका है।
analysis-not-offered = इस गेम में विश्लेषण नहीं है।

## Why data can’t be read. A $detail comes from the JSON library, and names the field.

data-not-json = यह सही JSON नहीं है ({ $detail })।
data-too-deep = इसमें एक के अंदर एक बहुत ज़्यादा परतें हैं।
data-too-dense = इसमें इस साइज़ के किसी भी सेव किए गेम से कहीं ज़्यादा सूचियाँ हैं।
data-head-too-large = इसकी सेटिंग और स्थिति किसी भी गेम से कहीं बड़ी हैं।
data-number-too-long = इसमें { $digits } से ज़्यादा अंकों की संख्या है।
data-wrong-shape = { $part } का ढाँचा गलत है: { $detail }।
data-newer = इसे Parlour के नए वर्ज़न में सेव किया गया था।
data-of-another-game = यह किसी दूसरे गेम का रिकॉर्ड है।
stored-profile-unreadable = आपकी सेव की हुई प्रोफ़ाइल नहीं खुल सकती। { $cause }
stored-game-unreadable = आपका सेव किया हुआ गेम नहीं खुल सकता। { $cause }

## Tables.

clock-out-of-range = घड़ी का समय { $seconds } सेकंड से { $minutes } मिनट तक, और हर चाल पर जुड़ने वाला समय 0 से { $increment } सेकंड तक होना चाहिए।

## Names.

name-too-long = नाम में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
name-has-controls = नाम में कंट्रोल कैरेक्टर नहीं हो सकते।
