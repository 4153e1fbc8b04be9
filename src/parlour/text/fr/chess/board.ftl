## A piece on the board, and the notes on its state.

piece-name =
    { $side ->
        [white]
            { $kind_gender ->
                [f] { $kind_lower } blanche
               *[m] { $kind_lower } blanc
            }
        [black] { $kind_lower } noir{ $kind_e }
       *[neutral] { $kind_lower } neutre
    }
# A note isn't told its piece's gender, so none uses an adjective.
note-in-check = en échec
note-gives-check = fait échec
note-frozen = gel : ne peut pas agir
note-pacified = paix forcée : ne peut pas attaquer
note-disguised = sous la forme d’{ $form_a }
note-shielded = bouclier : pare une frappe
note-spare-life = a une seconde vie
note-stunned =
    { $turns ->
        [one] étourdissement : { $turns } tour
       *[other] étourdissement : { $turns } tours
    }
note-cursed = malédiction : portée d’une case
note-cooldown =
    { $turns ->
        [one] pas d’enchaînement pendant { $turns } tour
       *[other] pas d’enchaînement pendant { $turns } tours
    }
note-charging = recharge : { $charge } sur { $period }
note-charged = recharge terminée
note-host = sa mort entraîne celle { $other_of } en { $square }
note-dies-with = meurt avec { $other_the } en { $square }
note-locked-on = a pour cible { $other_the } en { $square }

## Moves that a piece has gained or copied. Each of the $kinds is a like-… message.

note-crowned = couronne : peut aussi reculer
note-steps-orthogonally = se déplace désormais d’une case orthogonalement
note-moves-like = se déplace désormais comme { $kinds_and }
note-also-moves-like = se déplace aussi comme { $kinds_and }
like-kind = { $kind_the }
like-crowned = { $kind_a } couronné{ $kind_e }
like-another = une autre pièce

almanac-jump-zone = arrivée après une capture

## An action that the player may choose, and what it would cost each side.

option-move = Aller en { $square }
option-capture = Capturer { $kind_the }
option-capture-several = Capturer { $count } pièces
option-attack = Attaquer { $kind_the }
option-attack-several = Attaquer { $count } pièces
option-break-shield = Briser le bouclier { $kind_of } et rebondir
option-use = { CAP($ability_verb) } { $kind_the }
option-use-on-square = { $ability } en { $square }
option-buy = Acheter { $kind_a } à placer en { $square }
option-sell =
    { $points ->
        [one] Vendre { $kind_the } pour { $points } point
       *[other] Vendre { $kind_the } pour { $points } points
    }
losses =
    { $side ->
        [white] Les Blancs perdent : { $lost }.
        [black] Les Noirs perdent : { $lost }.
       *[neutral] Perte neutre : { $lost }.
    }
loss =
    { $lost ->
        [life] seconde vie { $kind_of }
       *[shield] bouclier { $kind_of }
    }
