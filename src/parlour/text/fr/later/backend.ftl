## Refusals that any backend may give.

message-malformed = Le message est illisible. { $cause }
message-binary = Les messages sont du texte JSON, pas du binaire.
message-oversized = Un message ne peut pas dépasser { $limit } caractères.
message-needs-hello = Le premier message doit être un « hello ».
request-stale = La partie a avancé entre-temps.
analysis-not-offered = Il n’y a pas d’analyse dans ce jeu.

## Why data can’t be read. A $detail comes from the JSON library, and names the field.

data-not-json = Ce n’est pas du JSON valide ({ $detail }).
data-too-deep = Les données sont trop imbriquées.
data-too-dense = Les données contiennent bien plus de listes qu’une sauvegarde de cette taille.
data-head-too-large = Ses réglages et sa position sont bien plus volumineux que ceux d’une vraie partie.
data-number-too-long = Les données contiennent un nombre de plus de { $digits } chiffres.
data-wrong-shape = L’élément « { $part } » n’a pas le bon format : { $detail }.
data-newer = Les données viennent d’une version plus récente de Parlour.
data-of-another-game = C’est une sauvegarde d’un autre jeu.
stored-profile-unreadable = Impossible d’ouvrir votre profil enregistré. { $cause }
stored-game-unreadable = Impossible d’ouvrir votre partie enregistrée. { $cause }

## Tables.

clock-out-of-range = Une pendule se règle de { $seconds } secondes à { $minutes } minutes, avec un incrément de 0 à { $increment } secondes.

## Names.

name-too-long = Un nom ne peut pas dépasser { $limit } caractères.
name-has-controls = Un nom ne peut pas contenir de caractères de contrôle.
