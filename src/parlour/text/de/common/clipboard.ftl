## Copying to the clipboard. A challenge is a link to an army, a code is an army's, and a result is the daily challenge's.

clipboard-copy =
    { $what ->
        [private-link] Privaten Link kopieren
        [game-link] Partielink kopieren
        [position-link] Stellungslink kopieren
        [challenge] Challenge kopieren
        [code] Code kopieren
        [game-state] Spielstand kopieren
        [result] Ergebnis kopieren
       *[link] Link kopieren
    }
clipboard-done =
    { $what ->
        [private-link] Privater Link kopiert.
        [game-link] Partielink kopiert.
        [position-link] Stellungslink kopiert.
        [challenge] Challenge kopiert.
        [code] Code kopiert.
        [game-state] Spielstand kopiert.
        [result] Ergebnis kopiert.
       *[link] Link kopiert.
    }
clipboard-refused =
    { $what ->
        [private-link] Markiere den privaten Link und kopiere ihn selbst.
        [game-link] Markiere den Partielink und kopiere ihn selbst.
        [position-link] Markiere den Stellungslink und kopiere ihn selbst.
        [challenge] Markiere die Challenge und kopiere sie selbst.
        [code] Markiere den Code und kopiere ihn selbst.
        [game-state] Markiere den Spielstand und kopiere ihn selbst.
        [result] Markiere das Ergebnis und kopiere es selbst.
       *[link] Markiere den Link und kopiere ihn selbst.
    }
clipboard-text =
    { $what ->
        [private-link] Kopierter privater Link
        [game-link] Kopierter Partielink
        [position-link] Kopierter Stellungslink
        [challenge] Kopierte Challenge
        [code] Kopierter Code
        [game-state] Kopierter Spielstand
        [result] Kopiertes Ergebnis
       *[link] Kopierter Link
    }
