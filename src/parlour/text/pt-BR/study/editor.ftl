## The parts of a piece's state, in the position editor.

state-shield = Escudo
state-stun = Turnos de atordoamento
state-curse = Maldição
state-lives = Vida extra
state-charge = Carga (até { $period })
state-cooldown = Turnos sem ação extra
state-counter = { $name }
state-link = Infectada por
state-target = Alvo
state-form = Forma
state-crown = Coroada
state-learned = Movimentos aprendidos
state-copied = Anda como
state-add = Adicionar…
state-forget = Esquecer tudo
state-nobody = Ninguém
state-piece = { $kind } em { $square }
state-switch =
    { $count ->
        [0] Não
       *[other] Sim
    }
