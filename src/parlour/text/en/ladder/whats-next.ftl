## What is next, on the home page

home-daily-open =
    { $days ->
        [0] One puzzle and one draft
        [one] Keep your streak of 1 day
       *[other] Keep your streak of { $days } days
    }
home-daily-done =
    { $days ->
        [one] Today makes a streak of 1 day
       *[other] Today makes a streak of { $days } days
    }
home-daily-continue = Continue today’s draft
home-ladder-new = Twenty opponents to beat
home-ladder-next = Next: { $name }
home-ladder-won = You have beaten them all
home-continue = Continue { $game }
unfinished-ladder = your game against { $name }
unfinished-daily = your daily draft of { DATE($day) }
