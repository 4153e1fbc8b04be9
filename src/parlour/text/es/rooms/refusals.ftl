## Joining a room.

room-bad-token = El token debe tener 32 dígitos hexadecimales.
room-needs-name = Escribe un nombre para entrar en esta sala.
room-no-longer-member = Ya no estás en esta sala.
room-full = Esta sala está llena: caben { $limit } personas.
room-name-blank = Escribe un nombre para que los demás sepan quién eres.
room-name-of-bot = Ese nombre es de un bot. Elige otro.
room-name-taken = Aquí ya hay alguien que se llama «{ $name }». Elige otro nombre.
room-name-kept =
    { $who ->
        [first] El nombre «{ $name }» está reservado para alguien que juega aquí. Si eres tú, usa «Cambiar de dispositivo» donde jugaste por última vez, o elige otro nombre.
       *[other] El nombre «{ $name }» está reservado para alguien que juega aquí. Si eres tú, usa «Cambiar de dispositivo» donde jugaste por última vez, o pide al anfitrión que libere ese nombre.
    }
room-deleted = El anfitrión ha eliminado esta sala.
room-removed = El anfitrión te ha expulsado de esta sala.
room-moved = Tu lugar en esta sala ha pasado a otro dispositivo.
room-handover-spent = Ese enlace sirve una sola vez, durante { $minutes } minutos. Crea otro en el dispositivo que tiene el asiento.
room-handover-to-player = Ese enlace es para { $name }, y este navegador ya tiene otro lugar en esta sala.
room-emote-too-soon = Espera un momento antes de enviar otra reacción.

## Seats.

room-only-watching = Estás mirando. Solo quien juega puede hacer eso.
room-no-such-seat = No hay ningún asiento { $typed }. Los asientos son: { $colours }.
room-seats-fixed = Los asientos solo se pueden cambiar en el vestíbulo.
room-seat-taken = Ese asiento es de { $name }.
room-slow-seat-kept = { $name } conserva ese asiento hasta que se le acabe el tiempo.
room-seated-already = Ya tienes un asiento en esta partida.
room-players-away = Todos los jugadores están ausentes. Podrás sentarte cuando vuelva alguno.
room-no-such-bot =
    { $bots_count ->
        [0] Este juego no tiene bots en línea.
       *[other] Un bot puede ser { $bots_or }.
    }
room-seat-not-in-game =
    { $colour ->
        [red] Rojo no juega en esta partida.
        [blue] Azul no juega en esta partida.
        [yellow] Amarillo no juega en esta partida.
       *[green] Verde no juega en esta partida.
    }

## The host's powers.

room-host-only =
    { $action ->
        [start] Solo { $name }, que dirige la sala, puede empezar la partida.
        [adjourn] Solo { $name }, que dirige la sala, puede volver al vestíbulo.
        [reseat] Solo { $name }, que dirige la sala, puede cambiar el asiento de otra persona.
        [remove] Solo { $name }, que dirige la sala, puede expulsar a un espectador.
        [delete] Solo { $name }, que fue quien dirigió la sala primero, puede eliminarla.
       *[configure] Solo { $name }, que dirige la sala, puede cambiar los ajustes.
    }
room-lobby-only =
    { $action ->
        [start] Solo puedes empezar la partida en el vestíbulo.
       *[configure] Solo puedes cambiar los ajustes en el vestíbulo.
    }
room-no-such-member = Esa persona ya ha salido de la sala.
room-remove-player = { $name } tiene un asiento. Solo se puede expulsar a los espectadores.
room-remove-earlier = Solo puedes expulsar a quienes entraron después que tú.
room-no-such-limit = El límite es de { $limits_or } segundos, o ninguno.
room-no-such-pace = Una partida lenta tiene { $days_or } días por jugada.
room-in-lobby-already = Ya están todos en el vestíbulo.
room-game-is-binding = Antes hay que jugar la partida hasta el final, rendirse o acordar tablas.

## A room's game.

room-not-started = La partida aún no ha empezado.
room-rematch-too-soon = Solo puede haber revancha cuando termina la partida.
room-clock-ran-out = El tiempo se agotó antes de que eso llegara.
room-nothing-to-claim = No hay ninguna victoria que reclamar.
room-claim-on-own-turn = Es tu turno, así que nadie te está haciendo esperar.
room-claim-too-soon = { $name } aún no te ha hecho esperar lo suficiente para eso.
room-log-short =
    { $expected ->
        [one] Su registro debería tener { $expected } entrada más, no { $found }.
       *[other] Su registro debería tener { $expected } entradas más, no { $found }.
    }
