### A player's or a colour's .person is "you" or "other", and decides the form of the verb and of the possessive.

## The players. A $who or an $owner is one of the first two, and a $name is never “You”.

ludo-you = Du
    .person = you
ludo-player = { $name }
    .person = other
ludo-nameless-bot = Bot { $colour }
    .person = other
ludo-who-has =
    { $who_person ->
        [you] Du hast
       *[other] { $who } hat
    }

ludo-badge-alone =
    { $bots ->
        [one] { $who } vs. { $bots } Bot
       *[other] { $who } vs. { $bots } Bots
    }
ludo-badge =
    { $people ->
        [0] { $bots } Bots
       *[other]
            { $bots ->
                [0] { $people } Spieler
                [one] { $people } Spieler, { $bots } Bot
               *[other] { $people } Spieler, { $bots } Bots
            }
    }

## The headline.

ludo-your-turn = Du bist dran ({ $colour })
ludo-turn-by-name = { $name } ist dran ({ $colour })
ludo-turn-by-colour =
    { $colour_person ->
        [you] Du bist dran
       *[other] { $colour } ist dran
    }
ludo-choose = { $name } – wähle eine Figur
ludo-one-move = { $name } hat nur einen Zug
ludo-thinking = { $name } überlegt …
ludo-paused = Pause
ludo-to-roll = { $name } würfelt gleich …
ludo-choosing = { $name } wählt …
ludo-wins = { $name } gewinnt!

## The status: what the last action did.

ludo-rolled = { ludo-who-has } eine { $die } gewürfelt.
ludo-forfeited = { ludo-who-has } die dritte 6 gewürfelt, der Zug verfällt.
ludo-passed =
    { ludo-who-has } eine { $die } gewürfelt – kein Zug möglich: { $causes ->
        [home] Raus geht es nur mit einer { $faces_or }
        [overshoot] Das ginge übers Ziel hinaus
        [blockade] Eine Blockade steht im Weg
        [home-overshoot] Die Figuren brauchen eine { $faces_or } oder kämen zu weit
        [blockade-home] Die Figuren brauchen eine { $faces_or } oder sind blockiert
        [blockade-overshoot] Die Figuren kämen zu weit oder sind blockiert
       *[blockade-home-overshoot] Die Figuren brauchen eine { $faces_or }, kämen zu weit oder sind blockiert
    }.
ludo-came-out = { ludo-who-has } Figur { $token } ins Spiel gebracht.
ludo-moved =
    { $cells ->
        [one] { ludo-who-has } Figur { $token } um { $cells } Feld vorgerückt.
       *[other] { ludo-who-has } Figur { $token } um { $cells } Felder vorgerückt.
    }
ludo-finished = { ludo-who-has } Figur { $token } ins Ziel gebracht.
ludo-captured =
    { $owner_person ->
        [you] { ludo-who-has } deine Figur { $token } geschlagen!
       *[other] { ludo-who-has } Figur { $token } von { $owner } geschlagen!
    }
ludo-captured-several = { ludo-who-has } { $tokens } Figuren geschlagen!
ludo-six-again = Nach einer 6 wird noch mal gewürfelt.
ludo-bonus-roll = Dafür gibt es einen Bonuswurf.
ludo-placed =
    { $place ->
        [1] { ludo-who-has } gewonnen! Die anderen spielen weiter.
        [2] { ludo-who-has } Platz 2 erreicht.
       *[3] { ludo-who-has } Platz 3 erreicht.
    }
ludo-only-bots-left = Es sind nur noch Bots im Rennen.
ludo-you-won =
    { $tokens ->
        [2] Deine beiden Figuren sind im Ziel.
       *[4] Deine vier Figuren sind alle im Ziel.
    }

## The status: what comes next.

ludo-roll =
    { $people ->
        [1] Du bist dran – würfle.
       *[other] { $name }, du darfst würfeln.
    }
ludo-rolling =
    { $people ->
        [1] Für dich wird gewürfelt …
       *[other] Für { $name } wird gewürfelt …
    }
ludo-tap = { ludo-who-has } eine { $die } gewürfelt – tippe auf eine markierte Figur.
ludo-moving = { ludo-who-has } eine { $die } gewürfelt. Die Figur zieht …
ludo-hint = Tipp: Figur { $token }.
ludo-may-play-on = Die anderen können noch um Platz 2 spielen.
ludo-race-again = Drücke „Neue Partie“ für das nächste Rennen.

## The note under the buttons.

ludo-instructions = Raus geht es mit einer { $faces_or }. Tippe auf eine markierte Figur.
ludo-danger-key = Das ⚠ markiert ein Feld, auf dem dich ein Gegner mit einem Wurf schlagen könnte.
ludo-in-reach-of = in Reichweite von { $rivals_and }
ludo-auto-move-offer = Automatisch ziehen, wenn du keine Wahl hast?
ludo-auto-move-is-on = Auto-Zug ist an. Du kannst ihn im Menü ausschalten.
ludo-watching = Du schaust zu.
ludo-tokens-lost =
    { $captors_count ->
        [one] { $captors_and } hat
       *[other] { $captors_and } haben
    } { $owner_person ->
        [you]
            { $tokens_count ->
                [one] deine Figur { $tokens }
               *[other] deine Figuren { $tokens_and }
            }
       *[other]
            { $tokens_count ->
                [one] Figur { $tokens } von { $owner }
               *[other] die Figuren { $tokens_and } von { $owner }
            }
    } geschlagen.

## A finished game, in a list.

ludo-who-beat-whom =
    { $winner_person ->
        [you] Du hast gegen { $others_and } gewonnen.
       *[other] { $winner } hat gegen { $others_and } gewonnen.
    }
ludo-you-as-object = dich
