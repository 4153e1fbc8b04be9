## The score, and the past games.

history-empty = No game has been finished here yet. This room will keep the score, and each game to replay.
history-no-score = Only games between people count in the score.
history-kept = This room is kept for a year after its last game: until at least { $date }. It holds its last { $most } games.
history-no-link = No replay
history-deleting = Its score and all its games will be gone. This can’t be undone.
