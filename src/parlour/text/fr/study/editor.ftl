## The parts of a piece's state, in the position editor.

state-shield = Bouclier
state-stun = Étourdie (tours)
state-curse = Maudite
state-lives = Seconde vie
state-charge = Recharge, sur { $period }
state-cooldown = Tours sans enchaînement
state-counter = { $name }
state-link = Infectée par
state-target = Cible
state-form = Forme
state-crown = Couronnée
state-learned = Coups appris
state-copied = Joue comme
state-add = Ajouter…
state-forget = Tout oublier
state-nobody = Personne
state-piece = { $kind } en { $square }
state-switch =
    { $count ->
        [0] Non
       *[other] Oui
    }
