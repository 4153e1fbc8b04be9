## What an exported file or site says during a game.

export-restarted = Python se detuvo y se ha reiniciado. Tu partida está a salvo.
