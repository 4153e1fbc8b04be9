### The Almanac's advice: use-KEY is how to use a piece, and beat-KEY how to beat it.

use-king = Mantén tres piezas delante de él hasta que el rival se quede sin damas.
beat-king = Dale jaque con dos piezas, o provoca una explosión a su lado.
use-pawn = Pon los peones en la fila delantera, donde se defienden entre sí y protegen al rey.
beat-pawn = Bloquéalo de frente y atácalo de lado.
use-knight = Llévalo al centro y ataca dos piezas a la vez.
beat-knight = Persíguelo con peones, o ponte justo a su lado.
use-bishop = Recluta uno para cada color de casilla y ábreles las diagonales.
beat-bishop = Mantén tus piezas en el otro color.
use-rook = Dale una columna abierta.
beat-rook = Atácala en diagonal con algo más barato.
use-queen = Caza a distancia las piezas sueltas y mantén a la dama lejos de las baratas.
beat-queen = Ten todas tus piezas defendidas. Cualquier cambio por ella te favorece.

use-bomber = Colócalo en un flanco y mételo entre un montón de enemigos.
beat-bomber = Captúralo con algo barato mientras aún tenga a los suyos al lado.
use-giant = Lánzalo contra una fila de peones: con un paso captura dos.
beat-giant = Ocupa cuatro casillas, y en todas es vulnerable. Atácalo desde lejos.
use-cannibal = Devora piezas defendidas: como no se mueve, los defensores no pueden recapturar.
beat-cannibal = Deja una casilla de por medio y atácalo antes de su tercera comida.
use-jester = Lánzalo contra el enemigo. La primera pieza que lo capture muere.
beat-jester = Gasta un peón en su vida extra, o acaba con él con una explosión.
use-kamikaze = Llévalo junto al rey enemigo, donde nadie se atreve a capturarlo.
beat-kamikaze = Captúralo pronto con una pieza barata, lejos de las demás.

use-medic = Colócalo junto a tus mejores piezas y hazlas salir con escudo.
beat-medic = Ataca al propio médico, que nunca tiene escudo.
use-ninja = Captura una pieza defendida y luego huye o captura otra.
beat-ninja = Atácalo en diagonal, o mientras se recupera.
use-parasite = Ponlo junto a la mejor pieza del rival e inféctala.
beat-parasite = Captúralo desde lejos, o destruye la pieza infectada y caerán los dos.
use-peacekeeper = Ponlo junto a los defensores del rival y captura lo que defendían.
beat-peacekeeper = Captúralo desde dos casillas de distancia o más.

use-witch = Invoca una rata siempre que te sobre un turno, en una columna con un objetivo.
beat-witch = Sal de las columnas de las ratas y ataca antes de que se acumulen.
use-rat = Dirígela contra una pieza que no pueda apartarse.
beat-rat = Captúrala de lado, porque solo muerde de frente.
use-assassin = Captura justo delante de una fila llena de piezas.
beat-assassin = Deja vacías las tres casillas que hay detrás de lo que ataque.
use-prankster = Mantenlo en líneas abiertas y ataca cuando se mueva una dama o una torre.
beat-prankster = Mueve un peón o el rey y se volverá lento.
use-taser = Aturde a una pieza y captúrala con otra. También sirve de tapón barato.
beat-taser = Nunca captura. Acércate por cualquier lado menos de frente.
use-hunter = Marca una presa y la seguirá sin costarte un turno.
beat-hunter = Atráelo con su presa hasta una casilla que tengas atacada.

use-shapeshifter = Captura pronto un peón suelto: el metamorfo podría convertirse en dama.
beat-shapeshifter = Cámbialo por otra pieza antes de su primera captura.
use-guard = Pon tus mejores piezas en sus muros, donde nada puede capturarlas.
beat-guard = Ataca al propio guardián. Sus muros caen con él.
use-imitater = Tenlo junto al rey como guardaespaldas y sácalo al final.
beat-imitater = Es lento. Ataca por el otro flanco.
use-chainer = Colócalo en un rincón vacío. Congela enemigos y captúralos con otras piezas.
beat-chainer = Atácalo desde dos casillas de distancia o más, con caballos y alfiles.

use-mutant = Captura pronto un caballo o un alfil y quédate con sus movimientos.
beat-mutant = No le des más que peones y cámbialo mientras sea lento.
use-checker = Avanza en hileras y busca dos saltos en un turno.
beat-checker = Ten ocupada la casilla de detrás de cada pieza, o quédate en el borde.
use-smasher = Alinéalo con dos enemigos, uno detrás del otro.
beat-smasher = Quédate a cuatro casillas, o atácalo en diagonal.
use-scientist = Colócalo detrás de los peones y convierte uno en mutante cada cuatro turnos.
beat-scientist = Fuerza cambios de peones y abre el juego cuanto antes.
use-slime = Ofréceselo a una pieza cara y captúrala mientras esté aturdida.
beat-slime = Captúralo con un peón o con el rey.

use-archbishop = Acércalo al rey enemigo. Da dobles como un caballo y clava como un alfil.
beat-archbishop = Atácalo por una fila o una columna.
use-knighted-pawn = Salta los peones enemigos y corre hacia la última fila.
beat-knighted-pawn = No puede retroceder. Atácalo de lado o por detrás.
use-giraffe = Ataca pronto las filas iniciales del rival, por encima de sus peones.
beat-giraffe = Acércate. No alcanza nada a menos de cuatro casillas.

use-bear = Refúgiate tras él un turno, pero cuenta con que se moverá.
beat-bear = Captúralo cuando bloquee una línea que necesites.
use-trader = Vende una pieza que estés a punto de perder y compra otra mejor.
beat-trader = Bloquea las líneas que llevan hasta él.

use-pawn-promoter = Recluta peones y corona uno en una línea abierta.
beat-pawn-promoter = Ataca a la superpieza antes de su sexto turno.
use-blaster = Aléjalo enseguida de tu ejército y mételo en el del rival.
beat-blaster = Deja una casilla de por medio y captúralo desde lejos.
use-transmuter = Transmuta uno de tus peones o una torre enemiga.
beat-transmuter = Tarda en cargarse. Ataca pronto a la superpieza.
use-wizard-swap = Intercámbialo con la mejor pieza del rival mientras lo rodee tu ejército.
beat-wizard-swap = No puede moverse. Atácalo justo después de un intercambio.
use-shield-totem = Dale un escudo a una dama y lánzala contra piezas defendidas.
beat-shield-totem = Rompe los escudos con piezas baratas, ya que el atacante no se mueve.
use-gravity-well = Saca al rey enemigo de su refugio.
beat-gravity-well = Mantén tus piezas bien juntas, sin huecos a los que puedan arrastrarlas.
use-curse-dealer = Maldice a una dama o una torre que estés atacando, para que no pueda huir lejos.
beat-curse-dealer = Recluta caballos, que son inmunes a las maldiciones.
