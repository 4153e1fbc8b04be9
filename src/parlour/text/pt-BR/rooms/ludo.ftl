## Why a room's game can't start.

lobby-needs-a-player = Alguém precisa ocupar um lugar.
lobby-needs-a-second = A partida precisa de mais uma pessoa ou de um bot.
