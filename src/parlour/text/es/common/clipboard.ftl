## Copying to the clipboard. A challenge is a link to an army, a code is an army's, and a result is the daily challenge's.

clipboard-copy =
    { $what ->
        [private-link] Copiar enlace privado
        [game-link] Copiar enlace de la partida
        [position-link] Copiar enlace de la posición
        [challenge] Copiar reto
        [code] Copiar código
        [game-state] Copiar estado de la partida
        [result] Copiar resultado
       *[link] Copiar enlace
    }
clipboard-done =
    { $what ->
        [private-link] Se ha copiado el enlace privado.
        [game-link] Se ha copiado el enlace de la partida.
        [position-link] Se ha copiado el enlace de la posición.
        [challenge] Se ha copiado el reto.
        [code] Se ha copiado el código.
        [game-state] Se ha copiado el estado de la partida.
        [result] Se ha copiado el resultado.
       *[link] Se ha copiado el enlace.
    }
clipboard-refused =
    { $what ->
        [private-link] Selecciona el enlace privado y cópialo a mano.
        [game-link] Selecciona el enlace de la partida y cópialo a mano.
        [position-link] Selecciona el enlace de la posición y cópialo a mano.
        [challenge] Selecciona el reto y cópialo a mano.
        [code] Selecciona el código y cópialo a mano.
        [game-state] Selecciona el estado de la partida y cópialo a mano.
        [result] Selecciona el resultado y cópialo a mano.
       *[link] Selecciona el enlace y cópialo a mano.
    }
clipboard-text =
    { $what ->
        [private-link] Enlace privado copiado
        [game-link] Enlace de la partida copiado
        [position-link] Enlace de la posición copiado
        [challenge] Reto copiado
        [code] Código copiado
        [game-state] Estado de la partida copiado
        [result] Resultado copiado
       *[link] Enlace copiado
    }
