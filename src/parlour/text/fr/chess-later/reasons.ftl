## Why an action is good. Each of the $pieces and the $cost is a reason-pieces message.

reason-none = Pas de but précis : le moteur préfère simplement la position qui en résulte.
reason-mates = C’est échec et mat.
reason-destroys-king = { CAP($cause_the) } { $by_of } détruirait le Roi.
reason-wins =
    { $turns ->
        [one] Ce coup gagne la partie dès ce tour.
       *[other] Ce coup force le gain en { $turns } tours au plus.
    }
reason-draws = Ce coup conclut la partie par la nulle.
reason-holds-out = Toutes les actions perdent face au meilleur jeu. Celle-ci résiste le plus longtemps.
reason-takes =
    { $others_count ->
        [0] { CAP($first) } { reason-verb }
        [1] { CAP($first) } et { $others } { reason-verb-plural }
       *[other] Ce coup { reason-verb }
    } { $pieces_and }{ reason-cost }.
reason-verb =
    { $how ->
        [infect] infecterait
       *[take] prendrait
    }
reason-verb-plural =
    { $how ->
        [infect] infecteraient
       *[take] prendraient
    }
reason-leads-to = Dans la variante du moteur, ce coup finit par gagner { $pieces_and }{ reason-cost }.
reason-cost =
    { $cost_count ->
        [0] { "" }
       *[other] , au prix { $cost_of_and }
    }
reason-piece = { $kind_the }
reason-blow = { $cause_the } { $by_of }
reason-link = le lien du Parasite
reason-pieces =
    { $count ->
        [one]
            { $standing ->
                [1] { $kind_the }
               *[other] { $kind_a }
            }
       *[other] { $count } { $kind_plural }
    }
    .of =
        { $count ->
            [one]
                { $standing ->
                    [1] { $kind_of }
                   *[other] d’{ $kind_a }
                }
           *[other] de { $count } { $kind_plural }
        }
reason-promotes = { CAP($kind_the) } deviendrait { $form_a }.
reason-escapes-check = Ce coup pare l’échec.
reason-saves = Ce coup met { $kind_the } à l’abri { $attacker_of }.
reason-stuns = Ce coup étourdirait { $kind_the }.
reason-strips =
    { $lost ->
        [life] Ce coup priverait { $kind_the } de sa seconde vie.
       *[shield] Ce coup briserait le bouclier { $kind_of }.
    }
reason-sells = Ce coup vendrait { $kind_the } contre des points et un crédit de Boutique.
reason-adds = Ce coup ajouterait { $kind_a } à l’armée.
reason-checks = Ce coup fait échec.

## What the enemy could do next turn.

threat = { CAP($attacker_the) } en { $origin } peut { threat-verb } { $victim_the } en { $square }{ threat-means }{ threat-when }.
threat-verb =
    { $harm ->
        [infected] infecter
        [stunned] étourdir
       *[destroyed] détruire
    }
threat-means =
    { $means ->
        [itself] { "" }
       *[other] { " " }{ $means }
    }
threat-when =
    { $when ->
        [follow-up] , dans un enchaînement
        [copying] , si { $copied_a } joue d’abord
        [upkeep] , à la fin de ce tour
       *[at-once] { "" }
    }
threat-by-own = par { $cause_its }
threat-by-other = par { $cause_the } { $by_of }
threat-by-link = en détruisant son hôte
threats-not-allowed = L’hôte de ce salon n’a pas autorisé l’affichage des menaces.

## What an action would do, besides its casualties.

consequence-stays = { CAP($kind_the) } reste en { $square }.
consequence-goes = { CAP($kind_the) } finit en { $square }.
consequence-counts = { $name } : { $count }.
consequence-joins = { CAP($kind_the) } rejoint { side-name.the }.
consequence-stunned = { CAP($kind_the) } est étourdi{ $kind_e }.
consequence-becomes = { CAP($kind_the) } devient { $form_a }.
consequence-morphs = La pièce prend une forme au hasard.
consequence-follows-up = La pièce peut rejouer.
