## Achievements.

achievement-first-win = Primera corona
achievement-first-win-task = Gana una partida.
achievement-kamikaze = ¡Si caigo, caes conmigo!
achievement-kamikaze-task = Desbloquea el kamikaze, o consigue uno coronando un bombardero.
achievement-joke = Quien ríe último…
achievement-joke-task = Destruye a un bufón enemigo.
achievement-chain = Reacción en cadena
achievement-chain-task = Provoca dos explosiones con una sola acción.
achievement-stomp = A pasos agigantados
achievement-stomp-task = Captura tres piezas con un solo pisotón de un gigante.
achievement-lunches = Menú de tres platos
achievement-lunches-task = Dale tres comidas a un caníbal.
achievement-ninja = Visto y no visto
achievement-ninja-task = Captura con la acción extra de un ninja.
achievement-infect = Intriga palaciega
achievement-infect-task = Infecta a una dama con un parásito.
achievement-rat = Pequeña pero hambrienta
achievement-rat-task = Haz que una de tus ratas capture una pieza.
achievement-regicide = ¿Mate? ¿Para qué?
achievement-regicide-task = Gana alcanzando al rey enemigo con una explosión.
achievement-shop = Toma y daca
achievement-shop-task = Vende una pieza y luego compra otra en la Tienda.
achievement-power = Actuación estelar
achievement-power-task = Usa el poder de una superpieza.
achievement-custom = ¡Está viva!
achievement-custom-task = Gana con una pieza del Creador de piezas aún en el tablero.
achievement-expert = Matagigantes
achievement-expert-task = Gana en el nivel Experto, sin pistas y sin deshacer.
achievement-first-lesson = Primer día de clase
achievement-first-lesson-task = Termina la primera lección.
achievement-every-lesson = Cuadro de honor
achievement-every-lesson-task = Termina todas las lecciones.
achievement-ten-puzzles = Sin problema
achievement-ten-puzzles-task = Resuelve 10 problemas.
achievement-hundred-puzzles = Mente maestra
achievement-hundred-puzzles-task = Resuelve 100 problemas.
achievement-first-stage = Peldaño a peldaño
achievement-first-stage-task = Supera la primera etapa de la Escalera.
achievement-whole-ladder = En lo más alto
achievement-whole-ladder-task = Vence a todos los rivales de la Escalera.
achievement-every-star = Cielo estrellado
achievement-every-star-task = Consigue todas las estrellas de la Escalera.
achievement-week = Siete días seguidos
achievement-week-task = Mantén una racha de 7 retos diarios.
place-locked =
    { $kind_gender ->
        [f] { CAP($kind_the) } está bloqueada. Para desbloquearla: { $task }
       *[m] { CAP($kind_the) } está bloqueado. Para desbloquearlo: { $task }
    }

## Saved armies and the custom piece.

saved-army-unnamed = Ponle un nombre al ejército.
saved-army-name-taken = Ya tienes un ejército llamado «{ $name }». Elige otro nombre.
saved-army-missing = No hay ningún ejército guardado con ese nombre.
saved-army-damaged = El código de ese ejército está dañado.
profile-too-large = Tus resultados y ejércitos guardados ocuparían demasiado: más de { $kilobytes } kB.
saved-armies-full = Puedes guardar { $limit } ejércitos. Elimina uno para hacer sitio.
army-link-opened = El ejército compartido está en el tablero.
army-link-beside-game = El ejército compartido está en el tablero. La sala { $code } te espera en Salas.
design-saved-for-later = Pieza guardada. El cambio se aplicará en tu próximo reclutamiento.
design-deleted-for-later = Pieza eliminada. El cambio se aplicará en tu próximo reclutamiento.

## Lessons, puzzles, the Ladder and the daily challenge. Their own words load when one is opened.

activity-unknown = Este Parlour no tiene ninguna lección, problema ni rival con el nombre { $key }.
activity-damaged = No indica de qué lección, problema o rival se trata.
