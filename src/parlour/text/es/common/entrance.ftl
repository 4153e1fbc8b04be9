## Making a room, or joining one.

entrance-make = Nueva sala
entrance-code = O entra con un código
entrance-join = Entrar
entrance-passphrase = Contraseña
entrance-continue = Continuar
entrance-needs-server = Las salas en línea necesitan un servidor, y esta copia funciona sin él. Inicia uno con { $command }.

## The ways back to the player's rooms. $code is a room's code.

return-rooms = Tus salas
return-to-room = Volver a tu sala
return-fewer = Ver menos salas
return-all = Ver las { $count } salas
return-dismiss = Ocultar la sala { $code }
return-turn-of-seat = Turno de { $seat_the }
return-game =
    { $game ->
        [ludo] Ludo
       *[chess] Ajedrez
    }
