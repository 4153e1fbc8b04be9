## What a page says of its connection and its storage.

page-unanswered = No hay conexión con Parlour. Tu partida está a salvo: inténtalo de nuevo cuando Parlour vuelva.
page-waiting = Lo que acabas de hacer está pendiente de envío.
page-updated = Parlour se ha actualizado. Recarga la página.
page-reload-is-safe = Tu partida está a salvo. Si esto vuelve a aparecer, la actualización sigue en curso: inténtalo más tarde.
page-reload-loses = Este navegador no está guardando tu partida ni tu asiento, así que se perderán.
page-changed-elsewhere = La partida continuó en otra pestaña, y esta se ha puesto al día.
page-not-saving = El almacenamiento de este navegador está lleno o desactivado. Puedes seguir jugando, pero la partida se perderá al cerrar esta página.
page-not-keeping-seat = El almacenamiento de este navegador está lleno o desactivado, así que si recargas la página perderás tu lugar en la sala.
page-not-reading = El navegador no ha podido leer tus partidas guardadas.
page-cannot-open = No se puede abrir tu partida guardada.
page-left-alone = Se ha dejado tal cual, y no se guardará nada nuevo hasta que la apartes.
page-old-tab-set-aside = Lo que se jugó en una pestaña más antigua se ha apartado en «Partidas anteriores».

## Files and playable copies.

page-saved-as = Se ha guardado como { $name }.
page-file-unread = El navegador no puede leer ese archivo.
copy-blank = Esa copia de Parlour no tiene ninguna partida guardada, o está incompleta.
copy-damaged = Esa copia está incompleta o dañada.
copy-making = Creando la copia…
copy-failed = No se ha podido crear la copia. { $cause }
copy-other-unread = El navegador no ha podido leer el otro juego.
copy-unreachable = No hay conexión con Parlour.
copy-refused = El servidor respondió { $status }.

## Rooms.

page-unreachable = No se puede conectar con Parlour. Comprueba tu conexión e inténtalo de nuevo.
page-needs-code = Escribe el código de la sala o pega su enlace.
page-place-lost = Este navegador ya no tiene lugar en la sala. Si cambiaste de dispositivo, continúa allí.
page-link-cut-short = Ese enlace está incompleto. Cópialo entero o crea otro en el dispositivo que tiene el asiento.
page-link-maybe-spent = Sigues mirando, como antes. Si ese enlace era para un asiento, ya se usó o ha caducado.
page-setup-not-kept = No se han podido usar los ajustes de tu última sala, así que estos son los habituales.
page-score = Marcador: { $scores }
page-score-of = { $name } { $points }
page-rematch-asked = Has pedido la revancha.
page-rematch-wanted =
    { $names_count ->
        [one] { $names } quiere la revancha.
       *[other] { $names_and } quieren la revancha.
    }

## How a room stands, beside the way back to it.

page-room-own-turn = Tu turno
page-room-turn = Turno de { $name }
page-room-own-turn-days =
    { $days ->
        [one] Tu turno, queda { $days } día
       *[other] Tu turno, quedan { $days } días
    }
page-room-own-turn-hours =
    { $hours ->
        [0] Tu turno, queda menos de una hora
        [one] Tu turno, queda { $hours } hora
       *[other] Tu turno, quedan { $hours } horas
    }
page-room-ready = Todo listo para empezar
page-room-rematch = Piden la revancha
page-room-with = Sala con { $names_and }
page-room-news = Ha terminado una partida
page-room-own-late =
    { $game ->
        [ludo] Un bot juega por ti
       *[chess] Se te acabó el tiempo
    }
page-room-late = A { $name } se le acabó el tiempo
page-room-in-lobby = En el vestíbulo
page-room-finished = Terminada
notify-on = Parlour te avisará aquí cuando sea tu turno.
notify-turn = Te esperan en la sala { $code }.
