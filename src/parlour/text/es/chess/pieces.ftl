### A piece's name has these attributes:
###
### .gender   m or f                 .the   el rey, la dama
### .lower    rey                    .a     un rey, una dama
### .plural   reyes                  .of    del rey, de la dama
###                                  .to    al rey, a la dama (also as a direct object)
###
### A custom piece is always «la pieza NAME», and so feminine. A power has .of, for a puzzle's theme.
### A cause has .the. An ability's .verb is an infinitive that takes «a» before its target.

## Standard pieces.

kind-king = Rey
    .gender = m
    .lower = rey
    .plural = reyes
    .the = el rey
    .a = un rey
    .of = del rey
    .to = al rey
kind-king-rule = Se mueve una casilla en cualquier dirección. No hay enroque. Pierdes si recibe jaque mate o lo destruye una explosión.

kind-pawn = Peón
    .gender = m
    .lower = peón
    .plural = peones
    .the = el peón
    .a = un peón
    .of = del peón
    .to = al peón
kind-pawn-rule = Avanza una casilla, o dos desde su segunda fila, y captura en diagonal hacia delante. No hay captura al paso. Se convierte en dama en la última fila.

kind-knight = Caballo
    .gender = m
    .lower = caballo
    .plural = caballos
    .the = el caballo
    .a = un caballo
    .of = del caballo
    .to = al caballo
kind-knight-rule = Salta en L, dos casillas en una dirección y una en la otra, por encima de todo.

kind-bishop = Alfil
    .gender = m
    .lower = alfil
    .plural = alfiles
    .the = el alfil
    .a = un alfil
    .of = del alfil
    .to = al alfil
kind-bishop-rule = Recorre cualquier distancia en diagonal.

kind-rook = Torre
    .gender = f
    .lower = torre
    .plural = torres
    .the = la torre
    .a = una torre
    .of = de la torre
    .to = a la torre
kind-rook-rule = Recorre cualquier distancia en horizontal o vertical.

kind-queen = Dama
    .gender = f
    .lower = dama
    .plural = damas
    .the = la dama
    .a = una dama
    .of = de la dama
    .to = a la dama
kind-queen-rule = Recorre cualquier distancia en cualquier dirección.

## The Chaos pack.

kind-bomber = Bombardero
    .gender = m
    .lower = bombardero
    .plural = bombarderos
    .the = el bombardero
    .a = un bombardero
    .of = del bombardero
    .to = al bombardero
kind-bomber-rule = Se mueve una casilla en horizontal o vertical. Si lo destruyen, explota y golpea todo lo que hay en el 3×3 que lo rodea: a su captor, a sus aliados e incluso a los reyes. Se convierte en kamikaze en la última fila.
kind-bomber-zone = explosión
kind-bomber-caution = El bombardero de { $square } está junto a tu rey: si lo capturan, la explosión te hará perder la partida.
cause-blast = explosión
    .the = la explosión

kind-giant = Gigante
    .gender = m
    .lower = gigante
    .plural = gigantes
    .the = el gigante
    .a = un gigante
    .of = del gigante
    .to = al gigante
kind-giant-rule = Ocupa 2×2 casillas. Se mueve una casilla en horizontal o vertical y captura todas las piezas que pisa. También puede dar un pisotón de dos casillas, si así captura dos piezas o más. Se le puede capturar en cualquiera de sus casillas.
kind-giant-zone = pisotón

kind-cannibal = Caníbal
    .gender = m
    .lower = caníbal
    .plural = caníbales
    .the = el caníbal
    .a = un caníbal
    .of = del caníbal
    .to = al caníbal
kind-cannibal-rule = Se mueve una casilla en cualquier dirección, o devora sin moverse una pieza adyacente: amiga o enemiga, pero nunca un rey. Tras tres comidas, también salta como un caballo.
kind-cannibal-zone = devora
counter-lunches = comidas: { $count }
counter-lunches-label = Comidas
ability-eat = Devorar
    .verb = devorar
story-fed = { story-subject } lleva tres comidas y ya puede saltar como un caballo.
cause-bite = mordisco
    .the = el mordisco

