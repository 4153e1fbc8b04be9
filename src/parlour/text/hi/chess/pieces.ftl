### A piece's name has these forms:
###
### .gender        m or f. Only the Witch is feminine.
### .dir, .obl     In a sentence: the direct case, and the oblique before a postposition.
### .plural        The direct plural. .plobl is the oblique plural.
### .at, .atobl    Direct and oblique after a square, as in "e4 वाला घोड़ा".
###
### A custom piece's forms agree with मोहरा. A power has .obl, since it can be a puzzle's theme.
### An ability's forms follow an oblique target, and start with their postposition: .verb and
### .cannot are the stems before सकता, and .order is the imperative.
### A cause's .of follows its oblique owner, and .own is "its own". Both are oblique.

## Standard pieces.

kind-king = राजा
    .gender = m
    .dir = राजा
    .obl = राजा
    .plural = राजा
    .plobl = राजाओं
    .at = वाला राजा
    .atobl = वाले राजा
kind-king-rule = किसी भी दिशा में एक खाना चलता है। कैसलिंग नहीं होती। इसे मात हो जाए या यह धमाके में उड़ जाए, तो आपकी हार है।

kind-pawn = प्यादा
    .gender = m
    .dir = प्यादा
    .obl = प्यादे
    .plural = प्यादे
    .plobl = प्यादों
    .at = वाला प्यादा
    .atobl = वाले प्यादे
kind-pawn-rule = एक खाना आगे चलता है, अपनी दूसरी पंक्ति से दो खाने भी। आगे की ओर तिरछा मारता है। “एन पासेंट” का नियम नहीं है। आखिरी पंक्ति पर वज़ीर बन जाता है।

kind-knight = घोड़ा
    .gender = m
    .dir = घोड़ा
    .obl = घोड़े
    .plural = घोड़े
    .plobl = घोड़ों
    .at = वाला घोड़ा
    .atobl = वाले घोड़े
kind-knight-rule = ढाई घर कूदता है: दो खाने सीधे, फिर एक बगल में। किसी को भी लाँघ सकता है।

kind-bishop = ऊँट
    .gender = m
    .dir = ऊँट
    .obl = ऊँट
    .plural = ऊँट
    .plobl = ऊँटों
    .at = वाला ऊँट
    .atobl = वाले ऊँट
kind-bishop-rule = कितनी भी दूर तिरछा चलता है।

kind-rook = हाथी
    .gender = m
    .dir = हाथी
    .obl = हाथी
    .plural = हाथी
    .plobl = हाथियों
    .at = वाला हाथी
    .atobl = वाले हाथी
kind-rook-rule = आगे, पीछे, दाएँ या बाएँ कितनी भी दूर चलता है।

kind-queen = वज़ीर
    .gender = m
    .dir = वज़ीर
    .obl = वज़ीर
    .plural = वज़ीर
    .plobl = वज़ीरों
    .at = वाला वज़ीर
    .atobl = वाले वज़ीर
kind-queen-rule = किसी भी दिशा में कितनी भी दूर चलता है।

## The Chaos pack.

kind-bomber = बमबाज़
    .gender = m
    .dir = बमबाज़
    .obl = बमबाज़
    .plural = बमबाज़
    .plobl = बमबाज़ों
    .at = वाला बमबाज़
    .atobl = वाले बमबाज़
kind-bomber-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलता है। मरते ही फटता है और आसपास के 3×3 खानों में सब पर वार करता है: मारने वाले पर, साथियों पर, राजाओं पर भी। आखिरी पंक्ति पर जाँबाज़ बन जाता है।
kind-bomber-zone = धमाका
kind-bomber-caution = { $square } वाला बमबाज़ आपके राजा से सटा है: वह मारा गया, तो धमाके से आपकी हार हो जाएगी।
cause-blast = धमाका
    .of = के धमाके
    .own = अपने धमाके

