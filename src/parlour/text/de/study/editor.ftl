## The parts of a piece's state, in the position editor.

state-shield = Schild
state-stun = Züge betäubt
state-curse = Verflucht
state-lives = Extraleben
state-charge = Ladung (max. { $period })
state-cooldown = Züge ohne Folgezug
state-counter = { $name }
state-link = Infiziert von
state-target = Im Visier
state-form = Gestalt
state-crown = Gekrönt
state-learned = Gelernte Züge
state-copied = Zieht wie
state-add = Hinzufügen …
state-forget = Alle vergessen
state-nobody = Niemand
state-piece = { $kind } auf { $square }
state-switch =
    { $count ->
        [0] Nein
       *[other] Ja
    }
