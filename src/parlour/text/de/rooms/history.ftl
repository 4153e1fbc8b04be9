## The score, and the past games.

history-empty = Hier wurde noch keine Partie beendet. Dieser Raum merkt sich den Spielstand und jede Partie zum Nachspielen.
history-no-score = Für den Spielstand zählen nur Partien zwischen Personen.
history-kept = Dieser Raum bleibt nach der letzten Partie ein Jahr lang erhalten, mindestens bis { $date }. Er speichert die letzten { $most } Partien.
history-no-link = Keine Wiedergabe
history-deleting = Der Spielstand und alle Partien gehen verloren. Das lässt sich nicht rückgängig machen.
