### Each step of a lesson has three messages. A draft counts as step 1.
###
### lesson-KEY-N         One line: the rule, and exactly what to do.
### lesson-KEY-N-retry   Shown after any wrong try, so it can't assume which.
### lesson-KEY-N-done    Shown after any solution, so it must be true of them all.

## The first lesson: one little game, in which each step starts where the last left off.

lesson-first-1 = Primero, recluta tu ejército. Pon un bombardero, una torre y una dama en tus dos filas más cercanas y pulsa Listo.
lesson-first-1-done = Este es tu ejército. En una partida completa tienes 43 puntos para gastar en las piezas que quieras.
lesson-first-2 = Unos turnos después, tu bombardero ha ido avanzando. Súbelo una casilla, hasta c6.
lesson-first-2-retry = Elige el bombardero de c5 y luego la casilla de arriba, c6.
lesson-first-2-done = Tu bombardero está ahora junto a tres de las mejores piezas negras.
lesson-first-3 = Un bombardero explota al ser capturado. Sube tu torre en línea recta hasta capturar al bombardero negro, y observa.
lesson-first-3-retry = Mueve la torre de d1 a d5, donde está el bombardero negro.
lesson-first-3-done = La explosión te costó la torre, pero hizo estallar tu bombardero, que destruyó las tres mejores piezas negras.
lesson-first-4 = Para ganar, ataca al rey de modo que no pueda escapar. Sube tu dama en línea recta hasta la última fila.
lesson-first-4-retry = Mueve la dama de e2 a e8, desde donde ataca al rey por su fila.
lesson-first-4-done = ¡Jaque mate! El rey está atacado, y sus propios peones le cierran la salida.

## The Chaos pack.

lesson-bomber-1 = Un bombardero destruido arrasa lo que lo rodea, y las explosiones se encadenan. Haz volar al rey negro en un turno.
lesson-bomber-1-retry = Captura al bombardero negro con tu peón, y cada explosión provocará la siguiente.
lesson-bomber-1-done = La tercera explosión alcanzó al rey, y destruir al rey da la victoria en el acto.
lesson-bomber-2 = Un bombardero da un paso en horizontal o vertical. Nadie se atreve a capturarlo junto a su rey. Da mate con él.
lesson-bomber-2-retry = Pon el bombardero justo delante del rey, donde da jaque.
lesson-bomber-2-done = Las negras no pueden capturar al bombardero, porque la explosión destruiría al rey.
lesson-bomber-3 = La explosión de un bombardero también destruye a su captor. Captura al bombardero negro y conserva tu dama.
lesson-bomber-3-retry = El captor muere en la explosión, así que envía tu pieza más barata.
lesson-bomber-3-done = El bombardero te costó un peón, y la explosión se llevó además la torre negra.

lesson-giant-1 = Un gigante avanza una casilla, o da un pisotón de dos si captura dos piezas o más. Captura las cuatro a la vez.
lesson-giant-1-retry = Un paso solo alcanza las dos más cercanas, así que da un pisotón dos casillas hacia delante.
lesson-giant-1-done = El gigante captura todo lo que pisa.
lesson-giant-2 = Un gigante da jaque en las dos casillas que pisaría con un paso. Da mate con el tuyo.
lesson-giant-2-retry = Acerca el gigante al rey, donde lo defiende tu torre.
lesson-giant-2-done = Un solo gigante cubrió la casilla del rey y su salida.
lesson-giant-3 = A un gigante se le captura en cualquiera de sus cuatro casillas. Captura al del rival sin perder ninguna pieza.
lesson-giant-3-retry = El peón negro defiende d5, así que apunta a otra casilla del gigante.
lesson-giant-3-done = Un gigante muere entero, y cuatro casillas son difíciles de defender.

lesson-cannibal-1 = Un caníbal puede devorar a un vecino sin moverse. Elimina la torre defendida y conserva tu caníbal.
lesson-cannibal-1-retry = Los peones negros defienden la casilla de la torre, así que usa Devorar y quédate donde estás.
lesson-cannibal-1-done = Ya lleva una comida. Con tres, un caníbal también salta como un caballo.
lesson-cannibal-2 = Un caníbal también devora a los suyos, y un bombardero devorado explota. Destruye al rey negro en un turno.
lesson-cannibal-2-retry = Tu bombardero está junto al rey, así que haz que el caníbal lo devore.
lesson-cannibal-2-done = Con un caníbal, tú decides cuándo estalla tu bombardero.
lesson-cannibal-3 = Un caníbal solo alcanza a sus vecinos. Atácalo con un jaque de tu caballo y captúralo en dos turnos.
lesson-cannibal-3-retry = Busca el salto que da jaque y ataca también al caníbal.
lesson-cannibal-3-done = Hasta su tercera comida, un caníbal no puede tocar nada que esté a dos casillas.

