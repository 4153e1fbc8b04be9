## Making a room, or joining one.

entrance-make = Neuer Raum
entrance-code = Oder Code eingeben
entrance-join = Beitreten
entrance-passphrase = Passwort
entrance-continue = Weiter
entrance-needs-server = Online-Räume brauchen einen Server, und diese Kopie läuft ohne. Starte einen mit { $command }.

## The ways back to the player's rooms. $code is a room's code.

return-rooms = Deine Räume
return-to-room = Zurück zu deinem Raum
return-fewer = Weniger Räume
return-all = Alle { $count } Räume
return-dismiss = Raum { $code } ausblenden
return-turn-of-seat = { $seat } ist dran
return-game =
    { $game ->
        [ludo] Ludo
       *[chess] Schach
    }
