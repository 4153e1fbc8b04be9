## Play with friends.

friends-here = Sur cet appareil
friends-online = En ligne
friends-online-note = Vos amis vous rejoignent avec un lien ou un code, sans compte.