lesson-jester-1 = Un bufón sobrevive a una captura y abate a su captor, como acaba de comprobar la dama. Ahora captura la torre.
lesson-jester-1-retry = El bufón se mueve una casilla en cualquier dirección, y tiene la torre al lado.
lesson-jester-1-done = Las negras perdieron una dama y una torre, pero tu bufón ya gastó su vida extra.
lesson-jester-2 = Una captura no elimina a un bufón que conserva su vida extra. Acércate al rey y da mate.
lesson-jester-2-retry = Ve a la casilla desde la que el bufón ataca al rey y todas sus salidas.
lesson-jester-2-done = Cuatro piezas atacan al bufón, y sobreviviría a cualquiera de ellas.
lesson-jester-3 = El bufón negro solo abate a su primer captor. Destrúyelo en dos turnos y conserva tu torre.
lesson-jester-3-retry = Gasta primero el peón en la vida extra y luego captura con la torre.
lesson-jester-3-done = La vida extra solo te costó un peón.

lesson-kamikaze-1 = Un kamikaze solo daña a los enemigos al explotar. Devora al tuyo con el caníbal y destruye dama, torre y caballo.
lesson-kamikaze-1-retry = Un kamikaze no explota al capturar, pero sí al ser devorado.
lesson-kamikaze-1-done = Tu rey y tu caníbal estaban dentro de la explosión, y salieron ilesos.
lesson-kamikaze-2 = Un kamikaze da un paso en cualquier dirección, y nadie se atreve a capturarlo junto a su rey. Da mate con él.
lesson-kamikaze-2-retry = Captura el peón de g7, y el kamikaze quedará junto al rey.
lesson-kamikaze-2-done = Si las negras capturaran al kamikaze, harían volar a su propio rey.
lesson-kamikaze-3 = Tu dama moriría en la explosión. Apártala con jaque y luego captura al kamikaze: dos turnos.
lesson-kamikaze-3-retry = Primero da jaque con la dama desde una casilla segura y luego captura con el peón.
lesson-kamikaze-3-done = Despeja las casillas que rodean a un kamikaze y luego envía tu pieza más barata.

## The Peaceful pack.

lesson-medic-1 = Un médico protege de un golpe a los aliados de sus cuatro lados. Captura al bombardero sin perder ninguna pieza.
lesson-medic-1-retry = Solo la torre tiene escudo, así que solo ella puede sobrevivir a la explosión.
lesson-medic-1-done = El escudo absorbió la explosión, y la dama y la torre negras no tenían ninguno.
lesson-medic-2 = Los escudos se dan al empezar tu turno. Pon tu dama junto al médico y luego da mate en g7: dos turnos.
lesson-medic-2-retry = En c3, la dama recibe un escudo y apunta a g7.
lesson-medic-2-done = Una captura solo rompería el escudo de la dama, así que es jaque mate.
lesson-medic-3 = Un médico repone los escudos rotos, pero él nunca tiene uno. Da jaque y captura al médico negro en dos turnos.
lesson-medic-3-retry = Busca el jaque de caballo que ataca también al médico.
lesson-medic-3-done = Sin el médico, un escudo roto ya no vuelve.

lesson-ninja-1 = Tras capturar, un ninja puede recorrer hasta dos casillas y volver a capturar. Captura el peón y la dama.
lesson-ninja-1-retry = Captura primero el peón y usa la acción extra para ir de lado hasta la dama.
lesson-ninja-1-done = Dos capturas en un turno. Ahora el ninja se queda dos turnos sin acción extra.
lesson-ninja-2 = La acción extra también sirve para huir. Captura la torre defendida y conserva tu ninja.
lesson-ninja-2-retry = Tras la captura, sigue hasta una casilla que las negras no ataquen.
lesson-ninja-2-done = El ninja se esfumó antes de que las negras pudieran recapturar.
lesson-ninja-3 = El ninja negro planea capturar tu peón y, con su acción extra, una torre. Pon a salvo las dos torres.
lesson-ninja-3-retry = Si mueves una torre, queda la otra, así que mueve el peón que el ninja necesita capturar primero.
lesson-ninja-3-done = Sin nada que capturar antes, un ninja solo se mueve una casilla.