kind-jester = Bufón
    .gender = m
    .lower = bufón
    .plural = bufones
    .the = el bufón
    .a = un bufón
    .of = del bufón
    .to = al bufón
kind-jester-rule = Se mueve una casilla en cualquier dirección. Tiene una vida extra: sobrevive a la primera captura y abate a su captor. Una explosión también le quita la vida extra, pero sin venganza.

kind-kamikaze = Kamikaze
    .gender = m
    .lower = kamikaze
    .plural = kamikazes
    .the = el kamikaze
    .a = un kamikaze
    .of = del kamikaze
    .to = al kamikaze
kind-kamikaze-rule = Se mueve una casilla en cualquier dirección. Si lo destruyen, explota y golpea solo a sus enemigos en el 3×3 que lo rodea, incluidos su captor y el rey rival. No explota cuando es él quien captura.
kind-kamikaze-zone = explosión

## The Peaceful pack.

kind-medic = Médico
    .gender = m
    .lower = médico
    .plural = médicos
    .the = el médico
    .a = un médico
    .of = del médico
    .to = al médico
kind-medic-rule = Se mueve una casilla en horizontal o vertical. Al empezar el turno de su bando, da un escudo que detiene un golpe a cada aliado contiguo en horizontal o vertical, salvo a médicos y guardianes.
kind-medic-zone = protege
story-shielded = { story-subject } recibe un escudo { $other_of } { story-other-which }.

kind-ninja = Ninja
    .gender = m
    .lower = ninja
    .plural = ninjas
    .the = el ninja
    .a = un ninja
    .of = del ninja
    .to = al ninja
kind-ninja-rule = Se mueve una casilla en horizontal o vertical. Tras capturar, puede recorrer al instante hasta dos casillas en horizontal o vertical y volver a capturar. Si lo hace, no tendrá acción extra en sus dos turnos siguientes.
kind-ninja-zone = acción extra

kind-parasite = Parásito
    .gender = m
    .lower = parásito
    .plural = parásitos
    .the = el parásito
    .a = un parásito
    .of = del parásito
    .to = al parásito
kind-parasite-rule = Se mueve una casilla en horizontal o vertical, o infecta a un enemigo adyacente, que cambia de bando para siempre. No infecta a reyes ni a superpiezas. Si destruyen una pieza infectada, su parásito también muere.
kind-parasite-zone = infecta
ability-infect = Infectar
    .verb = infectar
ability-infect-story = { story-subject } infecta { story-other }.
story-converted = { story-subject } ahora sirve { story-other }.

kind-peacekeeper = Pacificador
    .gender = m
    .lower = pacificador
    .plural = pacificadores
    .the = el pacificador
    .a = un pacificador
    .of = del pacificador
    .to = al pacificador
kind-peacekeeper-rule = Se mueve una casilla en horizontal o vertical y nunca captura. Los enemigos adyacentes quedan pacificados: no pueden capturar, devorar, disparar, infectar, aturdir ni dar jaque.
kind-peacekeeper-zone = pacifica

## The Trickery pack.

kind-witch = Bruja
    .gender = f
    .lower = bruja
    .plural = brujas
    .the = la bruja
    .a = una bruja
    .of = de la bruja
    .to = a la bruja
kind-witch-rule = Se mueve una casilla en horizontal o vertical. Cada tres turnos puede invocar una rata en una casilla libre adyacente. Solo una bruja por bando.
kind-witch-zone = invoca
ability-spawn-rat = Invocar rata
    .verb = invocar
kind-witch-too-far = { CAP($user_the) } solo alcanza las casillas adyacentes.
kind-witch-square-taken = { CAP($user_the) } necesita una casilla libre, y en { $square } está { $other_the }.
story-spawned = { story-mover } aparece en { $square }.

kind-assassin = Asesino
    .gender = m
    .lower = asesino
    .plural = asesinos
    .the = el asesino
    .a = un asesino
    .of = del asesino
    .to = al asesino
