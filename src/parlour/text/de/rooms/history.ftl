## The score, and the past games.

history-empty = Hier wurde noch keine Partie beendet. Dieser Raum merkt sich den Punktestand und jede Partie zum Abspielen.
history-no-score = Für den Punktestand zählen nur Partien zwischen Menschen.
history-kept = Dieser Raum bleibt nach der letzten Partie ein Jahr lang erhalten, mindestens bis { $date }. Er speichert die letzten { $most } Partien.
history-no-link = Keine Wiedergabe
history-deleting = Der Punktestand und alle Partien gehen verloren. Das lässt sich nicht rückgängig machen.
