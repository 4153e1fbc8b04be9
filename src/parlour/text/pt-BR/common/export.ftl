## What an exported file or site says during a game.

export-restarted = O Python parou e foi reiniciado. Sua partida está a salvo.
