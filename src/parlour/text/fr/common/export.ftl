## What an exported file or site says during a game.

export-restarted = Python s’est arrêté et a été relancé. Votre partie ne risque rien.