kind-assassin-rule = Se mueve una casilla en cualquier dirección. Al capturar, golpea también a los enemigos de las tres casillas que le quedan delante, aunque nunca a un rey.
cause-cone = cono de ataque
    .the = el cono de ataque

kind-prankster = Bromista
    .gender = m
    .lower = bromista
    .plural = bromistas
    .the = el bromista
    .a = un bromista
    .of = del bromista
    .to = al bromista
kind-prankster-rule = Se mueve y captura como la última pieza que movió el rival y, hasta que haya una, como un rey. No copia habilidades, disparos ni coronaciones.

kind-taser = Táser
    .gender = m
    .lower = táser
    .plural = táseres
    .the = el táser
    .a = un táser
    .of = del táser
    .to = al táser
kind-taser-rule = Se mueve una casilla en horizontal o vertical y nunca captura. Puede aturdir al enemigo que tiene justo delante, incluso a un rey, durante los dos turnos siguientes de este.
kind-taser-zone = aturde
ability-stun = Aturdir
    .verb = aturdir
ability-stun-story = { story-subject } da una descarga { story-other }.
kind-taser-not-ahead = { CAP($user_the) } solo puede aturdir a la pieza que tiene justo delante.
kind-taser-already-stunned =
    { $target_gender ->
        [f] { CAP($target_the) } ya está aturdida.
       *[m] { CAP($target_the) } ya está aturdido.
    }
story-stunned =
    { $kind_gender ->
        [f] { story-subject } queda aturdida durante dos turnos.
       *[m] { story-subject } queda aturdido durante dos turnos.
    }

kind-hunter = Cazador
    .gender = m
    .lower = cazador
    .plural = cazadores
    .the = el cazador
    .a = un cazador
    .of = del cazador
    .to = al cazador
kind-hunter-rule = Se mueve una casilla en cualquier dirección. Marca como presa a un enemigo adyacente que no sea el rey y, si este se aleja, da un paso gratis tras él.
kind-hunter-zone = marca
story-chased = { story-mover } va de { $origin } a { $square } tras su presa.
story-locked-on = { story-subject } marca como presa { story-other }.
story-lost-target = { story-subject } pierde a su presa.

kind-rat = Rata
    .gender = f
    .lower = rata
    .plural = ratas
    .the = la rata
    .a = una rata
    .of = de la rata
    .to = a la rata
kind-rat-rule = La invoca una bruja, y nunca la mueves tú. Tras cada turno de su bando avanza una casilla y captura al enemigo que haya en ella. Da jaque al rey que tenga justo delante.
kind-rat-zone = avanza
story-marched = { story-mover } avanza de { $origin } a { $square }.

## The Sneaky pack.

kind-shapeshifter = Metamorfo
    .gender = m
    .lower = metamorfo
    .plural = metamorfos
    .the = el metamorfo
    .a = un metamorfo
    .of = del metamorfo
    .to = al metamorfo
kind-shapeshifter-rule = Empieza moviéndose como un rey. Tras cada captura toma la forma de una pieza al azar, salvo el rey o el gigante, con sus movimientos y habilidades.
story-disguised = { story-subject } toma la forma de { $form_a }.

kind-guard = Guardián
    .gender = m
    .lower = guardián
    .plural = guardianes
    .the = el guardián
    .a = un guardián
    .of = del guardián
    .to = al guardián
kind-guard-rule = Se mueve una casilla en horizontal o vertical. Las casillas a su izquierda y a su derecha son muros: ninguna otra pieza entra, pasa ni captura en ellas. Un muro nunca protege a un rey ni a un guardián.
kind-guard-zone = muros

kind-imitater = Imitador
    .gender = m
    .lower = imitador
    .plural = imitadores
    .the = el imitador
    .a = un imitador
    .of = del imitador
    .to = al imitador
kind-imitater-rule = Se mueve como un rey, pero no lo es: no recibe jaques y se le puede capturar. Solo puede empezar en la fila trasera.

kind-chainer = Encadenador
    .gender = m
    .lower = encadenador
    .plural = encadenadores
    .the = el encadenador
    .a = un encadenador
    .of = del encadenador
    .to = al encadenador