kind-giant = दानव
    .gender = m
    .dir = दानव
    .obl = दानव
    .plural = दानव
    .plobl = दानवों
    .at = वाला दानव
    .atobl = वाले दानव
kind-giant-rule = 2×2 खाने घेरता है। आगे, पीछे, दाएँ या बाएँ एक खाना चलता है और पैरों तले आए हर मोहरे को मारता है। दो या ज़्यादा मोहरे मरते हों, तो दो खाने बढ़कर रौंद भी सकता है। इसे इसके किसी भी खाने पर मारा जा सकता है।
kind-giant-zone = रौंदता है

kind-cannibal = आदमखोर
    .gender = m
    .dir = आदमखोर
    .obl = आदमखोर
    .plural = आदमखोर
    .plobl = आदमखोरों
    .at = वाला आदमखोर
    .atobl = वाले आदमखोर
kind-cannibal-rule = किसी भी दिशा में एक खाना चलता है, या बिना हिले किसी सटे हुए मोहरे को खा जाता है: साथी हो या दुश्मन, पर राजा को नहीं। तीन निवालों के बाद घोड़े की तरह भी कूदता है।
kind-cannibal-zone = खाता है
counter-lunches = निवाले: { $count }
counter-lunches-label = खाए गए निवाले
ability-eat = खाएँ
    .verb = को खा
    .cannot = को नहीं खा
    .order = को खाएँ
story-fed = { story-subject.obl } ने तीन निवाले खा लिए, अब उसके पास घोड़े की छलाँग भी है।
cause-bite = झपट्टा
    .of = के झपट्टे
    .own = अपने झपट्टे

kind-jester = जोकर
    .gender = m
    .dir = जोकर
    .obl = जोकर
    .plural = जोकर
    .plobl = जोकरों
    .at = वाला जोकर
    .atobl = वाले जोकर
kind-jester-rule = किसी भी दिशा में एक खाना चलता है। इसके पास दूसरी जान है: पहली बार मारे जाने पर बच जाता है और मारने वाले को ही मार गिराता है। धमाके से भी दूसरी जान जाती है, पर तब पलटवार नहीं होता।

kind-kamikaze = जाँबाज़
    .gender = m
    .dir = जाँबाज़
    .obl = जाँबाज़
    .plural = जाँबाज़
    .plobl = जाँबाज़ों
    .at = वाला जाँबाज़
    .atobl = वाले जाँबाज़
kind-kamikaze-rule = किसी भी दिशा में एक खाना चलता है। मरते ही फटता है और आसपास के 3×3 खानों में सिर्फ़ दुश्मनों पर वार करता है: मारने वाले पर और उसके राजा पर भी। खुद किसी को मारने पर नहीं फटता।
kind-kamikaze-zone = धमाका

## The Peaceful pack.

kind-medic = डॉक्टर
    .gender = m
    .dir = डॉक्टर
    .obl = डॉक्टर
    .plural = डॉक्टर
    .plobl = डॉक्टरों
    .at = वाला डॉक्टर
    .atobl = वाले डॉक्टर
kind-medic-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलता है। अपने पक्ष की बारी शुरू होते ही इन चारों खानों के साथियों को एक वार रोकने वाली ढाल देता है, पर डॉक्टर या पहरेदार को नहीं।
kind-medic-zone = ढाल देता है
story-shielded = { story-subject.obl } को { story-other } से ढाल मिली।

kind-ninja = निंजा
    .gender = m
    .dir = निंजा
    .obl = निंजा
    .plural = निंजा
    .plobl = निंजाओं
    .at = वाला निंजा
    .atobl = वाले निंजा
kind-ninja-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलता है। किसी को मारने के तुरंत बाद इन्हीं दिशाओं में दो खाने तक जा सकता है और फिर मार सकता है। ऐसा करे, तो अगली दो बारियों में बोनस चाल नहीं मिलती।
kind-ninja-zone = बोनस चाल

