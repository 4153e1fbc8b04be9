## What an exported file or site says while it starts, and if it can't.

splash-label = Parlour startet
splash-progress = Start
splash-loading = Wird geladen …
splash-downloading = Wird heruntergeladen …
splash-starting = Python startet …
splash-setting-up = Das Spiel wird aufgebaut …
splash-try-again = Erneut versuchen
splash-unreachable = Parlour ließ sich nicht laden. Prüfe die Verbindung. Deine gespeicherten Partien sind sicher.
splash-damaged = Diese Datei ist unvollständig oder beschädigt, daher kann Parlour nicht starten. Besorge dir eine neue Kopie.
splash-unserved = Diese Website muss von einem Webserver kommen. Eine Datei, die sich direkt öffnen lässt, bekommst du mit „parlour export html“.
splash-unable = Parlour braucht WebAssembly und einen aktuellen Browser. Aktualisiere diesen oder nimm einen anderen.
splash-cannot-start = Python ließ sich in diesem Browser nicht starten. Deine gespeicherten Partien sind sicher.
splash-keeps-stopping = Python fällt immer wieder aus. Deine Partie ist bis zum letzten Zug gespeichert.
