## Play with friends.

friends-here = En este dispositivo
friends-online = En línea
friends-online-note = Tus amigos entran con un enlace o un código, sin crear una cuenta.
