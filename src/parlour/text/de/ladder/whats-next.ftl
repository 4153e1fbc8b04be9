## What is next, on the home page

home-daily-open =
    { $days ->
        [0] Ein Rätsel und ein Draft
        [one] Setze deine Serie von 1 Tag fort
       *[other] Setze deine Serie von { $days } Tagen fort
    }
home-daily-done =
    { $days ->
        [one] Heute geschafft! Serie: 1 Tag
       *[other] Heute geschafft! Serie: { $days } Tage
    }
home-daily-continue = Heutigen Draft fortsetzen
home-ladder-new = Zwanzig Gegner warten
home-ladder-next = Als Nächstes: { $name }
home-ladder-won = Du hast alle besiegt
home-continue = { CAP($game_acc) } fortsetzen
unfinished-ladder = deine Partie gegen { $name_acc }
    .acc = deine Partie gegen { $name_acc }
unfinished-daily = dein Tages-Draft vom { DATE($day) }
    .acc = deinen Tages-Draft vom { DATE($day) }
