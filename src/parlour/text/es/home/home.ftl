## The home page.

home-tagline = Dos juegos de mesa. Las partidas se guardan solas.
home-games = Juegos
home-pitch =
    { $game ->
        [ludo] Da la vuelta al tablero con cuatro fichas, contra tres bots. No hay casillas seguras.
       *[chess] Gasta tus puntos en un ejército de bombarderos, gigantes y ninjas, y dale mate a la IA.
    }
home-play =
    { $game ->
        [ludo] Jugar al ludo
       *[chess] Jugar al ajedrez
    }
home-continue-game =
    { $game ->
        [ludo] Seguir con el ludo
       *[chess] Seguir con el ajedrez
    }
home-new-room =
    { $game ->
        [ludo] Crear sala de ludo
       *[chess] Crear sala de ajedrez
    }
home-online = Jugar con amigos
home-online-note = En línea, cada cual en su dispositivo. No hace falta cuenta.
home-no-such-room = No hay ninguna sala en ese enlace. Puede que esté mal escrito o que la sala haya caducado.
home-try-a-code = Prueba con un código o crea una sala.
home-whats-next = Para seguir jugando
home-daily = Reto de ajedrez de hoy
home-ladder = La Escalera de ajedrez
home-offline = Ya puedes jugar sin conexión.
home-licences = Licencias
