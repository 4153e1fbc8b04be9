## What is next, on the home page

next-daily-open =
    { $days ->
        [0] Ein Rätsel und ein Draft
        [one] Setze deine Serie von 1 Tag fort
       *[other] Setze deine Serie von { $days } Tagen fort
    }
next-daily-done =
    { $days ->
        [one] Heute geschafft! Serie: 1 Tag
       *[other] Heute geschafft! Serie: { $days } Tage
    }
next-daily-continue = Heutigen Draft fortsetzen
next-ladder-new = Zwanzig Gegner warten
next-ladder-next = Als Nächstes: { $name }
next-ladder-won = Du hast alle besiegt
next-continue = { CAP($game_acc) } fortsetzen
unfinished-ladder = deine Partie gegen { $name_acc }
    .acc = deine Partie gegen { $name_acc }
unfinished-daily = dein Tages-Draft vom { DATE($day) }
    .acc = deinen Tages-Draft vom { DATE($day) }
