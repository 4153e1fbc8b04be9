## Making a room, or joining one.

entrance-make = Nova sala
entrance-code = Ou entre com um código
entrance-join = Entrar
entrance-passphrase = Senha
entrance-continue = Continuar
entrance-needs-server = As salas online precisam de um servidor, e esta cópia roda sem um. Para iniciar um servidor, use { $command }.

## The ways back to the player's rooms. $code is a room's code.

return-rooms = Suas salas
return-to-room = Voltar para a sua sala
return-fewer = Menos salas
return-all = Todas as { $count } salas
return-dismiss = Tirar a sala { $code } da lista
return-turn-of-seat = Vez { $seat_of }
return-game =
    { $game ->
        [ludo] Ludo
       *[chess] Xadrez
    }