kind-chainer-rule = Se mueve una casilla en cualquier dirección. Toda pieza adyacente, de cualquier bando, queda congelada: no puede actuar ni da jaque.
kind-chainer-zone = congela
kind-chainer-caution = { CAP($kind_the) } de { $square } congela piezas de tu propio bando hasta que se aleje: { $friends_and }.

## The Mutant pack.

kind-mutant = Mutante
    .gender = m
    .lower = mutante
    .plural = mutantes
    .the = el mutante
    .a = un mutante
    .of = del mutante
    .to = al mutante
kind-mutant-rule = Se mueve una casilla en cualquier dirección. Con cada captura suma a sus movimientos los de la víctima.
story-absorbed = { story-subject } aprende los movimientos { $other_of } { story-other-which }.

kind-checker = Ficha
    .gender = f
    .lower = ficha
    .plural = fichas
    .the = la ficha
    .a = una ficha
    .of = de la ficha
    .to = a la ficha
kind-checker-rule = Avanza una casilla en diagonal. Captura como en las damas: salta una pieza que tenga delante en diagonal, cae en la casilla libre siguiente y puede seguir saltando. En la última fila se corona, y ya puede ir hacia atrás.
story-crowned = { story-subject } se corona.

kind-smasher = Ariete
    .gender = m
    .lower = ariete
    .plural = arietes
    .the = el ariete
    .a = un ariete
    .of = del ariete
    .to = al ariete
kind-smasher-rule = Recorre hasta tres casillas en horizontal o vertical. Al capturar, golpea también al enemigo que esté justo detrás de su víctima, aunque nunca a un rey.
cause-follow-through = embestida
    .the = la embestida

kind-scientist = Científico
    .gender = m
    .lower = científico
    .plural = científicos
    .the = el científico
    .a = un científico
    .of = del científico
    .to = al científico
kind-scientist-rule = Se mueve una casilla en cualquier dirección. Cada cuatro turnos puede convertir en mutante a un peón aliado adyacente.
kind-scientist-zone = muta
ability-mutate = Mutar
    .verb = mutar
ability-mutate-story = { story-subject } experimenta con { $other_the } { story-other-which }.

kind-slime = Limo
    .gender = m
    .lower = limo
    .plural = limos
    .the = el limo
    .a = un limo
    .of = del limo
    .to = al limo
kind-slime-rule = Se mueve una casilla en cualquier dirección. La pieza que lo captura, salvo un rey, queda aturdida durante sus dos turnos siguientes.

## The Variant pack.

kind-archbishop = Arzobispo
    .gender = m
    .lower = arzobispo
    .plural = arzobispos
    .the = el arzobispo
    .a = un arzobispo
    .of = del arzobispo
    .to = al arzobispo
kind-archbishop-rule = Se mueve como un alfil o salta como un caballo.

kind-knighted-pawn = Peón jinete
    .gender = m
    .lower = peón jinete
    .plural = peones jinetes
    .the = el peón jinete
    .a = un peón jinete
    .of = del peón jinete
    .to = al peón jinete
kind-knighted-pawn-rule = Un peón que también puede saltar, para moverse o capturar, una fila hacia delante y dos columnas hacia un lado. Se convierte en dama en la última fila.

kind-giraffe = Jirafa
    .gender = f
    .lower = jirafa
    .plural = jirafas
    .the = la jirafa
    .a = una jirafa
    .of = de la jirafa
    .to = a la jirafa
kind-giraffe-rule = Salta en L, cuatro casillas en una dirección y una en la otra, por encima de todo.

## Neutrals.

kind-bear = Oso
    .gender = m
    .lower = oso
    .plural = osos
    .the = el oso
    .a = un oso
    .of = del oso
    .to = al oso
kind-bear-rule = Da un paso al azar después de cada turno, pero nunca uno que provoque o tape un jaque. No captura nada, y los dos bandos pueden capturarlo.
kind-bear-zone = pasea
story-wandered = { story-mover } pasea de { $origin } a { $square }.

