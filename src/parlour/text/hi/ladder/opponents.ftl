### The opponents' names stay the same before a postposition.

## The Ladder's stages

ladder-stage-1 = तहखाना
ladder-stage-2 = मेला
ladder-stage-3 = दलदल
ladder-stage-4 = मीनार

## What earns an opponent's third star

condition-within =
    { $turns ->
        [one] पहली ही बारी में जीतें
       *[other] { $turns } बारियों के अंदर जीतें
    }
condition-spend = ज़्यादा से ज़्यादा { $points } अंक की सेना से जीतें
condition-without = सेना में { $kinds_dir_or } लिए बिना जीतें
condition-field =
    { $count ->
        [one] सेना में एक { $kind_dir } लेकर जीतें
       *[other] सेना में कम से कम { $count } { $kind_plural } लेकर जीतें
    }
condition-keep = सेना में एक { $kind_dir } लें, और उसे खोए बिना जीतें
condition-lose =
    { $pieces ->
        [0] एक भी मोहरा खोए बिना जीतें
        [one] अपना ज़्यादा से ज़्यादा एक शुरुआती मोहरा खोकर जीतें
       *[other] अपने ज़्यादा से ज़्यादा { $pieces } शुरुआती मोहरे खोकर जीतें
    }
condition-destroy = राजा को धमाके से उड़ाकर जीतें

## The Cellar

opponent-old-fuse = पलीता चाचा
opponent-old-fuse-line = पीपों से बचकर, बेटा। याद नहीं, कौन-कौन से सुलगा आया हूँ।
opponent-old-fuse-beaten = अच्छा! तो वह वाला यहाँ रखा था।
opponent-old-fuse-advice = बमबाज़ को जो मारता है, वह धमाके में उड़ जाता है। इसलिए उसे प्यादे से मारें, या तब, जब वह अपने ही राजा से सटा हो।

opponent-doormouse = दरबान कुतरूलाल
opponent-doormouse-line = लिस्ट में आपका नाम नहीं है। किसी का नहीं है। लिस्ट मैं कुतर गया।
opponent-doormouse-beaten = अच्छा, जाइए अंदर। जूते बाहर उतारिए।
opponent-doormouse-advice = निंजा और पहरेदार सिर्फ़ पंक्ति और कॉलम की सीध में मारते हैं, इसलिए ऊँटों और वज़ीर से उन पर तिरछा हमला करें।

opponent-rat-mother = चुहिया अम्मा
opponent-rat-mother-line = बैठिए न, मेरी मिसरी की डली। बच्चे सुबह से भूखे हैं।
opponent-rat-mother-beaten = चलो बच्चो, यह निवाला तो पलटकर काटता है।
opponent-rat-mother-advice = आदमखोर सटे हुए मोहरे को खा जाता है, इसलिए उस पर दूर से हमला करें। चुड़ैल को मारते ही चूहे आना बंद हो जाते हैं।

opponent-sir-highneck = लंबू साहब
opponent-sir-highneck-line = नीचे कोई है क्या? ज़रा ऊँचा बोलिए।
opponent-sir-highneck-beaten = इतनी ऊँचाई से गिरने में भी बड़ा वक्त लगता है।
opponent-sir-highneck-advice = जिराफ़ किसी को भी लाँघकर चार खाने सीधे और एक बगल में कूदता है। अपने महँगे मोहरों पर पहरा रखें, और उस पर पास से हमला करें, जहाँ वह पलटकर नहीं मार सकता।

opponent-constable-static = हवलदार झटका सिंह
opponent-constable-static-line = अपनी जगह से हिलना मत। यह हुक्म नहीं, भविष्यवाणी है।
opponent-constable-static-beaten = चलिए, इस बार चेतावनी देकर छोड़ रहा हूँ।
opponent-constable-static-advice = करंटमार और शांतिदूत कभी नहीं मारते। करंटमार के सामने वाले खाने से बचें, और शांतिदूत को दो या ज़्यादा खाने दूर से मारें।

## The Fairground

