## What is next, on the home page

home-daily-open =
    { $days ->
        [0] एक पहेली और एक मुकाबला
       *[other] { $days } दिन का सिलसिला जारी रखें
    }
home-daily-done = आज { $days } दिन का सिलसिला हो गया
home-daily-continue = आज का मुकाबला जारी रखें
home-ladder-new = बीस विरोधियों को हराएँ
home-ladder-next = अब: { $name }
home-ladder-won = आपने सबको हरा दिया
home-continue = { $game } जारी रखें
unfinished-ladder = { $name } से मुकाबला
unfinished-daily = { DATE($day) } का मुकाबला
