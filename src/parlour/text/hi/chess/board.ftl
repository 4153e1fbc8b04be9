## A piece on the board, and the notes on its state.

piece-name =
    { $side ->
        [white] सफ़ेद { $kind_dir }
        [black]
            { $kind_gender ->
                [f] काली { $kind_dir }
               *[m] काला { $kind_dir }
            }
       *[neutral]
            { $kind_gender ->
                [f] बिना पक्ष की { $kind_dir }
               *[m] बिना पक्ष का { $kind_dir }
            }
    }
note-in-check = शह में
note-gives-check = शह इसी से लगी है
note-frozen = जकड़ में: चाल बंद
note-pacified = शांत: हमला बंद
note-disguised = { $form_obl } के रूप में
note-shielded = एक वार रोकने वाली ढाल है
note-spare-life = दूसरी जान बाकी है
note-stunned =
    { $turns ->
        [one] { $turns } बारी के लिए सुन्न
       *[other] { $turns } बारियों के लिए सुन्न
    }
note-cursed = श्राप लगा है: पहुँच सिर्फ़ एक खाने तक
note-cooldown =
    { $turns ->
        [one] { $turns } बारी तक बोनस चाल नहीं
       *[other] { $turns } बारियों तक बोनस चाल नहीं
    }
note-charging = चार्ज: { $period } में से { $charge }
note-charged = चार्ज पूरा
note-host =
    { $other_gender ->
        [f] इसके मरने पर { $square } { $other_at } भी मरेगी
       *[m] इसके मरने पर { $square } { $other_at } भी मरेगा
    }
note-dies-with = इसकी जान { $square } { $other_atobl } में बसी है
note-locked-on = निशाने पर: { $square } { $other_at }

## Moves that a piece has gained or copied. Each of the $kinds is a like-… message.

note-crowned = ताज मिला है: पीछे भी चलता है
note-steps-orthogonally = अभी आगे, पीछे, दाएँ या बाएँ एक खाना चलता है
note-moves-like = अभी { $kinds_obl_and } की तरह चलता है
note-also-moves-like = { $kinds_obl_and } की तरह भी चलता है
like-kind = { $kind_dir }
    .obl = { $kind_obl }
like-crowned = ताज { $kind_at }
    .obl = ताज { $kind_atobl }
like-another = कोई और मोहरा
    .obl = किसी और मोहरे

almanac-jump-zone = मारकर यहाँ उतरता है

## An action that the player may choose, and what it would cost each side.

option-move = { $square } पर चलें
option-capture = { $kind_obl } को मारें
option-capture-several = { $count } मोहरे मारें
option-attack = { $kind_obl } पर हमला करें
option-attack-several = { $count } मोहरों पर हमला करें
option-break-shield = { $kind_obl } की ढाल तोड़कर लौट आएँ
option-use = { $kind_obl } { $ability_order }
option-use-on-square = { $square } { $ability_order }
option-buy = { $square } के लिए { $kind_dir } खरीदें
option-sell = { $kind_obl } को { $points } अंक में बेचें
losses =
    { $side ->
        [white] सफ़ेद का नुकसान: { $lost }।
        [black] काले का नुकसान: { $lost }।
       *[neutral] बिना पक्ष के मोहरों का नुकसान: { $lost }।
    }
loss =
    { $lost ->
        [life] { $kind_obl } की दूसरी जान
       *[shield] { $kind_obl } की ढाल
    }