kind-parasite = परजीवी
    .gender = m
    .dir = परजीवी
    .obl = परजीवी
    .plural = परजीवी
    .plobl = परजीवियों
    .at = वाला परजीवी
    .atobl = वाले परजीवी
kind-parasite-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलता है, या राजा और सुपर को छोड़कर किसी सटे हुए दुश्मन को वश में कर लेता है, जो हमेशा के लिए पाला बदल लेता है। वश में किया मोहरा मरे, तो उसका परजीवी भी मर जाता है।
kind-parasite-zone = वश में करता है
ability-infect = वश में करें
    .verb = को वश में कर
    .cannot = को वश में नहीं कर
    .order = को वश में करें
ability-infect-story = { story-subject.obl } ने { story-other } को वश में किया।
story-converted = { story-subject } अब { story-other } के वश में है।

kind-peacekeeper = शांतिदूत
    .gender = m
    .dir = शांतिदूत
    .obl = शांतिदूत
    .plural = शांतिदूत
    .plobl = शांतिदूतों
    .at = वाला शांतिदूत
    .atobl = वाले शांतिदूत
kind-peacekeeper-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलता है और कभी नहीं मारता। इससे सटे दुश्मन शांत हो जाते हैं: वे न किसी को मार या खा सकते हैं, न वश में या सुन्न कर सकते हैं, न गोली चला सकते हैं, न शह दे सकते हैं।
kind-peacekeeper-zone = शांत करता है

## The Trickery pack.

kind-witch = चुड़ैल
    .gender = f
    .dir = चुड़ैल
    .obl = चुड़ैल
    .plural = चुड़ैलें
    .plobl = चुड़ैलों
    .at = वाली चुड़ैल
    .atobl = वाली चुड़ैल
kind-witch-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलती है। हर तीसरी बारी में किसी सटे हुए खाली खाने पर चूहा छोड़ सकती है। एक पक्ष में एक ही हो सकती है।
kind-witch-zone = चूहा छोड़ती है
ability-spawn-rat = चूहा छोड़ें
    .verb = पर चूहा छोड़
    .cannot = पर चूहा नहीं छोड़
    .order = पर चूहा छोड़ें
kind-witch-too-far = { $user_obl } की पहुँच सिर्फ़ सटे हुए खानों तक है।
kind-witch-square-taken = { $user_obl } को खाली खाना चाहिए, पर { $square } पर { $other_dir } है।
story-spawned = { $square } पर { story-mover.obl } को छोड़ा गया।

kind-assassin = कातिल
    .gender = m
    .dir = कातिल
    .obl = कातिल
    .plural = कातिल
    .plobl = कातिलों
    .at = वाला कातिल
    .atobl = वाले कातिल
kind-assassin-rule = किसी भी दिशा में एक खाना चलता है। किसी को मारकर जहाँ पहुँचता है, उसके सामने के तीन खानों के दुश्मनों पर भी वार करता है, पर राजा पर नहीं।
cause-cone = तिहरा वार
    .of = के तिहरे वार
    .own = अपने तिहरे वार

kind-prankster = नकलची
    .gender = m
    .dir = नकलची
    .obl = नकलची
    .plural = नकलची
    .plobl = नकलचियों
    .at = वाला नकलची
    .atobl = वाले नकलची
kind-prankster-rule = दुश्मन ने पिछली बार जो मोहरा चला, उसी की तरह चलता और मारता है। दुश्मन की पहली चाल तक राजा की तरह चलता है। हुनर, गोली या तरक्की की नकल नहीं करता।

kind-taser = करंटमार
    .gender = m
    .dir = करंटमार
    .obl = करंटमार
    .plural = करंटमार
    .plobl = करंटमारों
    .at = वाला करंटमार
    .atobl = वाले करंटमार
