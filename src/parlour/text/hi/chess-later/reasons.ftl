## Why an action is good. Each of the $pieces and the $cost is a reason-pieces message.

reason-none = कोई खास वजह नहीं: इंजन को बस इसके बाद की स्थिति सबसे अच्छी लगती है।
reason-mates = इससे मात होती है।
reason-destroys-king = { $by_obl } { $cause_of } से राजा मारा जाएगा।
reason-wins =
    { $turns ->
        [one] इससे इसी बारी में जीत होती है।
       *[other] इससे { $turns } बारियों के अंदर जीत पक्की है।
    }
reason-draws = इससे गेम ड्रॉ हो जाता है।
reason-holds-out = सामने से सही खेल हो, तो हर चाल में हार है। यह चाल सबसे देर तक बचाती है।
reason-takes =
    { $others_count ->
        [0] { $first_obl } से
        [1] { $first_obl } और { $others_obl } से
       *[other] इस चाल से
    } { $pieces_obl_and } को { reason-verb } जा सकता है।{ reason-cost }
reason-verb =
    { $how ->
        [infect] वश में किया
       *[take] मारा
    }
reason-leads-to = इंजन के हिसाब से आगे चलकर { $pieces_obl_and } को मारा जा सकता है।{ reason-cost }
reason-cost =
    { $cost_count ->
        [0] { "" }
       *[other] { " " }बदले में { $cost_obl_and } को खोना पड़ेगा।
    }
reason-piece = { $kind }
    .obl = { $kind_obl }
reason-blow = { $cause } ({ $by })
    .obl = { $by_obl } { $cause_of }
reason-link = परजीवी का बंधन
    .obl = परजीवी के बंधन
reason-pieces =
    { $count ->
        [one]
            { $standing ->
                [one] { $kind_dir }
               *[other] एक { $kind_dir }
            }
       *[other] { $count } { $kind_plural }
    }
    .obl =
        { $count ->
            [one]
                { $standing ->
                    [one] { $kind_obl }
                   *[other] एक { $kind_obl }
                }
           *[other] { $count } { $kind_plobl }
        }
reason-promotes =
    { $kind_gender ->
        [f] { $kind_dir } { $form_dir } बन जाएगी।
       *[m] { $kind_dir } { $form_dir } बन जाएगा।
    }
reason-escapes-check = इससे राजा शह से निकल जाता है।
reason-saves = यह चाल { $kind_obl } को { $attacker_obl } से बचाती है।
reason-stuns = यह चाल { $kind_obl } को सुन्न कर देगी।
reason-strips =
    { $lost ->
        [life] इससे { $kind_obl } की दूसरी जान चली जाएगी।
       *[shield] इससे { $kind_obl } की ढाल टूट जाएगी।
    }
reason-sells = { $kind_obl } को बेचकर अंक मिलेंगे, और दुकान का एक कूपन भी।
reason-adds =
    { $kind_gender ->
        [f] इससे सेना में एक { $kind_dir } जुड़ जाएगी।
       *[m] इससे सेना में एक { $kind_dir } जुड़ जाएगा।
    }
reason-checks = इससे शह लगती है।

## What the enemy could do next turn.

threat =
    { $attacker_gender ->
        [f] { threat-when }{ $origin } { $attacker_at }{ threat-means } { $square } { $victim_atobl } को { threat-verb } सकती है।
       *[m] { threat-when }{ $origin } { $attacker_at }{ threat-means } { $square } { $victim_atobl } को { threat-verb } सकता है।
    }
threat-verb =
    { $harm ->
        [infected] वश में कर
        [stunned] सुन्न कर
       *[destroyed] मार
    }
threat-means =
    { $means ->
        [itself] { "" }
       *[other] { " " }{ $means }
    }
threat-when =
    { $when ->
        [follow-up] बोनस चाल में{ " " }
        [copying] अगर पहले { $copied_dir } चले, तो{ " " }
        [upkeep] इस बारी के अंत में{ " " }
       *[at-once] { "" }
    }
threat-by-own = { $cause_own } से
threat-by-other = { $by_obl } { $cause_of } से
threat-by-link = वश में किए गए मोहरे को मारकर
threats-not-allowed = इस रूम के होस्ट ने खतरे दिखाने की इजाज़त नहीं दी है।

## What an action would do, besides its casualties.

consequence-stays =
    { $kind_gender ->
        [f] { $kind_dir } { $square } पर ही रहेगी।
       *[m] { $kind_dir } { $square } पर ही रहेगा।
    }
consequence-goes =
    { $kind_gender ->
        [f] { $kind_dir } { $square } पर पहुँचेगी।
       *[m] { $kind_dir } { $square } पर पहुँचेगा।
    }
consequence-counts = { $name }: { $count }।
consequence-joins =
    { $kind_gender ->
        [f] { $kind_dir } { side-name.obl } की सेना में आ जाएगी।
       *[m] { $kind_dir } { side-name.obl } की सेना में आ जाएगा।
    }
consequence-stunned =
    { $kind_gender ->
        [f] { $kind_dir } सुन्न हो जाएगी।
       *[m] { $kind_dir } सुन्न हो जाएगा।
    }
consequence-becomes =
    { $kind_gender ->
        [f] { $kind_dir } { $form_dir } बन जाएगी।
       *[m] { $kind_dir } { $form_dir } बन जाएगा।
    }
consequence-morphs = इसे किस्मत से कोई नया रूप मिलेगा।
consequence-follows-up = इसे बोनस चाल मिल सकती है।
