## What an exported file or site says during a game.

export-restarted = Python ist ausgefallen und wurde neu gestartet. Deine Partie ist sicher.