kind-taser-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलता है और कभी नहीं मारता। ठीक सामने के दुश्मन को, राजा को भी, उसकी अगली दो बारियों के लिए सुन्न कर सकता है।
kind-taser-zone = सुन्न करता है
ability-stun = सुन्न करें
    .verb = को सुन्न कर
    .cannot = को सुन्न नहीं कर
    .order = को सुन्न करें
ability-stun-story = { story-subject.obl } ने { story-other } को करंट लगाया।
kind-taser-not-ahead = { $user_dir } सिर्फ़ अपने ठीक सामने के मोहरे को सुन्न कर सकता है।
kind-taser-already-stunned = { $target_dir } पहले से सुन्न है।
story-stunned = { story-subject } दो बारियों के लिए सुन्न है।

kind-hunter = शिकारी
    .gender = m
    .dir = शिकारी
    .obl = शिकारी
    .plural = शिकारी
    .plobl = शिकारियों
    .at = वाला शिकारी
    .atobl = वाले शिकारी
kind-hunter-rule = किसी भी दिशा में एक खाना चलता है। राजा को छोड़कर किसी सटे हुए दुश्मन को निशाने पर लेता है, और वह दूर जाए, तो बिना बारी खर्च किए उसके पीछे एक कदम चलता है।
kind-hunter-zone = निशाने पर लेता है
story-chased = { story-mover.obl } ने { $origin } से { $square } तक पीछा किया।
story-locked-on = { story-subject.obl } ने { story-other } को निशाने पर लिया।
story-lost-target = { story-subject.obl } के हाथ से शिकार निकल गया।

kind-rat = चूहा
    .gender = m
    .dir = चूहा
    .obl = चूहे
    .plural = चूहे
    .plobl = चूहों
    .at = वाला चूहा
    .atobl = वाले चूहे
kind-rat-rule = इसे चुड़ैल छोड़ती है, और यह सिर्फ़ अपने आप चलता है। अपने पक्ष की हर बारी के बाद एक खाना आगे बढ़ता है और वहाँ खड़े दुश्मन को मार देता है। ठीक सामने राजा हो, तो शह देता है।
kind-rat-zone = बढ़ता है
story-marched = { story-mover } { $origin } से { $square } पर बढ़ा।

## The Sneaky pack.

kind-shapeshifter = बहुरूपिया
    .gender = m
    .dir = बहुरूपिया
    .obl = बहुरूपिये
    .plural = बहुरूपिये
    .plobl = बहुरूपियों
    .at = वाला बहुरूपिया
    .atobl = वाले बहुरूपिये
kind-shapeshifter-rule = शुरू में राजा की तरह चलता है। हर बार मारने के बाद राजा और दानव को छोड़कर किसी भी मोहरे का रूप ले लेता है, उसकी चाल और हुनर समेत। रूप किस्मत से तय होता है।
story-disguised = { story-subject.obl } ने { $form_obl } का रूप लिया।

kind-guard = पहरेदार
    .gender = m
    .dir = पहरेदार
    .obl = पहरेदार
    .plural = पहरेदार
    .plobl = पहरेदारों
    .at = वाला पहरेदार
    .atobl = वाले पहरेदार
kind-guard-rule = आगे, पीछे, दाएँ या बाएँ एक खाना चलता है। इसके दाएँ और बाएँ के खाने दीवार हैं: कोई दूसरा मोहरा न वहाँ आ सकता है, न वहाँ से गुज़र सकता है, न वहाँ मार सकता है। दीवार राजा या पहरेदार को नहीं बचाती।
kind-guard-zone = दीवारें

kind-imitater = हमशक्ल
    .gender = m
    .dir = हमशक्ल
    .obl = हमशक्ल
    .plural = हमशक्ल
    .plobl = हमशक्लों
    .at = वाला हमशक्ल
    .atobl = वाले हमशक्ल
kind-imitater-rule = राजा की तरह चलता है, पर राजा है नहीं: इसे शह नहीं लगती, और इसे मारा जा सकता है। शुरू में इसे सिर्फ़ सबसे पिछली पंक्ति में रखा जा सकता है।