opponent-mayor-honeypaw = सरपंच शहदलाल
opponent-mayor-honeypaw-line = मेले में स्वागत है! यहाँ सब बिकाऊ है, और ज़्यादातर चिपचिपा भी।
opponent-mayor-honeypaw-beaten = वोट दोबारा गिने जाएँ! मेरी झपकी के बाद।
opponent-mayor-honeypaw-advice = चिपकू को मारने वाला मोहरा दो बारियों के लिए सुन्न हो जाता है, इसलिए उसे वहीं मारें जहाँ कोई पलटकर न मार सके।

opponent-clockwork-drummer = चाबीराम ढोलची
opponent-clockwork-drummer-line = लेफ़्ट, राइट, लेफ़्ट! मेरे हर सिपाही के झोले में वज़ीर की पगड़ी है।
opponent-clockwork-drummer-beaten = कोई मुझमें फिर से चाबी भर देगा?
opponent-clockwork-drummer-advice = कुछ प्यादे लें, क्योंकि आपका सुपर हर छह बारियों में एक को वज़ीर बना सकता है। दूसरा सुपर भी ऐसा करे, उससे पहले उसे मार लें।

opponent-madame-mirror = आईना बेगम
opponent-madame-mirror-line = वाह, क्या चाल है! हम भी यही चलेंगे।
opponent-madame-mirror-beaten = आईना तोड़ दिया? अब सात साल का अपशकुन झेलिए।
opponent-madame-mirror-advice = आपने पिछली बार जो मोहरा चला, नकलची उसी की तरह चलता है। वज़ीर चलने से पहले देख लें कि हर नकलची वज़ीर की चाल से किसे मार सकता है।

opponent-professor-fizz = प्रोफ़ेसर बुलबुला
opponent-professor-fizz-line = हिलिए मत। बस एक छोटी-सी टाँग और उगेगी।
opponent-professor-fizz-beaten = कमाल है! मान लेते हैं कि यह तो बस ट्रायल था।
opponent-professor-fizz-advice = प्यादों के म्यूटेंट बनने से पहले ही वैज्ञानिक को मार लें। म्यूटेंट जिसे मारता है, उसकी चाल सीख लेता है, इसलिए अपने वज़ीर को उससे दूर रखें।

opponent-captain-cinder = कप्तान चिंगारी
opponent-captain-cinder-line = आइए, आइए, सबसे बड़ा पटाखा देखिए! वह ठीक आपके पैरों के नीचे है।
opponent-captain-cinder-beaten = इसीलिए कहते हैं, दोस्तो, पटाखों से दूर खड़े रहो।
opponent-captain-cinder-advice = आपका ब्लास्टर आपके मोहरों पर भी वार करता है, इसलिए d2, e2 और f2 खाली रखें या उसे तुरंत हटाएँ। जाँबाज़ को तभी मार लें, जब वह आपके राजा से दूर हो।

## The Marsh

opponent-the-itch = खुजली
opponent-the-itch-line = जो आपका, सो हमारा। ज़रा और पास आइए।
opponent-the-itch-beaten = हम लौटेंगे। ठीक वहाँ, जहाँ आपका हाथ नहीं पहुँचता।
opponent-the-itch-advice = परजीवी सिर्फ़ सटे हुए मोहरे को वश में करता है, और सिर्फ़ पंक्ति और कॉलम की सीध में मारता है। ऊँट और घोड़े उसकी पहुँच के बाहर से उसे मार सकते हैं।

opponent-granny-hex = टोटका दादी
opponent-granny-hex-line = आपके लिए अपने हाथों से कुछ बुना है। श्राप है।
opponent-granny-hex-beaten = धत् तेरे की। कोई फंदा छूट गया होगा।
opponent-granny-hex-advice = श्राप लगे मोहरे की पहुँच एक बारी के लिए सिर्फ़ एक खाने तक रहती है, इसलिए वह दूर से पहरा नहीं दे सकता। घोड़ों को श्राप नहीं लगता।