lesson-parasite-1 = Un parásito puede infectar a un enemigo vecino, aunque tenga escudo, y hacerlo tuyo. Infecta a la dama.
lesson-parasite-1-retry = Deja el parásito donde está y usa Infectar con la dama.
lesson-parasite-1-done = Es tuya para siempre, pero si la destruyen, tu parásito también muere.
lesson-parasite-2 = Una pieza infectada da jaque al instante. Da mate a las negras con una de sus propias piezas.
lesson-parasite-2-retry = Infecta a la pieza que está en la fila del rey.
lesson-parasite-2-done = Las negras recibieron mate de su propia torre.
lesson-parasite-3 = Un parásito muere con cualquier pieza que haya infectado. Destruye al parásito negro en un turno.
lesson-parasite-3-retry = No alcanzas al parásito, así que captura la pieza que acaba de infectar.
lesson-parasite-3-done = La pieza infectada se llevó consigo a su parásito.

lesson-peacekeeper-1 = Los enemigos junto a un pacificador no pueden capturar ni dar jaque. Sal del jaque y conserva tu dama.
lesson-peacekeeper-1-retry = Si mueves el rey, cae la dama, así que pon el pacificador junto al caballo.
lesson-peacekeeper-1-done = El caballo aún podía moverse, pero no capturar estando junto al pacificador.
lesson-peacekeeper-2 = Ni siquiera un rey puede capturar mientras está junto a tu pacificador. Da mate con tu dama.
lesson-peacekeeper-2-retry = Pon la dama justo delante del rey: no necesita defensa.
lesson-peacekeeper-2-done = El rey está pacificado, así que no puede capturar a la dama.
lesson-peacekeeper-3 = Tu torre está pacificada. Aléjala con jaque y luego captura al pacificador desde lejos: dos turnos.
lesson-peacekeeper-3-retry = Da un jaque con el que la torre ataque también al pacificador.
lesson-peacekeeper-3-done = Un pacificador no puede hacer nada contra lo que no tiene al lado.

## The Trickery pack.

lesson-witch-1 = Una bruja invoca a su lado una rata, que avanza al instante y captura de frente. Captura la dama.
lesson-witch-1-retry = Invoca la rata en e5, justo debajo de la dama.
lesson-witch-1-done = La rata sigue avanzando sola tras cada turno tuyo, y la bruja vuelve a estar lista en tres.
lesson-witch-2 = Una rata da jaque al rey que tenga justo delante. Invoca una que dé mate.
lesson-witch-2-retry = Invoca la rata en h6 para que avance a h7, donde la defiende tu alfil.
lesson-witch-2-done = Hasta una rata puede darle mate a un rey.
lesson-witch-3 = La rata de una bruja no ataca detrás de ella. Ataca a la bruja por detrás con jaque y captúrala en dos turnos.
lesson-witch-3-retry = Una rata nueva puede capturar en e4, así que da jaque con el caballo que puede ponerse detrás de la bruja.
lesson-witch-3-done = Las ratas solo van hacia delante, así que acércate a la bruja por detrás.

lesson-assassin-1 = Al capturar, un asesino golpea también las tres casillas de delante. Destruye la torre, la dama y el alfil a la vez.
lesson-assassin-1-retry = Captura el peón, que está justo delante de las tres piezas.
lesson-assassin-1-done = Una sola captura destruyó cuatro piezas.
lesson-assassin-2 = Los peones que defienden una pieza quedan en el cono del asesino. Captura la torre sin perder ninguna pieza.
lesson-assassin-2-retry = Captura con el asesino, que destruye también los dos peones.
lesson-assassin-2-done = Los peones cayeron con la torre, así que nada pudo recapturar.
lesson-assassin-3 = El cono destruyó a tus defensores más cercanos, pero solo alcanza una fila. Captura al asesino desde lejos.
lesson-assassin-3-retry = Tu alfil estaba fuera del cono y tiene vía libre.
lesson-assassin-3-done = Mantén a tus defensores lejos de un asesino, o detrás de él.