kind-chainer = जेलर
    .gender = m
    .dir = जेलर
    .obl = जेलर
    .plural = जेलर
    .plobl = जेलरों
    .at = वाला जेलर
    .atobl = वाले जेलर
kind-chainer-rule = किसी भी दिशा में एक खाना चलता है। सटे हुए हर मोहरे को जकड़ लेता है, चाहे वह किसी भी पक्ष का हो। जकड़ा हुआ मोहरा न कुछ कर सकता है, न शह देता है।
kind-chainer-zone = जकड़ता है
kind-chainer-caution = { $square } { $kind_at } हटने तक आपके ही मोहरों को जकड़े रखेगा: { $friends_and }।

## The Mutant pack.

kind-mutant = म्यूटेंट
    .gender = m
    .dir = म्यूटेंट
    .obl = म्यूटेंट
    .plural = म्यूटेंट
    .plobl = म्यूटेंटों
    .at = वाला म्यूटेंट
    .atobl = वाले म्यूटेंट
kind-mutant-rule = किसी भी दिशा में एक खाना चलता है। जिसे मारता है, उसकी चाल भी सीख लेता है।
story-absorbed = { story-subject.obl } ने { story-other } की चाल सीख ली।

kind-checker = चेकर
    .gender = m
    .dir = चेकर
    .obl = चेकर
    .plural = चेकर
    .plobl = चेकरों
    .at = वाला चेकर
    .atobl = वाले चेकर
kind-checker-rule = आगे की ओर एक खाना तिरछा चलता है। आगे तिरछे खड़े मोहरे को लाँघकर उसके पार के खाली खाने पर उतरता है और उसे मार देता है, फिर और भी कूद सकता है। आखिरी पंक्ति पर इसे ताज मिलता है, तब पीछे भी चलता है।
story-crowned = { story-subject.obl } को ताज मिला।

kind-smasher = पहलवान
    .gender = m
    .dir = पहलवान
    .obl = पहलवान
    .plural = पहलवान
    .plobl = पहलवानों
    .at = वाला पहलवान
    .atobl = वाले पहलवान
kind-smasher-rule = आगे, पीछे, दाएँ या बाएँ तीन खाने तक चलता है। जिसे मारता है, उसके ठीक पीछे के दुश्मन पर भी वार करता है, पर राजा पर नहीं।
cause-follow-through = धक्का
    .of = के धक्के
    .own = अपने धक्के

kind-scientist = वैज्ञानिक
    .gender = m
    .dir = वैज्ञानिक
    .obl = वैज्ञानिक
    .plural = वैज्ञानिक
    .plobl = वैज्ञानिकों
    .at = वाला वैज्ञानिक
    .atobl = वाले वैज्ञानिक
kind-scientist-rule = किसी भी दिशा में एक खाना चलता है। हर चौथी बारी में अपने पक्ष के किसी सटे हुए प्यादे को म्यूटेंट बना सकता है।
kind-scientist-zone = म्यूटेंट बनाता है
ability-mutate = म्यूटेंट बनाएँ
    .verb = को म्यूटेंट बना
    .cannot = को म्यूटेंट नहीं बना
    .order = को म्यूटेंट बनाएँ
ability-mutate-story = { story-subject.obl } ने { story-other } पर प्रयोग किया।

kind-slime = चिपकू
    .gender = m
    .dir = चिपकू
    .obl = चिपकू
    .plural = चिपकू
    .plobl = चिपकुओं
    .at = वाला चिपकू
    .atobl = वाले चिपकू
kind-slime-rule = किसी भी दिशा में एक खाना चलता है। राजा के सिवा जो भी इसे मारे, वह अपनी अगली दो बारियों के लिए सुन्न हो जाता है।

## The Variant pack.

kind-archbishop = शाही ऊँट
    .gender = m
    .dir = शाही ऊँट
    .obl = शाही ऊँट
    .plural = शाही ऊँट
    .plobl = शाही ऊँटों
    .at = वाला शाही ऊँट
    .atobl = वाले शाही ऊँट
