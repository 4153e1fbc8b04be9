### Dialog pages that both games have.

## Links.

sharing-link-note = Ein Link enthält alles Nötige. Wer ihn öffnet, behält die eigene Partie unverändert.
sharing-link-elsewhere = Füge ihn auf einem anderen Gerät im Menü unter „Beendete Partien“ ein.

## Past games.

past-none-yet = Hier bleiben deine letzten { $most } beendeten Partien gespeichert.
past-friends-link = Geteilter Link
past-open-link = Öffnen
