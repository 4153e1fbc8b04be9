## Making a room, or joining one.

entrance-make = Nouveau salon
entrance-code = Ou entrez avec un code
entrance-join = Entrer
entrance-passphrase = Phrase secrète
entrance-continue = Continuer
entrance-needs-server = Les salons en ligne ont besoin d’un serveur, et cette copie n’en a pas. Lancez-en un avec { $command }.

## The ways back to the player's rooms. $code is a room's code.

return-rooms = Vos salons
return-to-room = Revenir à votre salon
return-fewer = Moins de salons
return-all = Voir les { $count } salons
return-dismiss = Masquer le salon { $code }
return-turn-of-seat = { CAP($seat_dative) } de jouer
return-game =
    { $game ->
        [ludo] Ludo
       *[chess] Échecs
    }
