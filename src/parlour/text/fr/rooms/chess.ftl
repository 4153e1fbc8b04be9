## A room's lobby.

lobby-needs-both-seats = Les deux places doivent être occupées.
lobby-designs-fixed = Les pièces perso sont figées dès le début de la partie.
lobby-designs-forbidden = L’hôte a interdit les pièces perso.
lobby-slow-has-no-clocks = Une partie en différé se joue sans pendule.
lobby-terms-draft =
    { $kind ->
        [blind] À l’aveugle
       *[mirror] Miroir
    }
lobby-terms-handicap = { $white } points pour les Blancs, { $black } pour les Noirs
lobby-terms-clock = Recrutement en { $minutes } min
lobby-terms-takebacks = Reprises de coup
lobby-terms-none = À l’aveugle, miroir, handicap, etc. : tout est désactivé
