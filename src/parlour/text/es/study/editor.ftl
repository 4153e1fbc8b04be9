## The parts of a piece's state, in the position editor.

state-shield = Escudo
state-stun = Turnos de aturdimiento
state-curse = Maldición
state-lives = Vida extra
state-charge = Carga, de { $period }
state-cooldown = Turnos sin acción extra
state-counter = { $name }
state-link = Infectada por
state-target = Presa
state-form = Forma
state-crown = Coronada
state-learned = Movimientos aprendidos
state-copied = Se mueve como
state-add = Añadir…
state-forget = Olvidar todo
state-nobody = Nadie
state-piece = { $kind } de { $square }
state-switch =
    { $count ->
        [0] No
       *[other] Sí
    }
