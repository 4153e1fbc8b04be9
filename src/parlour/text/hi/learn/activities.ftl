## Lessons

lesson-first = पहला पाठ
lesson-title = { $name } · { $steps } में से { $step }
lesson-draft-lacks = आपकी सेना में अभी { $kinds_obl_and } की कमी है। अंक न बचे हों, तो “हटाएँ” इस्तेमाल करें।
go-on = आगे
go-on-lesson = अगला पाठ: { $name }

## Why a try was wrong

miss = यह कोशिश काम नहीं आई।
miss-no-win =
    { $turns ->
        [0] इससे समय रहते जीत नहीं होती।
        [one] अब अगली बारी में आपकी जीत नहीं हो सकती।
       *[other] अब अगली { $turns } बारियों में जीत पक्की नहीं की जा सकती।
    }
miss-out-of-time = यहाँ से यह काम समय रहते पक्का नहीं हो सकता।
task-not-kept = आपने वह मोहरा खो दिया जिसे बचाना था।
task-not-removed = { $square } { $kind_at } अब भी वहीं है।
task-not-held =
    { $kind_gender ->
        [f] { $square } { $kind_at } अब भी चल सकती है।
       *[m] { $square } { $kind_at } अब भी चल सकता है।
    }
task-not-gained = आपके पास { $kind_dir } नहीं है।
task-not-reached = { $square } पर आपका कोई मोहरा नहीं है।

## Puzzles

puzzle-title = दर्जा { $grade } · हल हुईं: { $solved }
puzzle-filtered = { $theme_obl } की पहेलियाँ · दर्जा { $grade }
puzzle-filter-over = { $theme_obl } की कोई और पहेली बाकी नहीं है, इसलिए यह किसी भी मोहरे की हो सकती है।
puzzle-daily = रोज़ की पहेली
puzzle-prompt =
    { $turns ->
        [one] आपके मोहरे { side-name.obl } हैं। एक बारी में जीतें।
       *[other] आपके मोहरे { side-name.obl } हैं। सबसे अच्छे बचाव के खिलाफ़ { $turns } बारियों में जीतें।
    }
puzzle-clue = जीत { $theme_obl } पर टिकी है।
puzzle-solved =
    { $help ->
        [none] पहली ही कोशिश में हल! जीत { $theme_obl } पर टिकी थी। इसका नियम: { $rule }
       *[some] हल हो गई। जीत { $theme_obl } पर टिकी थी। इसका नियम: { $rule }
    }
go-on-puzzle = अगली पहेली
go-on-skipping = छोड़ें

## Games against a set army

terms-skill = कंप्यूटर लेवल { $skill } (10 में से) पर खेलता है।
terms-level =
    { $level ->
        [easy] कंप्यूटर “आसान” लेवल पर खेलता है।
       *[normal] कंप्यूटर “सामान्य” लेवल पर खेलता है।
    }
terms-prices = मोहरे वाजिब दामों पर हैं।
terms-budget = आपके पास { $points } अंक हैं।
terms-kinds =
    { $kinds_count ->
        [0] कोई खास मोहरा नहीं है।
        [one] खास मोहरा सिर्फ़ एक है: { $kinds }।
       *[other] खास मोहरे सिर्फ़ ये हैं: { $kinds_and }।
    }
terms-bans = कोई भी पक्ष { $kinds_dir_or } नहीं ले सकता।
terms-power = हर पक्ष के पास “{ $power }” शक्ति वाला एक सुपर है।
terms-neutrals = बोर्ड पर भालू और व्यापारी हैं।
star-win = जीतें
star-unassisted = बिना हिंट और बिना चाल वापस लिए जीतें
star-ruled-out = अभी जैसी सेना है, उससे तीसरा सितारा नहीं मिल सकता।
go-on-opponent = अब: { $name }
ladder-locked = { $name } से खेलने के लिए पहले पिछले विरोधियों को हराएँ।
activity-not-kept = यह गेम टैब खुला रहने तक ही रहेगा, क्योंकि { $game } अभी अधूरा है।
activity-gives-up = { $game } अभी अधूरा है। इसे शुरू करने पर वह छूट जाएगा।

## The daily challenge

daily-puzzle-open = अभी हल नहीं हुई
daily-puzzle-solved =
    { $hints ->
        [0] कोशिश नंबर { $tries } में हल, बिना हिंट के
        [one] कोशिश नंबर { $tries } में हल, एक हिंट से
       *[other] कोशिश नंबर { $tries } में हल, कुछ हिंट लेकर
    }
daily-draft-open = अभी जीत नहीं मिली
daily-draft-won =
    { $help ->
        [none] बारी नंबर { $turns } में जीत, बिना मदद के
       *[assisted] बारी नंबर { $turns } में जीत, हिंट लेकर या चाल वापस लेकर
    }
daily-result-title = Point Draft Chess, { DATE($day) }
daily-result-puzzle = 🧩 पहेली: { $result }
daily-result-draft = ⚔️ मुकाबला: { $result }
daily-result-streak = 🔥 सिलसिला: { $days } दिन
daily-new-day = यह { DATE($day) } की चुनौती है, और उसी तारीख में गिनी जाएगी। नई चुनौती आ चुकी है।

## The menu

menu-lessons = पूरे हुए पाठ: { $count } में से { $finished }।
menu-start = शुरू करें: { $name }
menu-puzzles = हल हुई पहेलियाँ: { $count } में से { $solved }।
menu-grade = आपका दर्जा { $most } में से { $grade } है। चाहें तो नीचे से कोई मोहरा चुनें।
menu-theme = { $count } में से { $solved }
menu-opponent =
    { $earned ->
        [1] { $name }, { $earned } सितारा
       *[other] { $name }, { $earned } सितारे
    }
menu-opponent-locked = { $name }, लॉक है
menu-army = सेना: { $pieces }।
menu-army-kind = { $name } × { $count }
menu-wins-in =
    { $turns ->
        [one] एक बारी में जीतें।
       *[other] { $turns } बारियों में जीतें।
    }
menu-streak =
    { $days ->
        [0] दोनों में से कोई भी हिस्सा पूरा करने पर सिलसिला शुरू होता है।
       *[other] आपका सिलसिला { $days } दिन का है। आपका रिकॉर्ड { $best } दिन है।
    }
