## Play with friends.

friends-here = Neste aparelho
friends-online = Online
friends-online-note = Seus amigos entram por link ou código, sem criar conta.
