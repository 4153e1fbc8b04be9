## The colours, the house rules and the bots.

ludo-colour-red = Rojo
    .lower = rojo
ludo-colour-blue = Azul
    .lower = azul
ludo-colour-yellow = Amarillo
    .lower = amarillo
ludo-colour-green = Verde
    .lower = verde

ludo-rule-quick-game = Partida rápida
ludo-effect-quick-game = Dos fichas por color, una ya fuera. Dura la quinta parte.
ludo-rule-safe-cells = Seguros
ludo-effect-safe-cells = No se come en las salidas ni en las estrellas.
ludo-rule-blockades = Barreras
ludo-effect-blockades = Dos fichas juntas cierran el paso a los rivales, salvo en una salida.
ludo-rule-three-sixes = Tres seises
ludo-effect-three-sixes = El tercer 6 seguido no se juega y hace perder el turno.
ludo-rule-bonus-rolls = Tiradas extra
ludo-effect-bonus-rolls = Comer o llegar a la meta da otra tirada.
ludo-rule-six-to-start = Salir con seis
ludo-effect-six-to-start = Solo se saca ficha con un 6.

ludo-preset-classic = Clásica
ludo-summary-of-classic = Cuatro fichas, sin seguros
ludo-preset-quick = Rápida
ludo-summary-of-quick = Dos fichas, una ya fuera
ludo-preset-family = Familiar
ludo-summary-of-family = Seguros, barreras y más
ludo-minutes = { $minutes } min
ludo-typical-length = Es lo que dura una partida típica con { $seats } jugadores, hasta la primera victoria.
ludo-preset-and-length = { $preset } · { $minutes } min
ludo-own-rules = Reglas caseras

ludo-bot-classic = Bot clásico
ludo-manner-classic = El clásico come siempre que puede.
ludo-bot-runner = Bot corredor
ludo-manner-runner = El corredor mueve su ficha más adelantada.
ludo-bot-sharp = Bot astuto
ludo-manner-sharp = El astuto juega para ganar.

## Why a roll or a move is refused.

ludo-game-over = La partida ha terminado: ganó { $winner }.
ludo-cannot-play-on = Solo se puede continuar una partida ya ganada, con varias personas y tres asientos o más.
ludo-not-your-turn = Es el turno de { $name }.
ludo-move-first = Hay que jugar el { $die } antes de volver a tirar.
ludo-roll-first = Tira el dado antes de mover una ficha.
ludo-a-face = un { $face }
ludo-token-at-home = La ficha { $token } necesita { $faces_or } para salir.
ludo-token-finished = La ficha { $token } ya está en la meta.
ludo-token-overshoots = La ficha { $token } se pasaría de la meta.
ludo-token-blocked = La ficha { $token } tiene una barrera en su camino.
ludo-token-of-rival = Esa ficha es de { $colour }.
ludo-no-such-face = Un dado marca de 1 a 6, no { $given }.
ludo-no-such-token = Las fichas van del 1 al { $tokens }, así que { $given } no sirve.

## Why a game can’t be set up, or a position can’t be.

ludo-too-few-players = Una partida necesita al menos dos jugadores.
ludo-shared-colour = Dos jugadores no pueden compartir color.
ludo-namesakes = Hay dos jugadores que se llaman «{ $name }». Cambia uno de los nombres.
ludo-unknown-seat = Un asiento puede ser { $colours_or }, y un bot, { $bots_or }.
ludo-no-such-rule = No hay ninguna regla casera llamada { $given }. Las reglas son: { $known }.
ludo-no-such-colour =
    { $given_as ->
        [turn] El turno debe ser { $known_or }, no { $given }.
       *[seat] Un asiento debe ser { $known_or }, no { $given }.
    }
ludo-no-such-progress = El avance va de { $home } a { $finish }, así que { $given } no sirve.
ludo-too-few-seats = Una partida necesita al menos dos asientos.
ludo-too-few-seats-with-tokens = Una partida necesita al menos dos asientos con fichas.
ludo-wrong-token-count = Una partida tiene cuatro asientos, cada uno con { $tokens } fichas o con ninguna.
ludo-turn-of-empty-seat = No puede ser el turno de { $colour }, porque ese asiento está vacío.
ludo-two-winners = Solo un asiento puede tener todas sus fichas en la meta.
ludo-wrong-places = Su clasificación no coincide con los asientos que han terminado.
ludo-negative-rolls = El número de tiradas no puede ser negativo.
ludo-unplayable-die = Ninguna ficha puede jugar el { $die } que está pendiente.
ludo-players-without-tokens = Sus jugadores no coinciden con los asientos que tienen fichas.