kind-trader = Mercader
    .gender = m
    .lower = mercader
    .plural = mercaderes
    .the = el mercader
    .a = un mercader
    .of = del mercader
    .to = al mercader
kind-trader-rule = Mueve una pieza a su casilla para venderla por su precio íntegro y un crédito de la Tienda. No compra reyes, superpiezas ni gigantes. Bloquea líneas, y nada puede dañarlo.

## The Super, and its powers.

kind-super = Superpieza
    .gender = f
    .lower = superpieza
    .plural = superpiezas
    .the = la superpieza
    .a = una superpieza
    .of = de la superpieza
    .to = a la superpieza

power-pawn-promoter = Coronador
    .of = del poder Coronador
power-pawn-promoter-rule = Se mueve como un rey. Cada 6 turnos puede convertir en dama a un peón de su bando.
ability-promote = Coronar
    .verb = coronar
ability-promote-story = { story-subject } corona { story-other }.

kind-blaster = Detonador
    .gender = m
    .lower = detonador
    .plural = detonadores
    .the = el detonador
    .a = un detonador
    .of = del detonador
    .to = al detonador
power-blaster = Detonador
    .of = del poder Detonador
power-blaster-rule = Se mueve como un rey. Cada dos turnos de su bando, al final del turno, detona por sí solo y golpea todo lo que hay en las ocho casillas que lo rodean, incluidos aliados y reyes.
power-blaster-zone = explosión
power-blaster-caution =
    { $friends_count ->
        [one] El detonador de { $square } alcanzará a { $friends_count } de tus propias piezas en tu segundo turno, si no se separa de él.
       *[other] El detonador de { $square } alcanzará a { $friends_count } de tus propias piezas en tu segundo turno, si no se separan de él.
    }

power-transmuter = Transmutador
    .of = del poder Transmutador
power-transmuter-rule = Se mueve como un rey. Cada 9 turnos puede convertir una pieza de cualquier bando en otra al azar. Los reyes, las damas y las superpiezas no pueden ser ni el objetivo ni el resultado.
ability-transmute = Transmutar
    .verb = transmutar
ability-transmute-story = { story-subject } transmuta { story-other }.

kind-wizard = Mago
    .gender = m
    .lower = mago
    .plural = magos
    .the = el mago
    .a = un mago
    .of = del mago
    .to = al mago
power-wizard-swap = Trueque mágico
    .of = del poder Trueque mágico
power-wizard-swap-rule = No se mueve ni da jaque. Cada 5 turnos puede intercambiarse con cualquier pieza que no sea un rey, un gigante, una superpieza o un mercader.
ability-swap = Intercambiar
    .verb = intercambiar
ability-swap-story = { story-subject } se intercambia con { $other_the } { story-other-which }.
power-wizard-swap-immune = { CAP($user_the) } no puede intercambiarse con { $target_the }.
story-whisked = { story-mover } pasa por arte de magia de { $origin } a { $square }.

power-shield-totem = Tótem protector
    .of = del poder Tótem protector
power-shield-totem-rule = Se mueve como un rey. Cada 3 turnos puede dar un escudo que detiene un golpe a una pieza de su bando que no sea un rey, un gigante o una superpieza.
ability-shield = Proteger
    .verb = proteger
ability-shield-story = { story-subject } da un escudo { story-other }.
power-shield-totem-shielded = { CAP($target_the) } ya tiene un escudo.

power-gravity-well = Pozo gravitatorio
    .of = del poder Pozo gravitatorio
power-gravity-well-rule = Se mueve como un rey. Cada 5 turnos puede abrir un pozo en cualquier casilla: las piezas a dos casillas o menos dan un paso hacia él, si tienen sitio. Las que chocarían entre sí no se mueven, ni tampoco los gigantes y los mercaderes.
ability-gravity-well = Abrir pozo
    .verb = atraer
ability-gravity-well-story = { story-subject } abre un pozo gravitatorio en { $target }.
power-gravity-well-idle = Un pozo en { $square } no movería ninguna pieza.
story-pulled =
    { $kind_gender ->
        [f] { story-mover } es arrastrada de { $origin } a { $square }.
       *[m] { story-mover } es arrastrado de { $origin } a { $square }.
    }

