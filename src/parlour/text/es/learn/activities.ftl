## Lessons

lesson-first = Primera lección
lesson-title = { $name } · { $step } de { $steps }
lesson-draft-lacks = Tu ejército aún necesita { $kinds_a_and }. Usa Borrar si no te quedan puntos.
go-on = Siguiente
go-on-lesson = Siguiente lección: { $name }

## Why a try was wrong

miss = Ese intento no funcionó.
miss-no-win =
    { $turns ->
        [0] Eso no gana a tiempo.
        [one] Ya no puedes ganar en tu próximo turno.
       *[other] Ya no puedes forzar la victoria en { $turns } turnos más.
    }
miss-out-of-time = Desde aquí ya no se puede lograr a tiempo.
task-not-kept = Has perdido una pieza que tenías que conservar.
task-not-removed = { CAP($kind_the) } de { $square } sigue ahí.
task-not-held = { CAP($kind_the) } de { $square } aún puede moverse.
task-not-gained =
    { $kind_gender ->
        [f] No tienes ninguna { $kind_lower }.
       *[m] No tienes ningún { $kind_lower }.
    }
task-not-reached = No tienes ninguna pieza en { $square }.

## Puzzles

puzzle-title =
    { $solved ->
        [one] Grado { $grade } · { $solved } resuelto
       *[other] Grado { $grade } · { $solved } resueltos
    }
puzzle-filtered = Problemas: { $theme } · Grado { $grade }
puzzle-filter-over = No quedan más problemas { $theme_of } por resolver, así que este puede ser de cualquier pieza.
puzzle-daily = El problema diario
puzzle-prompt =
    { $turns ->
        [one] Juegas con { side-name.lower }. Gana en un turno.
       *[other] Juegas con { side-name.lower }. Gana en { $turns } turnos, contra la mejor defensa.
    }
puzzle-clue = La victoria depende { $theme_of }.
puzzle-solved =
    { $help ->
        [none] Resuelto al primer intento. La victoria dependía { $theme_of }. Su regla: { $rule }
       *[some] Resuelto. La victoria dependía { $theme_of }. Su regla: { $rule }
    }
go-on-puzzle = Otro problema
go-on-skipping = Omitir

## Games against a set army

terms-skill = La IA juega con fuerza { $skill } de 10.
terms-level =
    { $level ->
        [easy] La IA juega en el nivel Fácil.
       *[normal] La IA juega en el nivel Normal.
    }
terms-prices = Las piezas tienen precios justos.
terms-budget =
    { $points ->
        [one] Tienes { $points } punto.
       *[other] Tienes { $points } puntos.
    }
terms-kinds =
    { $kinds_count ->
        [0] No hay piezas especiales.
        [one] La única pieza especial es { $kinds_the }.
       *[other] Las únicas piezas especiales son { $kinds_the_and }.
    }
terms-bans = Ningún bando puede reclutar { $kinds_plural_or }.
terms-power = Cada bando tiene una superpieza con el poder { $power }.
terms-neutrals = El oso y los mercaderes están en el tablero.
star-win = Gana
star-unassisted = Gana sin pistas y sin deshacer
star-ruled-out = Tal como está, este ejército no puede ganar la tercera estrella.
go-on-opponent = Siguiente: { $name }
ladder-locked = Vence a los rivales anteriores antes de jugar contra { $name }.
activity-not-kept = Esta partida solo dura mientras su pestaña siga abierta, porque { $game } está sin terminar.
activity-gives-up = Si empiezas esta, abandonas { $game }, que está sin terminar.

## The daily challenge

daily-puzzle-open = Aún sin resolver
daily-puzzle-solved =
    { $hints ->
        [0] Resuelto en el intento { $tries }, sin pistas
        [one] Resuelto en el intento { $tries }, con una pista
       *[other] Resuelto en el intento { $tries }, con pistas
    }
daily-draft-open = Aún sin ganar
daily-draft-won =
    { $help ->
        [none] Ganada en el turno { $turns }, sin ayuda
       *[assisted] Ganada en el turno { $turns }, con pistas o jugadas deshechas
    }
daily-result-title = Point Draft Chess, { DATE($day) }
daily-result-puzzle = 🧩 Problema: { $result }
daily-result-draft = ⚔️ Batalla: { $result }
daily-result-streak =
    { $days ->
        [one] 🔥 Racha: { $days } día
       *[other] 🔥 Racha: { $days } días
    }
daily-new-day = Este es el reto del { DATE($day) } y cuenta para esa fecha. Ya hay uno nuevo.

## The menu

menu-lessons = Has terminado { $finished } de { $count } lecciones.
menu-start = Empezar: { $name }
menu-puzzles = Has resuelto { $solved } de { $count } problemas.
menu-grade = Estás en el grado { $grade } de { $most }. También puedes elegir una pieza abajo.
menu-theme = { $solved } de { $count }
menu-opponent =
    { $earned ->
        [one] { $name }, { $earned } estrella
       *[other] { $name }, { $earned } estrellas
    }
menu-opponent-locked = { $name }, sin desbloquear
menu-army = El ejército: { $pieces }.
menu-army-kind = { $name } × { $count }
menu-wins-in =
    { $turns ->
        [one] Gana en un turno.
       *[other] Gana en { $turns } turnos.
    }
menu-streak =
    { $days ->
        [0] Supera el problema o la batalla para iniciar una racha.
        [one] Tu racha es de { $days } día. Tu récord es { $best }.
       *[other] Tu racha es de { $days } días. Tu récord es { $best }.
    }
