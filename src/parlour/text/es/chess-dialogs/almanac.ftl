## The Piece Almanac.

almanac-chapters = Capítulo
almanac-chapter =
    { $group ->
        [standard] Básicas
        [spawned] Invocadas
        [neutral] Neutrales
        [power] Súper
        [custom] Tu pieza
       *[badges] Iconos
    }
almanac-articles = Artículos
almanac-use = Cómo usar:
almanac-beat = Cómo vencer:
almanac-worth =
    { $group ->
        [standard] Valor: { NUMBER($points, minimumFractionDigits: 1) } puntos
        [custom] Valor estimado: { NUMBER($points, minimumFractionDigits: 1) } puntos
       *[special] Valor medido: { NUMBER($points, minimumFractionDigits: 1) } puntos
    }
almanac-locked = Pieza bloqueada. Para desbloquearla: { $task }
almanac-classic-cost = Precio clásico: { $cost }
almanac-fair-cost = Precio justo: { $cost }
almanac-badge =
    { $badge ->
        [check] Está en jaque, o da jaque
        [shield] Tiene un escudo contra un golpe
        [stun] Pieza aturdida, con los turnos que le quedan
        [frozen] Pieza congelada por un encadenador
        [walled] Pieza encerrada por su propio guardián, al reclutar
        [pacified] Pieza pacificada: no puede atacar
        [curse] Pieza maldita: solo alcanza una casilla
        [life] Tiene una vida extra
        [charge] Cargando, con los turnos que faltan; dorado si la carga está completa
        [cooldown] Sin acción extra, con los turnos que faltan
        [link] Pieza infectada: su parásito muere con ella
        [form] Un metamorfo con esta forma
        [copy] Un bromista, con la pieza cuyos movimientos copia ahora
       *[grown] Ha aprendido movimientos nuevos
    }
diagram-title = Alcance: { $kind }
diagram-mark =
    { $mark ->
        [move] solo se mueve
        [capture] solo captura
       *[both] se mueve y captura
    }

## Achievements and results.

results-progress = Llevas { $earned } de { $count }. Se consiguen contra la IA y en «Más modos».
results-earned = (conseguido)
results-unearned = (sin conseguir)
results-unlocks = Así desbloqueas { $kind_the }.
results-online = En línea
results-level = Nivel
results-draws = Tablas
results-losses = Derrotas
results-people = Contra personas
results-skill-note = Una fuerza menor que { $hard } cuenta como Normal; desde { $hard }, como Difícil; y { $most }, como Experto.
