## Emotes.

emote-hello = Bonjour
emote-good-luck = Bonne chance
emote-well-played = Bien joué
emote-wow = Waouh
emote-oops = Oups
emote-good-game = Belle partie
emote-from = { $name } dit :
emote-players-only = Seuls les joueurs peuvent envoyer des réactions.

## Moving to another device.

moving-private = Quiconque ouvre ce lien prend votre place ici : ne le montrez à personne. Il ne sert qu’une fois, pendant { $minutes } minutes, soit jusqu’à { $time }.
moving-needs-network = Pour l’instant, seul cet ordinateur a accès au salon. Ce bouton ouvre Parlour aux autres personnes de votre réseau, jusqu’à ce que vous l’arrêtiez.
moving-back = Pour revenir, appuyez sur « Changer d’appareil » là-bas, puis ouvrez son lien ici.

## Removing a watcher.

removing-question = Exclure { $name } du salon ? Son navigateur ne pourra plus y entrer.
