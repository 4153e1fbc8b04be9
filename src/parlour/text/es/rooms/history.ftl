## The score, and the past games.

history-empty = Aquí aún no se ha terminado ninguna partida. Esta sala guardará el marcador y cada partida, para volver a verla.
history-no-score = En el marcador solo cuentan las partidas entre personas.
history-kept = Esta sala se conserva un año desde su última partida: al menos hasta el { $date }. Guarda sus últimas { $most } partidas.
history-no-link = Sin repetición
history-deleting = Se perderán su marcador y todas sus partidas. Esto no se puede deshacer.
