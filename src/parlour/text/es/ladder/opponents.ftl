## The Ladder's stages

ladder-stage-1 = El Sótano
ladder-stage-2 = La Feria
ladder-stage-3 = El Pantano
ladder-stage-4 = El Torreón

## What earns an opponent's third star

condition-within =
    { $turns ->
        [one] Gana en tu primer turno
       *[other] Gana en { $turns } turnos o menos
    }
condition-spend =
    { $points ->
        [one] Gana con un ejército de un punto como máximo
       *[other] Gana con un ejército de { $points } puntos como máximo
    }
condition-without = Gana sin reclutar { $kinds_plural_or }
condition-field =
    { $count ->
        [one] Gana con { $kind_a } en tu ejército
       *[other] Gana con al menos { $count } { $kind_plural } en tu ejército
    }
condition-keep =
    { $kind_gender ->
        [f] Recluta { $kind_a } y gana sin perderla
       *[m] Recluta { $kind_a } y gana sin perderlo
    }
condition-lose =
    { $pieces ->
        [0] Gana sin perder ninguna pieza
        [one] Gana perdiendo como máximo una de tus piezas iniciales
       *[other] Gana perdiendo como máximo { $pieces } de tus piezas iniciales
    }
condition-destroy = Gana destruyendo al rey con una explosión

## The Cellar

opponent-old-fuse = Mechacorta
opponent-old-fuse-line = Cuidado con los barriles, criatura. Ya no recuerdo cuáles encendí.
opponent-old-fuse-beaten = Ah. Conque ahí había dejado ese.
opponent-old-fuse-advice = La explosión de un bombardero destruye a quien lo captura, así que captúralo con un peón, o cuando esté junto a su propio rey.

opponent-doormouse = El Lirón Portero
opponent-doormouse-line = No estás en la lista. Nadie está. Me comí la lista.
opponent-doormouse-beaten = Bueno, pasa. Pero límpiate los pies.
opponent-doormouse-advice = Los ninjas y los guardianes solo capturan por filas y columnas, así que atácalos por las diagonales, con alfiles y una dama.

opponent-rat-mother = Mamá Rata
opponent-rat-mother-line = Siéntate, tesoro. Los niños no han comido.
opponent-rat-mother-beaten = Vámonos, niños. Esta cena muerde.
opponent-rat-mother-advice = Un caníbal devora lo que tiene al lado, así que atácalo a distancia. Las ratas dejan de llegar en cuanto capturas a la bruja.

opponent-sir-highneck = Don Cuellilargo
opponent-sir-highneck-line = ¿Hay alguien ahí abajo? Más alto, por favor.
opponent-sir-highneck-beaten = Desde aquí la caída es larguísima.
opponent-sir-highneck-advice = Una jirafa salta cuatro casillas en una dirección y una en la otra, por encima de todo. Defiende tus piezas caras y atácala de cerca, donde no puede responder.

opponent-constable-static = Agente Calambre
opponent-constable-static-line = No te muevas. No es una orden, es un pronóstico.
opponent-constable-static-beaten = Por esta vez, lo dejaré en una advertencia.
opponent-constable-static-advice = Los táseres y los pacificadores nunca capturan. No te pongas delante de un táser, y captura a los pacificadores desde dos casillas de distancia o más.

## The Fairground

opponent-mayor-honeypaw = Alcalde Melosón
opponent-mayor-honeypaw-line = ¡Pasa, que esto es la feria! Todo se vende, y casi todo se pega.
opponent-mayor-honeypaw-beaten = Exijo un recuento. Después de mi siesta.
opponent-mayor-honeypaw-advice = La pieza que captura a un limo queda aturdida dos turnos, así que captúralo solo donde nada pueda recapturar.

opponent-clockwork-drummer = El Tamborilero de Cuerda
opponent-clockwork-drummer-line = ¡Un, dos, un, dos! Cada uno de mis soldados lleva una corona en la mochila.
opponent-clockwork-drummer-beaten = ¿Alguien me da cuerda otra vez?
opponent-clockwork-drummer-advice = Recluta algunos peones, porque tu superpieza puede convertir uno en dama cada seis turnos. Caza a la otra superpieza antes de que haga lo mismo.

opponent-madame-mirror = Madame Espejo
opponent-madame-mirror-line = Qué jugada tan preciosa. Creo que me la quedo.
opponent-madame-mirror-beaten = Son siete años de mala suerte, gracias.
opponent-madame-mirror-advice = Un bromista se mueve como la última pieza que moviste. Antes de mover una dama, mira qué podría capturar cada bromista si lo fuera.