kind-archbishop-rule = ऊँट की तरह चलता है या घोड़े की तरह कूदता है।

kind-knighted-pawn = घुड़सवार
    .gender = m
    .dir = घुड़सवार
    .obl = घुड़सवार
    .plural = घुड़सवार
    .plobl = घुड़सवारों
    .at = वाला घुड़सवार
    .atobl = वाले घुड़सवार
kind-knighted-pawn-rule = ऐसा प्यादा जो चलने या मारने के लिए एक खाना आगे और दो खाने बगल में कूद भी सकता है। आखिरी पंक्ति पर वज़ीर बन जाता है।

kind-giraffe = जिराफ़
    .gender = m
    .dir = जिराफ़
    .obl = जिराफ़
    .plural = जिराफ़
    .plobl = जिराफ़ों
    .at = वाला जिराफ़
    .atobl = वाले जिराफ़
kind-giraffe-rule = चार खाने सीधे, फिर एक बगल में कूदता है। किसी को भी लाँघ सकता है।

## Neutrals.

kind-bear = भालू
    .gender = m
    .dir = भालू
    .obl = भालू
    .plural = भालू
    .plobl = भालुओं
    .at = वाला भालू
    .atobl = वाले भालू
kind-bear-rule = हर बारी के बाद किसी भी तरफ़ एक खाना टहलता है, पर ऐसे नहीं कि शह लगे या हटे। यह किसी को नहीं मारता, और इसे दोनों पक्ष मार सकते हैं।
kind-bear-zone = टहलता है
story-wandered = { story-mover } टहलकर { $origin } से { $square } पर गया।

kind-trader = व्यापारी
    .gender = m
    .dir = व्यापारी
    .obl = व्यापारी
    .plural = व्यापारी
    .plobl = व्यापारियों
    .at = वाला व्यापारी
    .atobl = वाले व्यापारी
kind-trader-rule = मोहरा बेचने के लिए उसे इस पर ले जाएँ: पूरा दाम और दुकान का एक कूपन मिलेगा। यह राजा, सुपर या दानव नहीं खरीदता। यह रास्ता रोकता है, और इसका कोई कुछ नहीं बिगाड़ सकता।

## The Super, and its powers.

kind-super = सुपर
    .gender = m
    .dir = सुपर
    .obl = सुपर
    .plural = सुपर
    .plobl = सुपर मोहरों
    .at = वाला सुपर
    .atobl = वाले सुपर

power-pawn-promoter = प्यादे की तरक्की
    .obl = प्यादे की तरक्की
power-pawn-promoter-rule = राजा की तरह चलता है। हर 6 बारियों में अपने पक्ष के एक प्यादे को वज़ीर बना सकता है।
ability-promote = वज़ीर बनाएँ
    .verb = को वज़ीर बना
    .cannot = को वज़ीर नहीं बना
    .order = को वज़ीर बनाएँ
ability-promote-story = { story-subject.obl } ने { story-other } को तरक्की दी।

kind-blaster = ब्लास्टर
    .gender = m
    .dir = ब्लास्टर
    .obl = ब्लास्टर
    .plural = ब्लास्टर
    .plobl = ब्लास्टरों
    .at = वाला ब्लास्टर
    .atobl = वाले ब्लास्टर
power-blaster = ब्लास्टर
    .obl = ब्लास्टर
power-blaster-rule = राजा की तरह चलता है। अपने पक्ष की हर दूसरी बारी के अंत में अपने आप धमाका करता है और आसपास के आठों खानों में सब पर वार करता है: साथियों और राजाओं पर भी।
power-blaster-zone = धमाका
power-blaster-caution =
    { $friends_count ->
        [one] { $square } वाला ब्लास्टर आपकी दूसरी बारी में आपके ही { $friends_count } मोहरे को उड़ा देगा। दोनों को एक-दूसरे से दूर कर लें।
       *[other] { $square } वाला ब्लास्टर आपकी दूसरी बारी में आपके ही { $friends_count } मोहरों को उड़ा देगा। उन्हें इससे दूर कर लें।
    }

