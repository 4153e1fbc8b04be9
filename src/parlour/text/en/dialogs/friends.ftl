## Play with friends.

friends-here = On this device
friends-online = Online
friends-online-note = Friends join by a link or a code, with no account.