lesson-prankster-1 = Un bromista se mueve como la última pieza que movió el rival. Las negras movieron la dama: captúrala.
lesson-prankster-1-retry = Por ahora el bromista se mueve como una dama, así que llévalo por la diagonal.
lesson-prankster-1-done = Muevan lo que muevan las negras, tu bromista lo copia durante un turno.
lesson-prankster-2 = Da un jaque que obligue a las negras a mover el caballo y luego salta sobre la dama: dos turnos.
lesson-prankster-2-retry = Da jaque con la torre en la última fila, donde solo el caballo puede taparlo.
lesson-prankster-2-done = Tú decidiste qué movían las negras y, con ello, cómo se movería tu bromista.
lesson-prankster-3 = El bromista negro copiará la pieza que muevas. Captura el caballo sin perder ninguna pieza.
lesson-prankster-3-retry = El bromista está en la columna del caballo, así que captura con una pieza que no se mueva por columnas.
lesson-prankster-3-done = Al moverse como un alfil, el bromista no puede recapturar.

lesson-taser-1 = Un táser nunca captura, pero aturde dos turnos al enemigo que tiene justo delante. Aturde a la dama.
lesson-taser-1-retry = Deja el táser donde está y usa Aturdir con la dama.
lesson-taser-1-done = Durante dos turnos, la dama no puede moverse, capturar ni dar jaque.
lesson-taser-2 = Un rey aturdido no puede huir de un jaque. Da mate en dos turnos.
lesson-taser-2-retry = Primero aturde al rey y luego da jaque con la torre.
lesson-taser-2-done = Jaque mate en medio de un tablero despejado.
lesson-taser-3 = Un táser solo amenaza la casilla que tiene delante. Clávalo contra su rey y captúralo en dos turnos.
lesson-taser-3-retry = Pon tu dama en la diagonal que pasa por el táser y llega al rey.
lesson-taser-3-done = De lado o de lejos, un táser es inofensivo.

lesson-hunter-1 = Un cazador marca como presa a un vecino y lo sigue gratis. Atrapa al peón más adelantado en dos turnos.
lesson-hunter-1-retry = Ponte junto al peón más adelantado para marcarlo y luego captúralo.
lesson-hunter-1-done = El peón huyó, y el cazador dio un paso gratis tras él.
lesson-hunter-2 = El cazador negro ha marcado a tu caballo, pero solo lo sigue un paso. Pon el caballo a salvo.
lesson-hunter-2-retry = Salta a tres casillas del cazador, o su paso gratis lo pondrá otra vez a tu lado.
lesson-hunter-2-done = Una jugada larga deja atrás a un cazador, que pierde a su presa.

## The Sneaky pack.

lesson-shapeshifter-1 = Un metamorfo se mueve como un rey y toma una forma al azar tras cada captura. Captura la torre.
lesson-shapeshifter-1-retry = La torre está a un paso en diagonal.
lesson-shapeshifter-1-done = Tiene los movimientos y las habilidades de su nueva forma hasta que vuelva a capturar.
lesson-shapeshifter-2 = Este metamorfo tiene forma de caballo, y la conserva mientras no capture. Da mate con él.
lesson-shapeshifter-2-retry = Salta como un caballo a una casilla que ataque al rey.
lesson-shapeshifter-2-done = Si te gusta una forma, haz jugadas sin captura para conservarla.
lesson-shapeshifter-3 = El metamorfo negro tiene forma de torre. Clávalo contra su rey por una diagonal y captúralo en dos turnos.
lesson-shapeshifter-3-retry = Pon tu dama en la diagonal que pasa por el metamorfo y llega al rey.
lesson-shapeshifter-3-done = Un metamorfo solo tiene los movimientos de su forma actual, así que fíjate antes de atacar.

lesson-guard-1 = A izquierda y derecha de un guardián hay muros, donde no se puede capturar nada. Salva las dos torres.
lesson-guard-1-retry = Pon el guardián entre las torres, para que cada una quede en un muro.
lesson-guard-1-done = El caballo no puede capturar ninguna de las torres mientras el guardián siga ahí.
lesson-guard-2 = Ninguna pieza puede entrar en un muro ni atravesarlo. Mueve el guardián para dar mate.
lesson-guard-2-retry = Baja el guardián una casilla: abre la fila de la torre y levanta un muro en f7.
lesson-guard-2-done = El muro le quitó al rey su última salida.
lesson-guard-3 = Los muros de un guardián no lo protegen a él. Captúralo, y luego al alfil que resguarda: dos turnos.
lesson-guard-3-retry = Captura primero al guardián, con jaque, y sus muros desaparecerán.
lesson-guard-3-done = Los muros caen con el guardián.

