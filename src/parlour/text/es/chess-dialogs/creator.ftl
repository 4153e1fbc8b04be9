## The Piece Creator.

creator-name = Nombre
creator-first-name = Dragón
creator-emoji = Emoji
creator-use-emoji = Usar { $emoji }
creator-moves = Mueve
creator-attacks = Ataca
creator-moves-way =
    { $way ->
        [nw] Se mueve hacia delante y a la izquierda
        [n] Se mueve hacia delante
        [ne] Se mueve hacia delante y a la derecha
        [w] Se mueve a la izquierda
        [e] Se mueve a la derecha
        [sw] Se mueve hacia atrás y a la izquierda
        [s] Se mueve hacia atrás
       *[se] Se mueve hacia atrás y a la derecha
    }
creator-attacks-way =
    { $way ->
        [nw] Ataca hacia delante y a la izquierda
        [n] Ataca hacia delante
        [ne] Ataca hacia delante y a la derecha
        [w] Ataca a la izquierda
        [e] Ataca a la derecha
        [sw] Ataca hacia atrás y a la izquierda
        [s] Ataca hacia atrás
       *[se] Ataca hacia atrás y a la derecha
    }
creator-shots = Disparos a distancia
creator-shots-note = Captura de lejos, sin moverse
creator-jumps = Saltos de caballo
creator-jumps-note = Para moverse o capturar
creator-chain = Capturas en cadena
creator-chain-note = Vuelve a actuar, hasta tres veces
creator-aura = Aura de encadenador
creator-aura-note = Congela las piezas vecinas
creator-promotion = Coronación
creator-promotion-note = Se vuelve dama en la última fila
creator-revenge = Venganza
creator-revenge-note = Sobrevive una vez y contraataca
creator-cost = Precio
creator-suggested = Sugerido: { $cost }
creator-fair-note = Con los precios justos, cuesta lo sugerido.
creator-save = Guardar pieza
creator-delete = Eliminar pieza
creator-discard = Descartar cambios
creator-replaced = Se ha sustituido tu pieza personalizada.
creator-deleted = Se ha eliminado tu pieza personalizada.
creator-discarded = Se han descartado tus cambios.
