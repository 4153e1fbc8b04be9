## A room's lobby.

lobby-needs-both-seats = Os dois lugares precisam estar ocupados.
lobby-designs-fixed = As peças personalizadas não mudam depois que a partida começa.
lobby-designs-forbidden = O líder da sala proibiu peças personalizadas.
lobby-slow-has-no-clocks = Uma partida lenta não tem relógios.
lobby-terms-draft =
    { $kind ->
        [blind] Escalação às cegas
       *[mirror] Espelho
    }
lobby-terms-handicap = Brancas com { $white } pontos e pretas com { $black }
lobby-terms-clock = Escalação de { $minutes } min
lobby-terms-takebacks = Voltar lance
lobby-terms-none = Às cegas, espelho, vantagem e mais: tudo desativado
