## Making a room, or joining one.

entrance-make = New room
entrance-code = Or join with a code
entrance-join = Join
entrance-passphrase = Passphrase
entrance-continue = Continue
# $command is typed in a terminal.
entrance-needs-server = Online rooms need a server, and this copy runs without one. Start one with { $command }.

## The ways back to the player's rooms. $code is a room's code.

return-rooms = Your rooms
return-to-room = Return to your room
return-fewer = Fewer rooms
# There are at least four.
return-all = All { $count } rooms
return-dismiss = Dismiss room { $code }
# $seat is a seat-colour.
return-turn-of-seat = { $seat }’s turn
return-game =
    { $game ->
        [ludo] Ludo
       *[chess] Chess
    }
