### Dialog pages that both games have.

## Links.

sharing-link-note = Un lien contient tout le nécessaire, et ne touche pas à la partie de la personne qui l’ouvre.
sharing-link-elsewhere = Sur un autre appareil, collez-le dans Options, sous « Parties terminées ».

## Past games.

past-none-yet = Vos { $most } dernières parties terminées seront conservées ici.
past-friends-link = Lien reçu
past-open-link = Ouvrir