opponent-lord-tumble = नवाब लोटपोट
opponent-lord-tumble-line = मारिए, मारिए। पहली बार में ज़्यादा हँसी आती है।
opponent-lord-tumble-beaten = यह मज़ाक हमारी समझ में नहीं आया।
opponent-lord-tumble-advice = जोकर पहली बार मारे जाने पर बच जाता है और हमलावर को मार देता है। उस जान पर एक प्यादा खर्च करें, फिर उसे किसी भी मोहरे से मार लें।

opponent-the-undertow = पाताल लहर
opponent-the-undertow-line = मेरे पास आने की जल्दी क्या है? आखिर में सब खुद ही खिंचे आते हैं।
opponent-the-undertow-beaten = पानी उतर रहा है। फ़िलहाल।
opponent-the-undertow-advice = पहलवान जिसे मारता है, उसके पीछे के मोहरे पर भी वार करता है, इसलिए उसकी सीध में दो मोहरे न रखें। उस पर तिरछा हमला करें, जहाँ वह पलटकर नहीं मार सकता।

opponent-matron-tortoise = नर्स कछुआबाई
opponent-matron-tortoise-line = मेरे वार्ड में किसी को चोट नहीं लगती। मिलने वालों की बात और है।
opponent-matron-tortoise-beaten = खैर। अपनी पर्ची पर लंबा आराम लिख रही हूँ।
opponent-matron-tortoise-advice = सस्ते मोहरे से ढाल तोड़ें, और डॉक्टर को मारें, जो खुद को कभी ढाल नहीं देता। परजीवी के वश से कोई ढाल नहीं बचाती।

## The Tower

opponent-warden-frost = दरोगा बर्फ़ सिंह
opponent-warden-frost-line = मेरे मेहमान न कभी शिकायत करते हैं, न कभी लौटते हैं।
opponent-warden-frost-beaten = यह टप-टप कैसी? कहीं मैं तो नहीं पिघल रहा?
opponent-warden-frost-advice = जेलर सटे हुए हर मोहरे को जकड़ लेता है, अपने साथियों को भी। दूर से मारने वाले मोहरे लें, और उसे अपने राजा से दूर रखें।

opponent-toll-troll = चुंगी राक्षस
opponent-toll-troll-line = सीढ़ियों का पैसा अलग लगेगा। वह मैंने पहले ही काट लिया है।
opponent-toll-troll-beaten = छुट्टे आप ही रख लीजिए।
opponent-toll-troll-advice = आपके पास अंक कम हैं, इसलिए ऊँट जैसे सस्ते पर दमदार मोहरे खरीदें। दानव को उसके चार में से किसी भी खाने पर मारा जा सकता है।

opponent-velvet-moth = परवाना मखमली
opponent-velvet-moth-line = मेरे लिए एक शमा जलती छोड़ दीजिएगा।
opponent-velvet-moth-beaten = आखिर शमा के कुछ ज़्यादा ही पास आ गया।
opponent-velvet-moth-advice = कातिल मारकर जहाँ पहुँचता है, उसके सामने के तीन खानों पर भी वार करता है। उसे भीड़ तक न पहुँचने दें, और दूर से मारें।

opponent-abbot-gallop = महंत सरपटदास
opponent-abbot-gallop-line = मेरे प्रवचन छोटे होते हैं। साठ की रफ़्तार से आते हैं।
opponent-abbot-gallop-beaten = घोड़े से गिरा, वह भी पूरी भजन मंडली के सामने।
opponent-abbot-gallop-advice = शाही ऊँट, ऊँट और घोड़े दोनों की चाल चलता है, इसलिए आसानी से दोहरा हमला करता है। अपने राजा के लिए निकलने का रास्ता रखें, और शाही ऊँट को सस्ते मोहरों से खदेड़ें।

opponent-hollow-crown = भूतिया ताज
opponent-hollow-crown-line = उन्नीस लोग आपके किस्से सुना चुके हैं। हमें एक से भी डर नहीं लगा।
opponent-hollow-crown-beaten = तो ले लीजिए। यह वैसे भी कुछ भारी ही था।
opponent-hollow-crown-advice = ताज के ऊँट पहली बारी से ही आपकी पंक्तियों पर निशाना साधते हैं। अपने हर मोहरे पर पहरा रखें, और महँगे मोहरों को सस्ते मोहरों की आड़ दें।
