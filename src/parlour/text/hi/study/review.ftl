## The review of a finished game.

review-progress =
    { $state ->
        [running] चाल { $done } (कुल { $actions }) देखी जा रही है…
        [stopped] चाल { $done } (कुल { $actions }) पर रोका गया।
       *[done] हल्के रंग का हिस्सा सफ़ेद की जीत की उम्मीद दिखाता है।
    }
review-state =
    { $state ->
        [running] रिव्यू शुरू हो गया है।
        [stopped] रिव्यू रुक गया है।
       *[done] रिव्यू तैयार है।
    }
review-moments-to-come = जिन पलों ने गेम का फ़ैसला किया, वे यहाँ दिखेंगे।
review-no-moments =
    { $state ->
        [stopped] अब तक किसी चाल से बड़ा नुकसान नहीं हुआ।
       *[done] किसी एक चाल से बड़ा नुकसान नहीं हुआ।
    }
review-moment =
    { side-name.obl } की { $mark ->
        [blunder] भारी गलती
        [mistake] गलती
       *[inaccuracy] छोटी चूक
    }: जीत की उम्मीद { $before }% से { $after }% रह गई।
review-luck = इसके बाद किस्मत से एक मोहरा बदल गया। इसे चाल की खूबी या कमी में नहीं गिना गया।

## What a piece did.

record-victims =
    { $names_count ->
        [0] कुछ नहीं
       *[other] { $names_and }: { $points } अंक
    }
record-life =
    { $fate ->
        [survived] अंत तक
        [infected] { record-turns }, फिर वश में
        [sold] { record-turns }, फिर बिक्री
       *[destroyed] { record-turns }
    }
record-turns =
    { $turns ->
        [one] { $turns } बारी
       *[other] { $turns } बारियाँ
    }

## The analysis board.

analysis-thinking = इंजन सोच रहा है…
