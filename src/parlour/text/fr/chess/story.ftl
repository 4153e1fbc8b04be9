## How the log names a piece: by $side, $kind and $square, and a second one as the $other.

story-name =
    { $side ->
        [white]
            { $kind_gender ->
                [f] { $kind_the } blanche
               *[m] { $kind_the } blanc
            }
        [black] { $kind_the } noir{ $kind_e }
       *[neutral] { $kind_the }
    }
story-mover = { CAP(story-name) }
story-subject = { story-mover } en { $square }
story-object = { story-name } en { $square }
story-other-name =
    { $other_side ->
        [white]
            { $other_gender ->
                [f] { $other_the } blanche
               *[m] { $other_the } blanc
            }
        [black] { $other_the } noir{ $other_e }
       *[neutral] { $other_the }
    }
story-other =
    { $other_square ->
        [gone] { story-other-name }
       *[there] { story-other-name } en { $other_square }
    }

## The log's lines. Those of a single piece are in its block of pieces.ftl.

story-moved = { story-mover } va de { $origin } en { $square }.
story-captured = { story-subject } capture { story-other }.
story-bounced = { story-subject } rebondit sur { story-other } et brise son bouclier.
story-survived =
    { $lost ->
        [life] { CAP($cause_the) } { $by_of } prive { story-object } de sa seconde vie.
       *[shield] { CAP($cause_the) } { $by_of } prive { story-object } de son bouclier.
    }
story-destroyed = { CAP($cause_the) } { $by_of } détruit { story-object }.
story-died-with-host = { story-subject } meurt avec son hôte, { $host_the }.
story-bought = { story-mover } est acheté{ $kind_e } et placé{ $kind_e } en { $square }.
story-sold =
    { $points ->
        [one] { story-subject } est vendu{ $kind_e } pour { $points } point et un crédit de Boutique.
       *[other] { story-subject } est vendu{ $kind_e } pour { $points } points et un crédit de Boutique.
    }
story-promoted = { story-subject } est promu{ $kind_e } en { $form }.
story-turned = { story-subject } se change en { $form }.

cause-capture = attaque
    .the = l’attaque
    .its = son attaque
cause-revenge = vengeance
    .the = la vengeance
    .its = sa vengeance

## How a game ended.

ending =
    { $winner ->
        [white] { $reason } — les Blancs gagnent
        [black] { $reason } — les Noirs gagnent
       *[nobody] { $reason } — partie nulle
    }
ending-by-name = { $reason } — { $name } gagne
ending-king-destroyed = Roi détruit
ending-king-destroyed-why =
    { $winner ->
        [white] Le Roi noir a été pris dans une explosion.
       *[black] Le Roi blanc a été pris dans une explosion.
    }
ending-checkmate = Échec et mat
ending-checkmate-why =
    { $winner ->
        [white] Les Noirs ne peuvent pas parer l’échec.
       *[black] Les Blancs ne peuvent pas parer l’échec.
    }
ending-stalemate = Pat
ending-stalemate-why = Le camp au trait n’a aucune action légale et n’est pas en échec.
ending-repetition = Répétition
ending-repetition-why = La même position est apparue trois fois.
ending-fifty-moves = Cinquante coups
ending-fifty-moves-why = Chaque camp a joué cinquante tours sans progresser.
ending-insufficient-material = Mat impossible
ending-insufficient-material-why = Les pièces restantes ne peuvent plus mater.
ending-timeout = Temps écoulé
ending-timeout-why =
    { $winner ->
        [white] Le temps des Noirs est écoulé.
        [black] Le temps des Blancs est écoulé.
       *[nobody] Un camp a épuisé son temps, mais l’autre n’a que son Roi et ne peut pas gagner.
    }
ending-resignation = Abandon
ending-resignation-why =
    { $winner ->
        [white] Les Noirs ont abandonné.
       *[black] Les Blancs ont abandonné.
    }
ending-agreement = Accord mutuel
ending-agreement-why = Les deux camps ont accepté la nulle.
ending-abandonment = Forfait
ending-abandonment-why =
    { $winner ->
        [white] Les Noirs sont partis et ne sont pas revenus.
       *[black] Les Blancs sont partis et ne sont pas revenus.
    }
ending-inactivity = Délai dépassé
ending-inactivity-why =
    { $winner ->
        [white] Les Noirs n’ont pas joué dans le délai du salon.
       *[black] Les Blancs n’ont pas joué dans le délai du salon.
    }
ending-in-short = { $reason }.

## Who played.

# Each player, and side-name, has .has (the subject with "avoir") and .the (the object).
ending-players =
    { $outcome ->
        [draw] { $first_has } fait nulle contre { $second_the }.
        [assisted] { $first_has } battu { $second_the }, à l’aide d’indices ou de retours en arrière.
       *[win] { $first_has } battu { $second_the }.
    }
player-named = { $name } ({ side-name })
    .the = { player-named }
    .has = { player-named } a
player-ai-by-skill = IA de force { $skill } ({ side-name })
    .the = l’{ player-ai-by-skill }
    .has = L’{ player-ai-by-skill } a
player-ai =
    IA de niveau { $level ->
        [easy] Facile
        [hard] Difficile
        [expert] Expert
       *[normal] Normal
    } ({ side-name })
    .the = l’{ player-ai }
    .has = L’{ player-ai } a
