### A player's .person is "you" for the reader, whose verbs are in the second person.
### A colour's .lower, in rules.ftl, is the adjective.

## The players. A $who or an $owner is one of the first two, and a $name is never “You”.

ludo-you = Tú
    .person = you
ludo-player = { $name }
    .person = other
ludo-nameless-bot = Bot { $colour_lower }
    .person = other

ludo-badge-alone =
    { $bots ->
        [one] { $who } vs { $bots } bot
       *[other] { $who } vs { $bots } bots
    }
ludo-badge =
    { $people ->
        [0] { $bots } bots
       *[other]
            { $bots ->
                [0] { $people } jugadores
                [one] { $people } jug. vs { $bots } bot
               *[other] { $people } jug. vs { $bots } bots
            }
    }

## The headline.

ludo-your-turn = Tu turno ({ $colour })
ludo-turn-by-name = Turno de { $name } ({ $colour })
ludo-turn-by-colour = Turno de { $colour }
ludo-choose = { $name }, elige una ficha
ludo-one-move = { $name }: jugada única
ludo-thinking = { $name } piensa…
ludo-paused = En pausa
ludo-to-roll = { $name } va a tirar…
ludo-choosing = { $name } elige…
ludo-wins = ¡Gana { $name }!

## The status: what the last action did.

ludo-rolled =
    { $who_person ->
        [you] Sacas un { $die }.
       *[other] { $who } saca un { $die }.
    }
ludo-forfeited =
    { $who_person ->
        [you] Sacas el tercer 6 y pierdes el turno.
       *[other] { $who } saca el tercer 6 y pierde el turno.
    }
ludo-passed =
    { $who_person ->
        [you] Sacas un { $die } y no puedes mover: { ludo-why-passed }.
       *[other] { $who } saca un { $die } y no puede mover: { ludo-why-passed }.
    }
ludo-why-passed =
    { $causes ->
        [home] hace falta un { $faces_or } para salir
        [overshoot] la ficha se pasaría de la meta
        [blockade] hay una barrera en el camino
        [home-overshoot] se sale con { $faces_or }, y el resto se pasaría de la meta
        [blockade-home] se sale con { $faces_or }, y el resto topa con una barrera
        [blockade-overshoot] las fichas se pasan de la meta o topan con una barrera
       *[blockade-home-overshoot] se sale con { $faces_or }, y el resto se pasa de la meta o topa con una barrera
    }
ludo-came-out =
    { $who_person ->
        [you] Pones en juego la ficha { $token }.
       *[other] { $who } pone en juego la ficha { $token }.
    }
ludo-moved =
    { $who_person ->
        [you]
            { $cells ->
                [one] Avanzas { $cells } casilla con la ficha { $token }.
               *[other] Avanzas { $cells } casillas con la ficha { $token }.
            }
       *[other]
            { $cells ->
                [one] { $who } avanza { $cells } casilla con la ficha { $token }.
               *[other] { $who } avanza { $cells } casillas con la ficha { $token }.
            }
    }
ludo-finished =
    { $who_person ->
        [you] Llevas la ficha { $token } a la meta.
       *[other] { $who } lleva la ficha { $token } a la meta.
    }
ludo-captured =
    { $who_person ->
        [you] ¡Te comes la ficha { $token } de { $owner }!
       *[other]
            { $owner_person ->
                [you] ¡{ $who } se come tu ficha { $token }!
               *[other] ¡{ $who } se come la ficha { $token } de { $owner }!
            }
    }
ludo-captured-several =
    { $who_person ->
        [you] ¡Te comes { $tokens } fichas!
       *[other] ¡{ $who } se come { $tokens } fichas!
    }
ludo-six-again = Con un seis se vuelve a tirar.
ludo-bonus-roll = Eso da una tirada extra.
ludo-placed =
    { $place ->
        [1]
            { $who_person ->
                [you] ¡Ganas! Los demás siguen jugando.
               *[other] ¡Gana { $who }! Los demás siguen jugando.
            }
        [2]
            { $who_person ->
                [you] Quedas en segundo lugar.
               *[other] { $who } queda en segundo lugar.
            }
       *[3]
            { $who_person ->
                [you] Quedas en tercer lugar.
               *[other] { $who } queda en tercer lugar.
            }
    }
ludo-only-bots-left = Solo quedan bots en la carrera.
ludo-you-won =
    { $tokens ->
        [2] Tus dos fichas están en la meta.
       *[4] Tus cuatro fichas están en la meta.
    }

## The status: what comes next.

ludo-roll =
    { $people ->
        [1] Te toca: tira el dado.
       *[other] { $name }, tira el dado.
    }
ludo-rolling =
    { $people ->
        [1] Tirando por ti…
       *[other] Tirando por { $name }…
    }
ludo-tap =
    { $who_person ->
        [you] Sacas un { $die }. Toca una ficha resaltada.
       *[other] { $who } saca un { $die }. Toca una ficha resaltada.
    }
ludo-moving =
    { $who_person ->
        [you] Sacas un { $die }. Moviendo…
       *[other] { $who } saca un { $die }. Moviendo…
    }
ludo-hint = Pista: ficha { $token }.
ludo-may-play-on = Los demás aún pueden jugar por el segundo lugar.
ludo-race-again = Pulsa «Nueva partida» para volver a jugar.

## The note under the buttons.

ludo-instructions = Con un { $faces_or } sale una ficha. Toca una ficha resaltada.
ludo-danger-key = El signo ⚠ marca una casilla donde un rival podría comerte con una tirada.
ludo-in-reach-of = al alcance de { $rivals_and }
ludo-auto-move-offer = ¿Mover por ti cuando solo haya una jugada?
ludo-auto-move-is-on = «Jugada automática» está activada. Puedes desactivarla en Opciones.
ludo-watching = Estás mirando.
ludo-tokens-lost =
    { $tokens_count ->
        [one]
            { $owner_person ->
                [you] { $captors_and } se comió tu ficha { $tokens }.
               *[other] { $captors_and } se comió la ficha { $tokens } de { $owner }.
            }
       *[other]
            { $captors_count ->
                [one]
                    { $owner_person ->
                        [you] { $captors_and } se comió tus fichas { $tokens_and }.
                       *[other] { $captors_and } se comió las fichas { $tokens_and } de { $owner }.
                    }
               *[other]
                    { $owner_person ->
                        [you] { $captors_and } se comieron tus fichas { $tokens_and }.
                       *[other] { $captors_and } se comieron las fichas { $tokens_and } de { $owner }.
                    }
            }
    }

## A finished game, in a list.

# The reader may come anywhere among the others, so they are a plain list that takes «tú».
ludo-who-beat-whom =
    { $winner_person ->
        [you]
            { $others_count ->
                [one] Ganaste. Rival: { $others_and }.
               *[other] Ganaste. Rivales: { $others_and }.
            }
       *[other]
            { $others_count ->
                [one] Ganó { $winner }. Rival: { $others_and }.
               *[other] Ganó { $winner }. Rivales: { $others_and }.
            }
    }
ludo-you-as-object = tú