opponent-professor-fizz = Profesor Burbujas
opponent-professor-fizz-line = No te muevas. Puede que notes una ligera pierna de más.
opponent-professor-fizz-beaten = ¡Fascinante! Diré que ese era el grupo de control.
opponent-professor-fizz-advice = Captura pronto al científico, antes de que los peones se vuelvan mutantes. Un mutante gana los movimientos de lo que captura, así que no le acerques tu dama.

opponent-captain-cinder = Capitán Ceniza
opponent-captain-cinder-line = ¡Ven a ver el gran final! Lo tienes justo bajo los pies.
opponent-captain-cinder-beaten = Y por eso, amigos, hay que mirar desde lejos.
opponent-captain-cinder-advice = Tu detonador también golpea a tus piezas, así que deja vacías d2, e2 y f2 o muévelo enseguida. Captura al kamikaze mientras esté lejos de tu rey.

## The Marsh

opponent-the-itch = La Comezón
opponent-the-itch-line = Lo tuyo es nuestro. Acércate un poquito más.
opponent-the-itch-beaten = Volveremos. Justo donde no llegas a rascarte.
opponent-the-itch-advice = Un parásito solo infecta a una pieza que tenga al lado, y solo captura por filas y columnas. Los alfiles y los caballos pueden capturarlo sin ponerse a su alcance.

opponent-granny-hex = Abuela Maleficio
opponent-granny-hex-line = Te he tejido una cosita. Es una maldición.
opponent-granny-hex-beaten = Caramba. Se me habrá escapado un punto.
opponent-granny-hex-advice = Una pieza maldita solo alcanza una casilla durante un turno, así que no puede defender desde lejos. Los caballos son inmunes a las maldiciones.

opponent-lord-tumble = Lord Voltereta
opponent-lord-tumble-line = Anda, pégame. La primera vez tiene más gracia.
opponent-lord-tumble-beaten = No entiendo el chiste.
opponent-lord-tumble-advice = Un bufón sobrevive a la primera captura y destruye al atacante. Gasta un peón en esa vida y luego captúralo con lo que sea.

opponent-the-undertow = El Remolino
opponent-the-undertow-line = No hace falta que vengas. Al final, todo viene a mí.
opponent-the-undertow-beaten = Baja la marea. Por ahora.
opponent-the-undertow-advice = Un ariete también golpea a la pieza que está detrás de la que captura, así que no le pongas dos en línea. Atácalo en diagonal, donde no puede responder.

opponent-matron-tortoise = Enfermera Tortuga
opponent-matron-tortoise-line = En mi hospital nadie sale herido. Salvo las visitas.
opponent-matron-tortoise-beaten = En fin. Me receto reposo absoluto.
opponent-matron-tortoise-advice = Rompe los escudos con una pieza barata y captura al médico, que nunca se protege a sí mismo. Ningún escudo detiene la infección de un parásito.

## The Tower

opponent-warden-frost = Alcaide Escarcha
opponent-warden-frost-line = Mis huéspedes nunca se quejan, y nunca se van.
opponent-warden-frost-beaten = ¿Qué es eso que gotea? ¿Soy yo?
opponent-warden-frost-advice = El encadenador congela todo lo que tiene al lado, también a los suyos. Recluta piezas que ataquen a distancia y mantenlo lejos de tu rey.

opponent-toll-troll = El Trol del Peaje
opponent-toll-troll-line = La escalera se paga aparte. Ya me he cobrado.
opponent-toll-troll-beaten = Quédate con el cambio.
opponent-toll-troll-advice = Tienes menos puntos, así que compra piezas baratas que luchen bien, como los alfiles. A un gigante se le puede capturar en cualquiera de sus cuatro casillas.

opponent-velvet-moth = La Polilla de Seda
opponent-velvet-moth-line = Déjame una luz encendida, ¿quieres?
opponent-velvet-moth-beaten = Al final, me acerqué demasiado a la vela.
opponent-velvet-moth-advice = Al capturar, un asesino golpea también las tres casillas que le quedan delante. No dejes que llegue a un grupo de piezas, y captúralo a distancia.

opponent-abbot-gallop = Abad Galope
opponent-abbot-gallop-line = Mis sermones son breves. Llegan a sesenta por hora.
opponent-abbot-gallop-beaten = Derribado del caballo, y delante de todo el coro.
opponent-abbot-gallop-advice = Un arzobispo se mueve como un alfil o un caballo, así que da dobles con facilidad. Déjale una salida a tu rey y persigue al arzobispo con piezas más baratas.

opponent-hollow-crown = La Corona Hueca
opponent-hollow-crown-line = Diecinueve me han hablado de ti. Nada de lo que dijeron me inquieta.
opponent-hollow-crown-beaten = Tómala, pues. Siempre pesó demasiado.
opponent-hollow-crown-advice = Los alfiles de la Corona apuntan a tus filas iniciales desde el primer turno. Defiende cada pieza que reclutes y cubre las más valiosas con otras baratas.
