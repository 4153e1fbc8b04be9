## The colours, the house rules and the bots.

ludo-colour-red = Rot
    .person = other
ludo-colour-blue = Blau
    .person = other
ludo-colour-yellow = Gelb
    .person = other
ludo-colour-green = Grün
    .person = other

ludo-rule-quick-game = Kurze Partie
ludo-effect-quick-game = Je zwei Figuren, eine schon draußen. Dauert nur ein Fünftel so lang.
ludo-rule-safe-cells = Schutzfelder
ludo-effect-safe-cells = Auf Start- und Sternfeldern wird nicht geschlagen.
ludo-rule-blockades = Blockaden
ludo-effect-blockades = Zwei Figuren auf einem Feld versperren Gegnern den Weg, außer auf Startfeldern.
ludo-rule-three-sixes = Drei Sechsen
ludo-effect-three-sixes = Die dritte 6 in Folge verfällt und beendet den Zug.
ludo-rule-bonus-rolls = Bonuswürfe
ludo-effect-bonus-rolls = Wer schlägt oder ins Ziel kommt, würfelt noch einmal.
ludo-rule-six-to-start = Start mit 6
ludo-effect-six-to-start = Nur eine 6 bringt eine Figur ins Spiel.

ludo-preset-classic = Klassik
ludo-summary-of-classic = Vier Figuren, keine Schutzfelder
ludo-preset-quick = Kurz
ludo-summary-of-quick = Zwei Figuren, eine schon draußen
ludo-preset-family = Familie
ludo-summary-of-family = Schutzfelder, Blockaden und mehr
ludo-minutes = { $minutes } Min.
ludo-typical-length = Die Zeit gilt für eine typische Partie mit { $seats } Plätzen, bis zum ersten Sieg.
ludo-preset-and-length = { $preset } · { $minutes } Min.
ludo-own-rules = Hausregeln

ludo-bot-classic = Klassik-Bot
ludo-manner-classic = Der Klassik-Bot schlägt, wann immer er kann.
ludo-bot-runner = Sprint-Bot
ludo-manner-runner = Der Sprint-Bot zieht seine vorderste Figur.
ludo-bot-sharp = Profi-Bot
ludo-manner-sharp = Der Profi-Bot spielt auf Sieg.

## Why a roll or a move is refused.

ludo-game-over = Die Partie ist vorbei: { $winner } hat gewonnen.
ludo-cannot-play-on = Weiterspielen lässt sich nur eine gewonnene Partie mit mehreren Personen und mindestens drei Plätzen.
ludo-not-your-turn = { $name } ist dran.
ludo-move-first = Vor dem nächsten Wurf muss die { $die } gezogen werden.
ludo-roll-first = Würfle, bevor du eine Figur ziehst.
ludo-a-face = eine { $face }
ludo-token-at-home = Figur { $token } braucht { $faces_or }, um herauszukommen.
ludo-token-finished = Figur { $token } ist schon im Ziel.
ludo-token-overshoots = Figur { $token } würde übers Ziel hinausschießen.
ludo-token-blocked = Eine Blockade versperrt Figur { $token } den Weg.
ludo-token-of-rival = Diese Figur gehört { $colour }.
ludo-no-such-face = Ein Würfel zeigt 1 bis 6, nicht { $given }.
ludo-no-such-token = Die Figuren haben die Nummern 1 bis { $tokens }, nicht { $given }.

## Why a game can’t be set up, or a position can’t be.

ludo-too-few-players = Eine Partie braucht mindestens zwei Spieler.
ludo-shared-colour = Zwei Spieler können nicht dieselbe Farbe haben.
ludo-namesakes = Zwei Spieler heißen „{ $name }“. Ändere einen der Namen.
ludo-unknown-seat = Ein Platz ist { $colours_or }, und ein Bot ist { $bots_or }.
ludo-no-such-rule = Es gibt keine Hausregel namens { $given }. Die Regeln sind: { $known }.
ludo-no-such-colour =
    { $given_as ->
        [turn] Am Zug muss { $known_or } sein, nicht { $given }.
       *[seat] Ein Platz muss { $known_or } sein, nicht { $given }.
    }
ludo-no-such-progress = Der Fortschritt reicht von { $home } bis { $finish }, { $given } gehört nicht dazu.
ludo-too-few-seats = Eine Partie braucht mindestens zwei Plätze.
ludo-too-few-seats-with-tokens = Eine Partie braucht mindestens zwei Plätze mit Figuren.
ludo-wrong-token-count = Eine Partie hat vier Plätze, jeweils mit { $tokens } Figuren oder ohne.
ludo-turn-of-empty-seat = { $colour } kann nicht dran sein, denn dieser Platz ist leer.
ludo-two-winners = Nur eine Farbe kann alle Figuren im Ziel haben.
ludo-wrong-places = Die Platzierungen passen nicht zu den Farben, die im Ziel sind.
ludo-negative-rolls = Die Zahl der Würfe darf nicht negativ sein.
ludo-unplayable-die = Keine Figur kann die gewürfelte { $die } ziehen.
ludo-players-without-tokens = Die Spieler passen nicht zu den Plätzen, die Figuren haben.
