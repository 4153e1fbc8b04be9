## What is next, on the home page

next-daily-open =
    { $days ->
        [0] One puzzle and one draft
        [one] Keep your streak of 1 day
       *[other] Keep your streak of { $days } days
    }
next-daily-done =
    { $days ->
        [one] Today makes a streak of 1 day
       *[other] Today makes a streak of { $days } days
    }
next-daily-continue = Continue today’s draft
next-ladder-new = Twenty opponents to beat
next-ladder-next = Next: { $name }
next-ladder-won = You have beaten them all
next-continue = Continue { $game }
unfinished-ladder = your game against { $name }
unfinished-daily = your daily draft of { DATE($day) }
