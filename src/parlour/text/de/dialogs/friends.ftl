## Play with friends.

friends-here = An diesem Gerät
friends-online = Online
friends-online-note = Freunde kommen per Link oder Code dazu, ganz ohne Konto.