power-transmuter = कायापलट
    .obl = कायापलट
power-transmuter-rule = राजा की तरह चलता है। हर 9 बारियों में किसी भी पक्ष के एक मोहरे को कोई दूसरा मोहरा बना सकता है, जो किस्मत से तय होता है। राजा, वज़ीर और सुपर न बदले जाते हैं, न बनते हैं।
ability-transmute = कायापलट
    .verb = का कायापलट कर
    .cannot = का कायापलट नहीं कर
    .order = का कायापलट करें
ability-transmute-story = { story-subject.obl } ने { story-other } का कायापलट किया।

kind-wizard = जादूगर
    .gender = m
    .dir = जादूगर
    .obl = जादूगर
    .plural = जादूगर
    .plobl = जादूगरों
    .at = वाला जादूगर
    .atobl = वाले जादूगर
power-wizard-swap = अदला-बदली
    .obl = अदला-बदली
power-wizard-swap-rule = न चलता है, न शह देता है। हर 5 बारियों में राजा, दानव, सुपर और व्यापारी को छोड़कर किसी भी मोहरे से जगह बदल सकता है।
ability-swap = जगह बदलें
    .verb = से जगह बदल
    .cannot = से जगह नहीं बदल
    .order = से जगह बदलें
ability-swap-story = { story-subject.obl } ने { story-other } से जगह बदली।
power-wizard-swap-immune = { $user_dir } { $target_obl } से जगह नहीं बदल सकता।
story-whisked =
    { $kind_gender ->
        [f] { story-mover } { $origin } से छूमंतर होकर { $square } पर पहुँची।
       *[m] { story-mover } { $origin } से छूमंतर होकर { $square } पर पहुँचा।
    }

power-shield-totem = जादुई ढाल
    .obl = जादुई ढाल
power-shield-totem-rule = राजा की तरह चलता है। हर 3 बारियों में राजा, दानव और सुपर को छोड़कर अपने पक्ष के किसी मोहरे को एक वार रोकने वाली ढाल दे सकता है।
ability-shield = ढाल दें
    .verb = को ढाल दे
    .cannot = को ढाल नहीं दे
    .order = को ढाल दें
ability-shield-story = { story-subject.obl } ने { story-other } को ढाल दी।
power-shield-totem-shielded = { $target_obl } के पास पहले से ढाल है।

power-gravity-well = भँवर
    .obl = भँवर
power-gravity-well-rule = राजा की तरह चलता है। हर 5 बारियों में किसी भी खाने पर भँवर बना सकता है: दो खाने तक दूर के मोहरे उसकी ओर एक कदम खिंचते हैं, बशर्ते उनका अगला खाना खाली हो। जिन मोहरों की आपस में टक्कर होती हो, वे नहीं हिलते। दानव और व्यापारी भी नहीं हिलते।
ability-gravity-well = भँवर
    .verb = पर भँवर बना
    .cannot = पर भँवर नहीं बना
    .order = पर भँवर बनाएँ
ability-gravity-well-story = { story-subject.obl } ने { $target } पर भँवर बनाया।
power-gravity-well-idle = { $square } पर भँवर से कोई मोहरा नहीं हिलेगा।
story-pulled =
    { $kind_gender ->
        [f] { story-mover } खिंचकर { $origin } से { $square } पर आई।
       *[m] { story-mover } खिंचकर { $origin } से { $square } पर आया।
    }

power-curse-dealer = तांत्रिक
    .obl = तांत्रिक