lesson-imitater-1 = Un imitador se mueve como un rey, pero puede ponerse junto al rey enemigo. Da mate con él.
lesson-imitater-1-retry = Ponlo justo delante del rey, donde lo defiende tu peón.
lesson-imitater-1-done = El imitador ataca al rey y todas sus salidas, algo que tu rey nunca podría hacer.
lesson-imitater-2 = Un imitador no es un rey, así que se le puede capturar. Da jaque al rey de verdad y captura al imitador en dos turnos.
lesson-imitater-2-retry = Da jaque por la última fila, y el rey tendrá que apartarse.
lesson-imitater-2-done = Las negras siguen jugando sin él: solo cuenta el rey de verdad.

lesson-chainer-1 = Un encadenador congela toda pieza vecina, amiga o enemiga. Congela la dama, la torre y el caballo a la vez.
lesson-chainer-1-retry = Busca la única casilla que toca las tres piezas.
lesson-chainer-1-done = No pueden moverse, capturar ni dar jaque hasta que se vaya el encadenador.
lesson-chainer-2 = Un encadenador también congela al rey, y le da jaque. Da mate desde una casilla que no ataque ninguna pieza lejana.
lesson-chainer-2-retry = La torre y el caballo negros están demasiado lejos para congelarlos, así que evita las casillas que atacan.
lesson-chainer-2-done = El rey y la dama están congelados, y ninguna otra pieza alcanza al encadenador.
lesson-chainer-3 = El encadenador negro congela a su propio rey. Da mate por una línea que el encadenador no pueda tapar.
lesson-chainer-3-retry = Da jaque al rey por el lado opuesto al encadenador.
lesson-chainer-3-done = El rey congelado no pudo salir del jaque.

## The Mutant pack.

lesson-mutant-1 = Un mutante suma a sus movimientos los de cada pieza que captura. Da mate en un turno.
lesson-mutant-1-retry = Captura la pieza cuyos movimientos permitirán al mutante atacar por la fila del rey.
lesson-mutant-1-done = Ahora el mutante se mueve como una torre, además de como un rey.
lesson-mutant-2 = Un mutante puede usar sus nuevos movimientos al instante. Consigue el salto del caballo y captura la dama en dos turnos.
lesson-mutant-2-retry = Captura el caballo, y el mutante atacará a la vez al rey y a la dama.
lesson-mutant-2-done = El mutante conserva todos los movimientos que consigue.
lesson-mutant-3 = El mutante negro ya se mueve también como un alfil. Clávalo contra su rey por una fila y captúralo en dos turnos.
lesson-mutant-3-retry = Pon tu torre en la fila que pasa por el mutante y llega al rey.
lesson-mutant-3-done = Ataca a un mutante por una línea que aún no haya aprendido.

lesson-checker-1 = Una ficha captura saltando en diagonal hacia delante, y puede seguir saltando. Captura tres piezas en un turno.
lesson-checker-1-retry = Salta el caballo y sigue saltando: la torre y luego la dama.
lesson-checker-1-done = Tres capturas en un turno, con una de las piezas más baratas.
lesson-checker-2 = En la última fila, una ficha se corona y ya puede ir hacia atrás. Captura la torre y la dama en un turno.
lesson-checker-2-retry = Salta la torre para coronar y luego salta hacia atrás sobre la dama.
lesson-checker-2-done = Una ficha coronada se mueve y salta en las cuatro diagonales.
lesson-checker-3 = Una ficha necesita una casilla libre donde caer. Captura la torre a la que defiende, sin perder ninguna pieza.
lesson-checker-3-retry = La ficha caería en c4, así que deja ahí tu alfil.
lesson-checker-3-done = Con su casilla de llegada ocupada, la ficha no puede saltar.

