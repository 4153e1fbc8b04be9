## How the log names a piece: by $side, $kind and $square, and a second one as the $other.

story-mover =
    { $side ->
        [white] सफ़ेद { $kind_dir }
        [black]
            { $kind_gender ->
                [f] काली { $kind_dir }
               *[m] काला { $kind_dir }
            }
       *[neutral] { $kind_dir }
    }
    .obl =
        { $side ->
            [white] सफ़ेद { $kind_obl }
            [black]
                { $kind_gender ->
                    [f] काली { $kind_obl }
                   *[m] काले { $kind_obl }
                }
           *[neutral] { $kind_obl }
        }
story-subject = { story-mover } ({ $square })
    .obl = { story-mover.obl } ({ $square })
# The other piece always comes before a postposition, so it is oblique.
story-other-name =
    { $other_side ->
        [white] सफ़ेद { $other_obl }
        [black]
            { $other_gender ->
                [f] काली { $other_obl }
               *[m] काले { $other_obl }
            }
       *[neutral] { $other_obl }
    }
story-other =
    { $other_square ->
        [gone] { story-other-name }
       *[there] { story-other-name } ({ $other_square })
    }

## The log's lines. Those of a single piece are in its block of pieces.ftl.

story-moved =
    { $kind_gender ->
        [f] { story-mover } { $origin } से { $square } पर गई।
       *[m] { story-mover } { $origin } से { $square } पर गया।
    }
story-captured = { story-subject.obl } ने { story-other } को मारा।
story-bounced =
    { $kind_gender ->
        [f] { story-subject } { story-other } की ढाल तोड़कर लौट आई।
       *[m] { story-subject } { story-other } की ढाल तोड़कर लौट आया।
    }
story-survived =
    { $lost ->
        [life] { $by_obl } { $cause_of } से { story-subject.obl } की दूसरी जान चली गई।
       *[shield] { $by_obl } { $cause_of } से { story-subject.obl } की ढाल टूट गई।
    }
story-destroyed =
    { $kind_gender ->
        [f] { $by_obl } { $cause_of } से { story-subject } मारी गई।
       *[m] { $by_obl } { $cause_of } से { story-subject } मारा गया।
    }
story-died-with-host =
    { $kind_gender ->
        [f] { story-subject } अपने वश में किए { $host_obl } के साथ मारी गई।
       *[m] { story-subject } अपने वश में किए { $host_obl } के साथ मारा गया।
    }
story-bought = { story-mover.obl } को खरीदकर { $square } पर रखा गया।
story-sold = { story-subject.obl } को बेचकर { $points } अंक और दुकान का एक कूपन मिला।
story-promoted =
    { $kind_gender ->
        [f] { story-subject } तरक्की पाकर { $form_dir } बनी।
       *[m] { story-subject } तरक्की पाकर { $form_dir } बना।
    }
story-turned =
    { $kind_gender ->
        [f] { story-subject } { $form_dir } बन गई।
       *[m] { story-subject } { $form_dir } बन गया।
    }

cause-capture = हमला
    .of = के हमले
    .own = अपने हमले
cause-revenge = पलटवार
    .of = के पलटवार
    .own = अपने पलटवार

## How a game ended.

ending =
    { $winner ->
        [white] { $reason } — सफ़ेद की जीत
        [black] { $reason } — काले की जीत
       *[nobody] { $reason } — ड्रॉ
    }
ending-by-name = { $reason } — { $name } की जीत
ending-king-destroyed = राजा मारा गया
ending-king-destroyed-why =
    { $winner ->
        [white] काला राजा धमाके की चपेट में आ गया।
       *[black] सफ़ेद राजा धमाके की चपेट में आ गया।
    }
ending-checkmate = शह और मात
ending-checkmate-why =
    { $winner ->
        [white] काले के पास शह से बचने का कोई रास्ता नहीं है।
       *[black] सफ़ेद के पास शह से बचने का कोई रास्ता नहीं है।
    }
ending-stalemate = स्टेलमेट
ending-stalemate-why = जिसकी बारी है, उसके पास कोई चाल नहीं है, और उसे शह भी नहीं लगी है।
ending-repetition = दोहराव
ending-repetition-why = एक ही स्थिति तीन बार आ चुकी है।
ending-fifty-moves = पचास चालें
ending-fifty-moves-why = दोनों पक्षों की पचास-पचास बारियाँ हो गईं, पर खेल आगे नहीं बढ़ा।
ending-insufficient-material = मात मुमकिन नहीं
ending-insufficient-material-why = बचे हुए मोहरों से कभी मात नहीं हो सकती।
ending-timeout = समय खत्म
ending-timeout-why =
    { $winner ->
        [white] काले का समय खत्म हो गया।
        [black] सफ़ेद का समय खत्म हो गया।
       *[nobody] एक पक्ष का समय खत्म हो गया, पर दूसरे के पास सिर्फ़ राजा है, जो अकेला नहीं जीत सकता।
    }
ending-resignation = हार मानी गई
ending-resignation-why =
    { $winner ->
        [white] काले ने हार मान ली।
       *[black] सफ़ेद ने हार मान ली।
    }
ending-agreement = आपसी सहमति
ending-agreement-why = दोनों खिलाड़ी ड्रॉ पर राज़ी हो गए।
ending-abandonment = गेम छोड़ा गया
ending-abandonment-why =
    { $winner ->
        [white] काला पक्ष गेम छोड़ गया और लौटा नहीं।
       *[black] सफ़ेद पक्ष गेम छोड़ गया और लौटा नहीं।
    }
ending-inactivity = समय पर चाल नहीं
ending-inactivity-why =
    { $winner ->
        [white] काले ने रूम के तय समय में चाल नहीं चली।
       *[black] सफ़ेद ने रूम के तय समय में चाल नहीं चली।
    }
ending-in-short = { $reason }।

## Who played.

ending-players =
    { $outcome ->
        [draw] { $first_obl } और { $second_obl } का गेम ड्रॉ रहा।
        [assisted] { $first_obl } ने हिंट या “वापस लें” की मदद से { $second_obl } को हराया।
       *[win] { $first_obl } ने { $second_obl } को हराया।
    }
player-named = { $name } ({ side-name })
    .obl = { player-named }
player-ai-by-skill = लेवल { $skill } कंप्यूटर ({ side-name })
    .obl = { player-ai-by-skill }
player-ai =
    कंप्यूटर ({ $level ->
        [easy] आसान
        [hard] मुश्किल
        [expert] उस्ताद
       *[normal] सामान्य
    }, { side-name })
    .obl = { player-ai }
