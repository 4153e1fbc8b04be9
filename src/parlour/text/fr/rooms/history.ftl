## The score, and the past games.

history-empty = Aucune partie n’a encore été terminée ici. Ce salon gardera le score, et chaque partie pour la revoir.
history-no-score = Seules les parties entre personnes comptent dans le score.
history-kept = Ce salon est conservé un an après sa dernière partie : au moins jusqu’au { $date }. Il garde ses { $most } dernières parties.
history-no-link = Pas de relecture
history-deleting = Son score et toutes ses parties seront effacés. C’est irréversible.