lesson-smasher-1 = Un ariete recorre hasta tres casillas y golpea también al enemigo que hay tras su víctima. Destruye la dama.
lesson-smasher-1-retry = Captura el peón que está delante de ella.
lesson-smasher-1-done = Esconderse justo detrás de otra pieza no sirve contra un ariete.
lesson-smasher-2 = Un ariete solo alcanza tres casillas. Clávalo contra su rey desde más lejos y captúralo en dos turnos.
lesson-smasher-2-retry = Pon una torre en la columna del ariete, a cuatro casillas de él o más.
lesson-smasher-2-done = Una torre llega más lejos que un ariete.

lesson-scientist-1 = Cada cuatro turnos, un científico puede convertir en mutante a un peón vecino. Da mate en un turno.
lesson-scientist-1-retry = Usa Mutar con el peón que está junto al rey.
lesson-scientist-1-done = El nuevo mutante ataca todas las casillas que lo rodean, y el científico lo defiende.
lesson-scientist-2 = El científico negro está a punto de convertir un peón en mutante, con mate. Salva a tu rey.
lesson-scientist-2-retry = Captura al científico antes de que pueda mutar al peón.
lesson-scientist-2-done = Si un científico con la carga completa está junto a un peón, trata a ese peón como a un mutante.

lesson-slime-1 = Quien captura a un limo queda aturdido dos turnos. Da un jaque que obligue a la dama a capturar al tuyo.
lesson-slime-1-retry = Ponlo junto al rey, en la casilla que defiende tu peón.
lesson-slime-1-done = La dama se queda pegada dos turnos, justo donde tu peón puede capturarla.
lesson-slime-2 = Una pieza aturdida no defiende nada. Haz que la dama capture a tu limo y luego da mate: dos turnos.
lesson-slime-2-retry = Primero da jaque con el limo en g8 y luego lleva el caballo a f7.
lesson-slime-2-done = La dama aturdida solo pudo mirar, y además bloqueó a su propio rey.
lesson-slime-3 = Solo un rey puede capturar a un limo sin quedar aturdido. Captura al limo negro y luego el peón: dos turnos.
lesson-slime-3-retry = Captura al limo con el rey, para que la torre quede libre y capture el peón.
lesson-slime-3-done = Déjale el limo a tu rey, o a una pieza de la que puedas prescindir dos turnos.

## The Variant pack.

lesson-archbishop-1 = Un arzobispo se mueve como un alfil o salta como un caballo. Da mate con él, sin ayuda.
lesson-archbishop-1-retry = Salta a la diagonal del rey, a dos casillas de él.
lesson-archbishop-1-done = Da jaque como un alfil y cubre las dos salidas como un caballo.
lesson-archbishop-2 = Primero en diagonal y luego un salto. Ataca al rey y a la dama a la vez, y captúrala en dos turnos.
lesson-archbishop-2-retry = Ve en diagonal a la casilla que está a un salto de caballo de los dos.
lesson-archbishop-2-done = Un arzobispo puede llegar desde muy lejos y atacar como un caballo.
lesson-archbishop-3 = Un arzobispo no se mueve por filas ni columnas. Clávalo contra su rey y captúralo en dos turnos.
lesson-archbishop-3-retry = Pon tu torre en la columna que pasa por el arzobispo y llega al rey.
lesson-archbishop-3-done = Una torre puede atacar a un arzobispo sin que él la ataque.

lesson-knighted-pawn-1 = Un peón jinete también puede saltar una fila hacia delante y dos columnas hacia un lado. Corónalo con mate.
lesson-knighted-pawn-1-retry = Salta sobre la dama, y el peón jinete coronará ahí.
lesson-knighted-pawn-1-done = Saltó, capturó y se convirtió en dama en una sola jugada.
lesson-knighted-pawn-2 = Un peón jinete solo ataca la fila que tiene delante. Da jaque desde detrás de él y captúralo en dos turnos.
lesson-knighted-pawn-2-retry = Pon tu torre entre el rey y el peón jinete.
lesson-knighted-pawn-2-done = De lado o por detrás, está tan indefenso como cualquier peón.

