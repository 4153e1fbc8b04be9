## The score, and the past games.

history-empty = Nenhuma partida terminou aqui ainda. Esta sala vai guardar o placar e o replay de cada partida.
history-no-score = Só partidas entre pessoas contam no placar.
history-kept = Esta sala fica guardada por um ano após a última partida: pelo menos até { $date }. Ela mantém as últimas { $most } partidas.
history-no-link = Sem replay
history-deleting = O placar e todas as partidas serão apagados. Não dá para desfazer.
