## The Piece Almanac.

almanac-chapters = Capítulo
almanac-chapter =
    { $group ->
        [standard] Padrão
        [spawned] Crias
        [neutral] Neutras
        [power] Super
        [custom] Sua peça
       *[badges] Ícones
    }
almanac-articles = Verbetes
almanac-use = Como usar:
almanac-beat = Como enfrentar:
almanac-worth =
    { $group ->
        [standard] Valor: { NUMBER($points, minimumFractionDigits: 1) } pts
        [custom] Valor estimado: { NUMBER($points, minimumFractionDigits: 1) } pts
       *[special] Valor medido: { NUMBER($points, minimumFractionDigits: 1) } pts
    }
almanac-locked = Peça bloqueada. Para desbloquear: { $task }
almanac-classic-cost = Preço Clássico: { $cost }
almanac-fair-cost = Preço Justo: { $cost }
almanac-badge =
    { $badge ->
        [check] Em xeque ou dando xeque
        [shield] Com escudo contra um golpe
        [stun] Atordoada, com os turnos que faltam
        [frozen] Congelada por um Carcereiro
        [walled] Presa pelos muros do próprio Guarda, na escalação
        [pacified] Pacificada: não ataca
        [curse] Amaldiçoada: só alcança uma casa
        [life] Tem uma vida extra
        [charge] Carregando, com os turnos que faltam; fica dourado com a carga completa
        [cooldown] Sem ação extra, com os turnos que faltam
        [link] Infectada: se morrer, leva o Parasita junto
        [form] Um Metamorfo nesta forma
        [copy] Um Gaiato, com a peça que ele copia agora
       *[grown] Aprendeu novos movimentos
    }
diagram-title = Alcance: { $kind }
diagram-mark =
    { $mark ->
        [move] só anda
        [capture] só captura
       *[both] anda e captura
    }

## Achievements and results.

results-progress = Você tem { $earned } de { $count }. Ganhe conquistas contra a IA e em Mais modos.
results-earned = (desbloqueada)
results-unearned = (bloqueada)
results-unlocks = Desbloqueia { $kind_the }.
results-online = Online
results-level = Nível
results-draws = Empates
results-losses = Derrotas
results-people = Contra pessoas
results-skill-note = Força abaixo de { $hard } conta como Normal; a partir de { $hard }, como Difícil; e { $most }, como Mestre.