lesson-giraffe-1 = Una jirafa salta cuatro casillas en una dirección y una en la otra, por encima de todo. Captura la dama.
lesson-giraffe-1-retry = Salta cuatro casillas hacia arriba y una a la derecha.
lesson-giraffe-1-done = La jirafa saltó por encima de los peones negros.
lesson-giraffe-2 = El jaque de una jirafa no se puede tapar. Da mate en un turno.
lesson-giraffe-2-retry = Busca la casilla que está cuatro filas por debajo del rey y una columna hacia un lado.
lesson-giraffe-2-done = Jaque mate a medio tablero de distancia.
lesson-giraffe-3 = Una jirafa tiene pocas jugadas, y ninguna cerca. Atrapa a la del rival y captúrala en dos turnos.
lesson-giraffe-3-retry = Tu alfil cubre sus dos únicos saltos, b4 y e7, así que atácala con tu rey.
lesson-giraffe-3-done = Una jirafa no puede tocar a una pieza que tenga al lado.

## Neutral pieces.

lesson-bear-1 = El oso es inofensivo, y los dos bandos pueden capturarlo. Úsalo para que tu ninja llegue a la dama con su acción extra.
lesson-bear-1-retry = Captura al oso antes de que se aleje y luego ve de lado hasta la dama.
lesson-bear-1-done = El oso cuenta como captura para un ninja, y como comida para un caníbal.
lesson-bear-2 = El oso pasea tras cada turno, pero nunca destapa un jaque. Tu rey está a salvo, así que da mate.
lesson-bear-2-retry = El oso seguirá bloqueando a la torre negra, así que envía la tuya a la última fila.
lesson-bear-2-done = El oso se movió, pero siguió entre la torre negra y tu rey.
lesson-bear-3 = El rey negro se esconde tras el oso, que nunca destapará tu jaque. Da mate en un turno.
lesson-bear-3-retry = Captura al oso con la torre que ya está en su fila.
lesson-bear-3-done = Cuando el oso te estorbe, captúralo.

lesson-trader-1 = Lleva una pieza a un mercader para venderla por su precio y un crédito. Tienes 4 puntos: compra una dama en dos turnos.
lesson-trader-1-retry = Vende la torre por 5 puntos y luego compra la dama en la Tienda.
lesson-trader-1-done = Una venta da puntos y un crédito de la Tienda. Una compra gasta las dos cosas, y también tu turno.
lesson-trader-2 = Tienes 3 puntos y un crédito de la Tienda. Compra una pieza que dé mate desde tus filas iniciales.
lesson-trader-2-retry = Compra un alfil y ponlo en la diagonal del rey.
lesson-trader-2-done = Una pieza comprada da jaque en cuanto llega al tablero.
lesson-trader-3 = Las negras tienen un crédito y pueden comprar una pieza para tapar un jaque. Da un mate que no se pueda tapar.
lesson-trader-3-retry = Da jaque justo al lado del rey, en una casilla que defienda tu alfil.
lesson-trader-3-done = Mientras las negras tengan un crédito de la Tienda, cuenta con un defensor más.

## The Super's powers.

lesson-pawn-promoter-1 = Cada 6 turnos, esta superpieza puede convertir un peón en dama, esté donde esté. Da mate en un turno.
lesson-pawn-promoter-1-retry = Usa Coronar con el peón que está en la diagonal del rey.
lesson-pawn-promoter-1-done = El peón se convirtió en dama sin dar un paso.
lesson-pawn-promoter-2 = La superpieza negra está a punto de convertir en dama al peón de b7, con mate. Salva a tu rey.
lesson-pawn-promoter-2-retry = No alcanzas al peón, así que captura la superpieza.
lesson-pawn-promoter-2-done = El poder se fue con la superpieza, y los peones negros son solo peones.

lesson-blaster-1 = Cada dos turnos, al final, un detonador golpea todo lo que tiene al lado. El tuyo está listo: destruye tres piezas.
lesson-blaster-1-retry = Ve a la única casilla que toca las tres, y detonará por sí solo.
lesson-blaster-1-done = El detonador sale ileso y volverá a detonar en dos turnos.
lesson-blaster-2 = La explosión también alcanza a los reyes, incluido el tuyo. Destruye al rey negro en un turno.
lesson-blaster-2-retry = Ponlo junto al rey negro y lejos del tuyo.
lesson-blaster-2-done = Un rey alcanzado por una explosión pierde en el acto.
lesson-blaster-3 = El detonador negro está a punto de detonar, y también golpea a los suyos. Haz que destruya a la dama negra.
lesson-blaster-3-retry = Da jaque con el caballo, para que las negras no tengan tiempo de mover la dama ni el detonador.
lesson-blaster-3-done = Las negras perdieron la dama por su propio detonador.