power-curse-dealer-rule = राजा की तरह चलता है। हर 4 बारियों में घोड़े को छोड़कर किसी दुश्मन को श्राप दे सकता है: अपनी अगली बारी में वह मोहरा सिर्फ़ एक खाना दूर तक चलता, मारता और शह देता है।
ability-curse = श्राप दें
    .verb = को श्राप दे
    .cannot = को श्राप नहीं दे
    .order = को श्राप दें
ability-curse-story = { story-subject.obl } ने { story-other } को श्राप दिया।

## A custom piece. Its rule is those of these sentences that fit its design.

kind-custom = { $name }
    .gender = m
    .dir = “{ $name }” मोहरा
    .obl = “{ $name }” मोहरे
    .plural = “{ $name }” मोहरे
    .plobl = “{ $name }” मोहरों
    .at = वाला “{ $name }” मोहरा
    .atobl = वाले “{ $name }” मोहरे
kind-custom-moves =
    { $ways ->
        [1] एक दिशा में एक खाना चलता है।
       *[other] { $ways } दिशाओं में एक खाना चलता है।
    }
kind-custom-attacks =
    { $ways ->
        [1] एक दिशा में मारता है।
       *[other] { $ways } दिशाओं में मारता है।
    }
kind-custom-shots = बिना हिले, हमले की लाइन में आने वाले पहले मोहरे को गोली मार सकता है।
kind-custom-knight-jumps = घोड़े की तरह कूदता है।
kind-custom-chain = हर बार मारने के बाद फिर चलता है, ज़्यादा से ज़्यादा तीन बार और।
kind-custom-aura = सटे हुए हर मोहरे को जकड़ लेता है।
kind-custom-promotion = आखिरी पंक्ति पर वज़ीर बन जाता है।
kind-custom-revenge = पहली बार मारे जाने पर बच जाता है और मारने वाले को ही मार गिराता है।
kind-custom-zone = गोली मारता है
ability-shoot = गोली मारें
    .verb = को गोली मार
    .cannot = को गोली नहीं मार
    .order = को गोली मारें
kind-custom-own-side = { $user_dir } अपने साथियों को गोली नहीं मार सकता।
kind-custom-out-of-line = { $target_dir } { $user_obl } के हमले की किसी लाइन में नहीं है।
cause-shot = गोली
    .of = की गोली
    .own = अपनी गोली

design-needs-name = अपने मोहरे को नाम दें।
design-needs-emoji = अपने मोहरे के लिए इमोजी चुनें।
design-needs-move = आपके मोहरे को चलने या मारने का कम से कम एक तरीका चाहिए।
design-too-long =
    { $part ->
        [emoji] इमोजी में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
       *[name] नाम में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
    }
design-has-controls =
    { $part ->
        [emoji] इमोजी में नई लाइन या कंट्रोल कैरेक्टर नहीं हो सकते।
       *[name] नाम में नई लाइन या कंट्रोल कैरेक्टर नहीं हो सकते।
    }
design-cost-out-of-range = दाम { $least } से { $most } अंक तक होना चाहिए।

## Why the $user can't use its $ability on a $target.

target-missing = { $user_dir } किसी मोहरे { $ability_verb } सकता है, पर { $square } पर कोई मोहरा नहीं है।
target-itself = { $user_dir } खुद { $ability_cannot } सकता।
target-untouchable = { $target_obl } पर कोई हुनर या शक्ति काम नहीं करती।
target-immune = { $user_dir } { $target_obl } { $ability_cannot } सकता।
target-too-far = { $user_dir } सिर्फ़ सटे हुए मोहरे { $ability_verb } सकता है।
target-not-friend = { $user_dir } सिर्फ़ अपने पक्ष के मोहरे { $ability_verb } सकता है।
target-not-enemy = { $user_dir } सिर्फ़ दुश्मन { $ability_verb } सकता है।
target-not-pawn = { $user_dir } सिर्फ़ सादे प्यादे { $ability_verb } सकता है, { $target_obl } को नहीं।
in-the-way = { $square } { $other_at } रास्ते में है।