power-curse-dealer = Mal de ojo
    .of = del poder Mal de ojo
power-curse-dealer-rule = Se mueve como un rey. Cada 4 turnos puede maldecir a un enemigo que no sea un caballo: en su turno siguiente, esa pieza solo se mueve, captura y da jaque a una casilla de distancia.
ability-curse = Maldecir
    .verb = maldecir
ability-curse-story = { story-subject } maldice { story-other }.

## A custom piece. Its rule is those of these sentences that fit its design.

kind-custom = { $name }
    .gender = f
    .lower = pieza { $name }
    .plural = piezas { $name }
    .the = la pieza { $name }
    .a = una pieza { $name }
    .of = de la pieza { $name }
    .to = a la pieza { $name }
kind-custom-moves =
    { $ways ->
        [1] Da un paso en una dirección.
       *[other] Da un paso en { $ways } direcciones.
    }
kind-custom-attacks =
    { $ways ->
        [1] Captura en una dirección.
       *[other] Captura en { $ways } direcciones.
    }
kind-custom-shots = Puede disparar, sin moverse, a la primera pieza de una línea de ataque.
kind-custom-knight-jumps = Salta como un caballo.
kind-custom-chain = Vuelve a actuar tras cada captura, hasta tres veces más.
kind-custom-aura = Congela todas las piezas adyacentes.
kind-custom-promotion = Se convierte en dama en la última fila.
kind-custom-revenge = Sobrevive a la primera captura y abate a su captor.
kind-custom-zone = dispara
ability-shoot = Disparar
    .verb = disparar
kind-custom-own-side = { CAP($user_the) } no puede disparar a su propio bando.
kind-custom-out-of-line = { CAP($target_the) } no está en ninguna línea de ataque { $user_of }.
cause-shot = disparo
    .the = el disparo

design-needs-name = Tu pieza necesita un nombre.
design-needs-emoji = Tu pieza necesita un emoji.
design-needs-move = Tu pieza necesita al menos una forma de moverse o capturar.
design-too-long =
    { $part ->
        [emoji] El emoji puede tener { $limit } caracteres como máximo.
       *[name] El nombre puede tener { $limit } caracteres como máximo.
    }
design-has-controls =
    { $part ->
        [emoji] El emoji no puede tener saltos de línea ni caracteres de control.
       *[name] El nombre no puede tener saltos de línea ni caracteres de control.
    }
design-cost-out-of-range = El precio debe estar entre { $least } y { $most } puntos.

## Why the $user can't use its $ability on a $target.

target-missing =
    { $ability_verb ->
        [intercambiar] En { $square } no hay ninguna pieza con la que { $user_the } pueda intercambiarse.
       *[other] En { $square } no hay ninguna pieza a la que { $user_the } pueda { $ability_verb }.
    }
target-itself =
    { $ability_verb ->
        [intercambiar]
            { $user_gender ->
                [f] { CAP($user_the) } no puede intercambiarse consigo misma.
               *[m] { CAP($user_the) } no puede intercambiarse consigo mismo.
            }
       *[other]
            { $user_gender ->
                [f] { CAP($user_the) } no puede { $ability_verb }se a sí misma.
               *[m] { CAP($user_the) } no puede { $ability_verb }se a sí mismo.
            }
    }
target-untouchable = Ninguna habilidad ni poder afecta a { $target_a }.
target-immune = { CAP($user_the) } no puede { $ability_verb } { $target_to }.
target-too-far = { CAP($user_the) } solo puede { $ability_verb } a una pieza adyacente.
target-not-friend = { CAP($user_the) } solo puede { $ability_verb } a una pieza de su bando.
target-not-enemy = { CAP($user_the) } solo puede { $ability_verb } a un enemigo.
target-not-pawn = { CAP($user_the) } solo puede { $ability_verb } a un peón normal, no { $target_to }.
in-the-way = { CAP($other_the) } de { $square } bloquea el paso.
