## The Piece Almanac.

almanac-chapters = अध्याय
almanac-chapter =
    { $group ->
        [standard] साधारण
        [spawned] पैदा हुए
        [neutral] बिना पक्ष
        [power] सुपर
        [custom] कस्टम
       *[badges] निशान
    }
almanac-articles = जानकारी
almanac-use = कैसे खेलें:
almanac-beat = कैसे हराएँ:
almanac-worth =
    { $group ->
        [standard] ताकत: { NUMBER($points, minimumFractionDigits: 1) } अंक
        [custom] अंदाज़न ताकत: { NUMBER($points, minimumFractionDigits: 1) } अंक
       *[special] परखी हुई ताकत: { NUMBER($points, minimumFractionDigits: 1) } अंक
    }
almanac-locked = लॉक है। खोलने के लिए: { $task }
almanac-classic-cost = क्लासिक दाम { $cost }
almanac-fair-cost = वाजिब दाम { $cost }
almanac-badge =
    { $badge ->
        [check] शह में है, या शह दे रहा है
        [shield] एक वार रोकने वाली ढाल है
        [stun] सुन्न है। संख्या बची बारियों की है
        [frozen] जेलर ने जकड़ रखा है
        [walled] सेना बनाते समय अपने ही पहरेदार की दीवार से घिरा है
        [pacified] शांत है: हमला नहीं कर सकता
        [curse] श्राप लगा है: पहुँच सिर्फ़ एक खाने तक
        [life] दूसरी जान बाकी है
        [charge] चार्ज हो रहा है। संख्या बची बारियों की है। तैयार होने पर सुनहरा
        [cooldown] बोनस चाल बंद है। संख्या बची बारियों की है
        [link] वश में है: यह मरा, तो इसका परजीवी भी मरेगा
        [form] बहुरूपिया, जो अभी इस रूप में है
        [copy] नकलची, और वह मोहरा जिसकी तरह यह अभी चलता है
       *[grown] नई चालें सीख चुका है
    }
diagram-title = पहुँच: { $kind }
diagram-mark =
    { $mark ->
        [move] सिर्फ़ चाल
        [capture] सिर्फ़ मार
       *[both] चाल और मार
    }

## Achievements and results.

results-progress = मिली उपलब्धियाँ: { $count } में से { $earned }। ये कंप्यूटर से खेलकर मिलती हैं, या “और खेलें” में।
results-earned = (मिल गई)
results-unearned = (अभी नहीं मिली)
results-unlocks = इससे { $kind_obl } का लॉक खुलता है।
results-online = ऑनलाइन
results-level = लेवल
results-draws = ड्रॉ
results-losses = हार
results-people = लोगों के खिलाफ़
results-skill-note = { $hard } से कम लेवल “सामान्य” में गिना जाता है, { $hard } और उससे ऊपर “मुश्किल” में, और { $most } “उस्ताद” में।
