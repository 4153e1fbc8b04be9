## Why a room's game can't start.

lobby-needs-a-player = Alguien tiene que ocupar un asiento.
lobby-needs-a-second = Hace falta otra persona o un bot para jugar.
