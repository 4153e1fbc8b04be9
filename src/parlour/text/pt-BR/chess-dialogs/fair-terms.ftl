## The Fair terms page. It loads with the other dialog pages.

fair-terms-closed = Defina isto no início da partida, antes de as brancas terminarem a escalação.
fair-terms-draft =
    { $kind ->
        [blind] Ninguém vê o outro exército até os dois lados terminarem
        [mirror] As brancas escalam, e as pretas recebem o mesmo exército
       *[open] As pretas escalam depois e veem o exército das brancas
    }
fair-terms-handicap = Cada lado tem seu próprio orçamento
fair-terms-no-handicap = No espelho, os orçamentos são iguais
fair-terms-clock = Para cada lado. Depois, o exército é completado automaticamente
fair-terms-minutes =
    { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }
fair-terms-takebacks = O lance volta se os dois concordarem
fair-terms-for-two = Partidas com amigos também têm escalação às cegas, relógio da escalação e a opção de voltar lances.
