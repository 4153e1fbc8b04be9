## What an exported file or site says during a game.

export-restarted = Python stopped, and has been started again. Your game is safe.
