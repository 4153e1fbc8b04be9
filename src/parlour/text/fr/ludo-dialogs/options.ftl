### The pages of Ludo's Options that load at the first press.

## Dice. The seed is the secret from which every roll is worked out.

dice-rolls =
    { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    }
dice-plot = Nombre de sorties de chaque face. { $counts }. En général : de { $least } à { $most }.
dice-face-count = { $face } : { $count }
dice-plot-note = Les pointillés marquent la moyenne d’un dé équilibré. Par pur hasard, environ une barre sur vingt finit hors de la bande.
dice-hash = Empreinte de la graine
dice-seed = Graine
dice-seed-hidden = Révélée en fin de partie.
dice-check-now = La graine a fixé tous les lancers avant le début de la partie. Enregistrez la partie, puis vérifiez chaque lancer avec l’empreinte notée au départ :
dice-check-later = La graine a fixé tous les lancers avant le début de la partie. Notez cette commande dès maintenant. À la fin, enregistrez la partie, et la commande vérifiera chaque lancer :

## Records.

ludo-records-wins = Palmarès
ludo-records-save = Enregistrer
ludo-records-load = Charger
ludo-records-none = Aucune partie n’a encore été terminée dans ce navigateur.
ludo-records-online = En ligne
ludo-records-against-people = Entre humains
ludo-records-seed-note = Le fichier contient la graine : quiconque le lit peut connaître les prochains lancers.

## Playing with friends on one device.

ludo-sharing-note = Jusqu’à quatre personnes jouent ici à tour de rôle, avec des bots aux places restantes.
ludo-sharing-choose = Choisir les joueurs
