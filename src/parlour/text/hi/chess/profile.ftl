## Achievements.

achievement-first-win = पहला ताज
achievement-first-win-task = एक गेम जीतें।
achievement-kamikaze = डूबेंगे तो ले डूबेंगे!
achievement-kamikaze-task = जाँबाज़ का लॉक खोलें, या बमबाज़ को तरक्की दिलाकर जाँबाज़ बनाएँ।
achievement-joke = मज़ाक उल्टा पड़ा
achievement-joke-task = दुश्मन के जोकर को खत्म करें।
achievement-chain = पटाखों की लड़ी
achievement-chain-task = एक ही चाल से दो धमाके करें।
achievement-stomp = धम-धम-धड़ाम
achievement-stomp-task = दानव से एक ही बार में तीन मोहरे रौंदें।
achievement-lunches = भरपेट थाली
achievement-lunches-task = एक आदमखोर को तीन निवाले खिलाएँ।
achievement-ninja = पलक झपकते दो
achievement-ninja-task = निंजा की बोनस चाल से मोहरा मारें।
achievement-infect = तख्तापलट
achievement-infect-task = परजीवी से वज़ीर को वश में करें।
achievement-rat = छोटा मुँह, बड़ी भूख
achievement-rat-task = अपने किसी चूहे से मोहरा मरवाएँ।
achievement-regicide = मात की क्या ज़रूरत?
achievement-regicide-task = दुश्मन के राजा को धमाके में उड़ाकर जीतें।
achievement-shop = इस हाथ दे, उस हाथ ले
achievement-shop-task = एक मोहरा बेचें, फिर दुकान से एक खरीदें।
achievement-power = सुपरस्टार
achievement-power-task = सुपर की शक्ति इस्तेमाल करें।
achievement-custom = इसमें तो जान है!
achievement-custom-task = “मोहरा कारखाना” में बने मोहरे के बोर्ड पर रहते हुए जीतें।
achievement-expert = उस्तादों के उस्ताद
achievement-expert-task = बिना हिंट और बिना चाल वापस लिए “उस्ताद” को हराएँ।
achievement-first-lesson = पहली घंटी
achievement-first-lesson-task = पहला पाठ पूरा करें।
achievement-every-lesson = क्लास में अव्वल
achievement-every-lesson-task = सारे पाठ पूरे करें।
achievement-ten-puzzles = पहेलीबाज़
achievement-ten-puzzles-task = 10 पहेलियाँ हल करें।
achievement-hundred-puzzles = पहेलियों का बीरबल
achievement-hundred-puzzles-task = 100 पहेलियाँ हल करें।
achievement-first-stage = चढ़ाई शुरू
achievement-first-stage-task = सीढ़ी का पहला पड़ाव जीतें।
achievement-whole-ladder = सबसे ऊँचा पायदान
achievement-whole-ladder-task = सीढ़ी के हर विरोधी को हराएँ।
achievement-every-star = सितारों भरा आसमान
achievement-every-star-task = सीढ़ी के सारे सितारे जीतें।
achievement-week = लगातार सात दिन
achievement-week-task = लगातार 7 दिन रोज़ की चुनौती पूरी करें।
place-locked = { $kind_dir } लॉक है। खोलने के लिए: { $task }

## Saved armies and the custom piece.

saved-army-unnamed = सेना को कोई नाम दें।
saved-army-name-taken = आपके पास “{ $name }” नाम की सेना पहले से है। कोई और नाम चुनें।
saved-army-missing = इस नाम की कोई सेना सेव नहीं है।
saved-army-damaged = इस सेना का कोड खराब है।
profile-too-large = आपके नतीजे और सेव की हुई सेनाएँ { $kilobytes } kB से ज़्यादा हो जाएँगी। इतना नहीं रखा जा सकता।
saved-armies-full = { $limit } सेनाएँ ही रखी जा सकती हैं। जगह बनाने के लिए एक मिटाएँ।
army-link-opened = शेयर की गई सेना बोर्ड पर है।
army-link-beside-game = शेयर की गई सेना बोर्ड पर है। रूम { $code } आपको “रूम” पेज पर मिलेगा।
design-saved-for-later = सेव हो गया। इसका असर आपकी अगली सेना से होगा।
design-deleted-for-later = मिटा दिया गया। इसका असर आपकी अगली सेना से होगा।

## Lessons, puzzles, the Ladder and the daily challenge. Their own words load when one is opened.

activity-unknown = इस Parlour में { $key } नाम का कोई पाठ, पहेली या विरोधी नहीं है।
activity-damaged = इसमें यह नहीं लिखा कि यह कौन-सा पाठ, पहेली या विरोधी है।
