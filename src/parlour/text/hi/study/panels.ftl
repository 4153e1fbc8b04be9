## The review. A $move is a piece's icon and its action in short notation, such as d1–d5.

review-name = रिव्यू
review-tab-moments = खास पल
review-tab-moves = चालें
review-tab-pieces = मोहरे
review-close = रिव्यू बंद करें
review-stop = रोकें
review-resume = जारी रखें
review-show = दिखाएँ
review-try-again = यहाँ से फिर खेलें
review-mark =
    { $mark ->
        [blunder] भारी गलती
        [mistake] गलती
       *[inaccuracy] छोटी चूक
    }
review-allowed = इससे { side-name.obl } को { $move } चलने का मौका मिला।
review-better = बेहतर चाल { $move } थी।
review-graph = सफ़ेद की जीत की उम्मीद।
review-graph-point =
    { $quarter ->
        [0] शुरू में { $chances }%।
        [1] एक चौथाई गेम पर { $chances }%।
        [2] आधे गेम पर { $chances }%।
        [3] तीन चौथाई गेम पर { $chances }%।
       *[4] अंत में { $chances }%।
    }

## The table of what each piece did.

record-army = सेना
record-piece = मोहरा
record-destroyed = किसे मारा
record-lived = कब तक टिका

## The analysis board.

analysis-name = विश्लेषण
analysis-lines = इंजन की सबसे अच्छी चालें
analysis-best = सबसे अच्छी चाल: { $move }, { $score }।
analysis-edit = स्थिति बदलें
analysis-play = यहाँ से खेलें
analysis-play-as = { side-name.obl } की ओर से
analysis-turn-board = बोर्ड घुमाएँ और पक्ष बदलें

## The position editor.

editor-name = स्थिति का एडिटर
editor-analyse = विश्लेषण
editor-clear = सब हटाएँ
editor-turn = किसकी बारी
editor-side = किसका मोहरा रखें
editor-purses = अंक और दुकान के कूपन
editor-points = { side-name.obl } के अंक
editor-credits = { side-name.obl } के कूपन
