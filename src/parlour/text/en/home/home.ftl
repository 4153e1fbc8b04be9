## The home page.

home-tagline = Two board games. Both save as you play.
home-games = Games
home-pitch =
    { $game ->
        [ludo] Race four tokens around the loop against three bots. No cell is safe.
       *[chess] Spend your points on an army of Bombers, Giants and Ninjas, then checkmate the AI.
    }
home-play =
    { $game ->
        [ludo] Play Ludo
       *[chess] Play chess
    }
home-continue-game =
    { $game ->
        [ludo] Continue Ludo
       *[chess] Continue chess
    }
home-new-room =
    { $game ->
        [ludo] New Ludo room
       *[chess] New chess room
    }
home-online = Play with friends
home-online-note = Online, each on their own device. No account is needed.
home-no-such-room = There is no room at that link. It may be mistyped, or the room may have expired.
home-try-a-code = Try a code, or make a room.
home-whats-next = What is next
home-daily = Today’s chess challenge
home-ladder = The chess Ladder
home-offline = Ready to play offline.
home-licences = Licences
