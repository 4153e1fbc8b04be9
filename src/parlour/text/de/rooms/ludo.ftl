## Why a room's game can't start.

lobby-needs-a-player = Jemand muss Platz nehmen.
lobby-needs-a-second = Eine Partie braucht eine zweite Person oder einen Bot.
