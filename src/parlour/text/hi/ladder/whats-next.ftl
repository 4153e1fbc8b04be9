## What is next, on the home page

next-daily-open =
    { $days ->
        [0] एक पहेली और एक मुकाबला
       *[other] { $days } दिन का सिलसिला जारी रखें
    }
next-daily-done = आज { $days } दिन का सिलसिला हो गया
next-daily-continue = आज का मुकाबला जारी रखें
next-ladder-new = बीस विरोधियों को हराएँ
next-ladder-next = अब: { $name }
next-ladder-won = आपने सबको हरा दिया
next-continue = { $game } जारी रखें
unfinished-ladder = { $name } से मुकाबला
unfinished-daily = { DATE($day) } का मुकाबला
