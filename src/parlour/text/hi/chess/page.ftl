## The status line, while something is in hand or being looked at.

page-looking-back = पिछली चालें: चाल { $action } (कुल { $actions })।
page-previewing = { $action }।
page-lifting = उठाने के लिए कोई मोहरा चुनें, फिर उसे दोबारा रखें।
page-erasing = जो मोहरा हटाना है, उसे चुनें। उसके अंक वापस मिल जाएँगे।
page-aiming =
    { $targets ->
        [0] “{ $ability }” के लिए अभी कोई निशाना नहीं है। वजह जानने के लिए कोई खाना चुनें।
       *[other] { $ability }: निशान वाला कोई खाना चुनें। इसमें आपकी बारी लगेगी।
    }
page-relocating = { $piece_obl } के लिए अपनी पंक्तियों में कोई और खाना चुनें।
page-ability-ready = हुनर “{ $ability }” तैयार है: इस्तेमाल के लिए “{ $button }” दबाएँ।
page-placing =
    { $corner ->
        [top-left] { $kind }: इसकी 2×2 जगह का ऊपरी बायाँ खाना चुनें।
        [bottom-right] { $kind }: इसकी 2×2 जगह का निचला दायाँ खाना चुनें।
       *[none] { $kind }: निशान वाला कोई खाना चुनें।
    }
page-uses-turn = इसमें आपकी बारी लगेगी।
page-shop-open = खरीदने के लिए मोहरा चुनें। इसमें एक कूपन, उसके दाम के अंक और आपकी बारी लगेगी।
page-shop-closed = मोहरे को व्यापारी पर ले जाकर बेचें और दुकान का कूपन पाएँ।
page-locked = { $kind_dir } लॉक है। खोलने के लिए: { $task }
page-end-turn = बारी खत्म करें
page-skill-chosen = कंप्यूटर लेवल { $skill } ({ $most } में से) पर खेलता है। इसे “विकल्प” में “सेटिंग” से बदलें।
page-prices =
    { $prices ->
        [fair] खेल में जो मोहरा जितने काम का, उतना उसका दाम।
       *[classic] मूल सूची। ज़्यादातर खास मोहरों का दाम उनकी ताकत से ज़्यादा है।
    }
page-undone = गेम चाल { $actions } पर लौट आया।

## Hints.

page-finding-hint = अच्छी चाल खोजी जा रही है…
page-hint-piece = हिंट: { $square } { $piece_atobl } को देखें। चाल जानने के लिए फिर से “हिंट” दबाएँ।
page-hint-shop = हिंट: “दुकान” में देखें। चाल जानने के लिए फिर से “हिंट” दबाएँ।
page-task-square = इस काम का हिस्सा
page-hint-none = यहाँ से अब यह नहीं हो सकता। “फिर से शुरू करें” दबाएँ।
page-hint-end = हिंट: “बारी खत्म करें” दबाएँ।
page-hint-buy = हिंट: “दुकान ({ $credits })” दबाएँ। { $action }।
page-hint-ability = हिंट: “{ $button }” दबाएँ, फिर { $square } चुनें।
page-hint-target = हिंट: { $square } { $piece_at }, फिर { $target }। { $action }।
page-hint-move = हिंट: { $square } { $piece_at }। { $action }।

## The status line, while the connection is down.

page-waiting-action = भेजना बाकी है: { $action }।
page-waiting-place = { $square } पर { $kind }
page-waiting-relocate = { $from } से { $to }

## A room's clocks.

page-clock-held = सर्वर से { $name } का कनेक्शन टूट गया, इसलिए दोबारा जुड़ने के लिए उनकी घड़ी थोड़ी देर रुकी है।

## Threats, premoves, and arrows.

page-no-threats = { side-name.obl } के किसी मोहरे को खतरा नहीं है।
page-threats-incomplete = बोनस चालें इतनी ज़्यादा थीं कि सब नहीं जाँची जा सकीं।
page-could-do =
    { $type ->
        [move]
            { $piece_gender ->
                [f] { $piece_dir } यहाँ आ सकती है
               *[m] { $piece_dir } यहाँ आ सकता है
            }
        [capture]
            { $piece_gender ->
                [f] { $piece_dir } यहाँ हमला कर सकती है
               *[m] { $piece_dir } यहाँ हमला कर सकता है
            }
        [ability] { $piece_obl } का हुनर यहाँ चल सकता है
        [sale] { $piece_obl } को यहाँ बेचा जा सकता है
       *[follow-up] { $piece_obl } की बोनस चाल यहाँ हो सकती है
    }
page-premove = पहले से तय चाल: { $from } से { $to }। रद्द करने के लिए बोर्ड पर टैप करें।
page-premove-square = { $square } पर पहले से तय चाल
page-premoving = चाल पहले से तय करने के लिए खाना चुनें। नियम से सही हुई, तो आपकी बारी में चल दी जाएगी।
page-drawing =
    { $from ->
        [none] तीर के लिए दो खाने चुनें, या गोले के लिए एक ही खाना दो बार।
       *[square] { $from } से: चुनें कि तीर कहाँ तक जाए, या गोले के लिए फिर से { $from } चुनें।
    }
page-drawn =
    { $shape ->
        [ring] { $to } पर गोला
       *[arrow] { $from } से { $to } तक तीर
    }
page-erased = { $drawing } हटाया गया।

## Captured pieces.

page-captured =
    { $kinds_count ->
        [0] { side-name.obl } ने कुछ नहीं खोया।
       *[other] { side-name.obl } का नुकसान: { $kinds }।
    }
page-ahead = { side-name } { $points } अंक आगे है।
page-trying-design = आपका मोहरा d3 पर है। इसे जैसे चाहें चलाएँ, फिर बदलने के लिए वापस जाएँ।
page-challenge = चुनौती: बोर्ड वाली सेना से कंप्यूटर खेलेगा। उसके खिलाफ़ अपनी सेना बनाएँ।