lesson-transmuter-1 = Cada 9 turnos, esta superpieza puede convertir una pieza en otra al azar. Salva de la jirafa a las dos torres.
lesson-transmuter-1-retry = Si mueves una torre, queda la otra, así que usa Transmutar con la jirafa.
lesson-transmuter-1-done = Sea lo que sea ahora, ya no salta como una jirafa.
lesson-transmuter-2 = Las negras pueden transmutar a todo atacante salvo una dama. Clava la superpieza contra su rey y captúrala en dos turnos.
lesson-transmuter-2-retry = Clávala con la dama, a la que el poder no puede cambiar.
lesson-transmuter-2-done = Los reyes, las damas y las superpiezas no se pueden transmutar.

lesson-wizard-swap-1 = Un mago nunca se mueve, pero cada 5 turnos puede intercambiarse con una pieza. Da mate en un turno.
lesson-wizard-swap-1-retry = Intercámbialo con tu peón, que corona al llegar a la última fila.
lesson-wizard-swap-1-done = Un peón corona en la última fila, llegue como llegue.
lesson-wizard-swap-2 = Un mago también puede intercambiarse con un enemigo. Deja clavada la torre negra y captúrala en dos turnos.
lesson-wizard-swap-2-retry = Intercámbialo con la torre, que quedará entre tu alfil y el rey negro.
lesson-wizard-swap-2-done = Un intercambio puede llevar a un enemigo a la peor casilla del tablero.
lesson-wizard-swap-3 = Un mago no puede huir ni dar jaque, y este aún se está cargando. Captúralo en dos turnos.
lesson-wizard-swap-3-retry = Lleva tu rey junto al mago y luego captúralo.
lesson-wizard-swap-3-done = Entre un intercambio y otro, un mago está indefenso.

lesson-shield-totem-1 = Cada 3 turnos, esta superpieza puede proteger de un golpe a una pieza. Tu dama está clavada contra tu rey: consérvala.
lesson-shield-totem-1-retry = No puede salir de la columna de la torre, así que usa Proteger con ella.
lesson-shield-totem-1-done = Un escudo detiene un golpe, y el atacante se queda donde estaba.
lesson-shield-totem-2 = Las negras dieron un escudo a la torre clavada y deben esperar 3 turnos para repetir. Captúrala en dos turnos.
lesson-shield-totem-2-retry = Golpea la torre dos veces con tu alfil: el primer golpe solo rompe el escudo.
lesson-shield-totem-2-done = Dos golpes seguidos vencen al Tótem protector.

lesson-gravity-well-1 = Un pozo acerca un paso las piezas que están a dos casillas o menos. Arrastra las tres hasta tu encadenador para congelarlas.
lesson-gravity-well-1-retry = Abre el pozo en la casilla del propio encadenador.
lesson-gravity-well-1-done = Un solo pozo las reunió, y el encadenador congeló a las tres.
lesson-gravity-well-2 = Un pozo también atrae a tus piezas, incluso en diagonal. Corona los dos peones a la vez, en c8 y d8.
lesson-gravity-well-2-retry = Abre el pozo en la última fila, entre los dos peones.
lesson-gravity-well-2-done = Dos damas en un turno.
lesson-gravity-well-3 = El pozo de las negras puede sacar a tu torre de su línea y evitar un jaque. Da mate sin que puedan usarlo.
lesson-gravity-well-3-retry = Captura la superpieza al dar jaque, y el poder se irá con ella.
lesson-gravity-well-3-done = Sin superpieza no hay poder.

lesson-curse-dealer-1 = Una pieza maldita solo alcanza una casilla en su turno siguiente. La dama negra ataca a los dos caballos: consérvalos.
lesson-curse-dealer-1-retry = Si mueves un caballo, queda el otro, así que usa Maldecir con la dama.
lesson-curse-dealer-1-done = La maldición dura un turno, y tu superpieza vuelve a estar lista en 4.
lesson-curse-dealer-2 = Las negras pueden anular un jaque lejano con una maldición, pero los caballos son inmunes. Da mate en un turno.
lesson-curse-dealer-2-retry = Un alfil maldito solo da jaque a una casilla de distancia, así que da jaque con el caballo.
lesson-curse-dealer-2-done = Contra el Mal de ojo, confía en tus caballos.
