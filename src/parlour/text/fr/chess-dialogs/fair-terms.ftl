## The Fair terms page. It loads with the other dialog pages.

fair-terms-closed = À régler en début de partie, avant la fin du recrutement des Blancs.
fair-terms-draft =
    { $kind ->
        [blind] Les armées restent cachées jusqu’à ce que les deux soient prêtes
        [mirror] Les Blancs recrutent, et les Noirs ont la même armée
       *[open] Les Noirs recrutent en second et voient l’armée des Blancs
    }
fair-terms-handicap = Chaque camp a son propre budget
fair-terms-no-handicap = En miroir, les budgets sont égaux
fair-terms-clock = Par camp. Passé ce délai, l’armée est complétée d’office
fair-terms-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
fair-terms-takebacks = Un coup est repris si les deux camps l’acceptent
fair-terms-for-two = Entre amis, il y a aussi le recrutement à l’aveugle ou chronométré, et les reprises de coup.
