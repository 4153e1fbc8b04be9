## A room's lobby.

lobby-needs-both-seats = Los dos asientos deben estar ocupados.
lobby-designs-fixed = Las piezas personalizadas quedan fijas al empezar la partida.
lobby-designs-forbidden = El anfitrión ha prohibido las piezas personalizadas.
lobby-slow-has-no-clocks = Una partida lenta no tiene relojes.
lobby-terms-draft =
    { $kind ->
        [blind] A ciegas
       *[mirror] Espejo
    }
lobby-terms-handicap = Las blancas tienen { $white } puntos y las negras, { $black }
lobby-terms-clock = { $minutes } min para reclutar
lobby-terms-takebacks = Se puede rectificar
lobby-terms-none = A ciegas, espejo, hándicap y más: todo desactivado
