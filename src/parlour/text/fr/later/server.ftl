## A socket.

message-needs-join = Le premier message doit être un « join ».
message-after-join = Ce socket a déjà rejoint un salon.
message-too-many-bytes = Un message ne peut pas dépasser { $limit } octets.
connection-silent = La connexion ne répond plus.
server-failed = Le serveur a rencontré un problème, et l’action n’a pas abouti. Votre partie ne risque rien.

## The server's limits.

limit-messages = Trop de messages sont arrivés en trop peu de temps.
limit-unsent = La connexion est trop lente pour suivre la partie.
limit-visits = Trop de tentatives de connexion viennent de votre réseau. Réessayez dans un instant.
limit-wrong-codes = Trop de codes de salon erronés sont venus de votre réseau. Réessayez dans un instant.
limit-wrong-passphrases = Trop de phrases secrètes erronées sont venues de votre réseau. Réessayez dans une minute.
limit-new-rooms = Trop de salons ont été créés depuis votre réseau. Réessayez dans un instant.
limit-work = Cette page sollicite trop le serveur.
limit-sockets = Ce serveur est complet. Réessayez plus tard.
limit-own-sockets = Trop de parties sont ouvertes sur votre réseau. Fermez-en quelques-unes.
limit-pages = Vous avez ouvert ce salon dans trop de pages. Fermez-en quelques-unes.
limit-rooms = Ce serveur ne peut pas accueillir plus de salons. Réessayez plus tard.
limit-large-games = Trop de grosses parties sont ouvertes sur le serveur. Cette page va continuer d’essayer.
limit-own-games = Le serveur ne peut pas ouvrir plus de { $megabytes } Mo de vos parties enregistrées à la fois. Supprimez-en quelques-unes.

search-shortened = Le serveur est occupé : l’IA a eu moins de temps que d’habitude pour réfléchir.
search-skipped = Le serveur était trop occupé pour que l’IA réfléchisse : elle a répondu à la hâte.
search-failed = L’IA n’a pas pu mener sa réflexion à bien : elle a répondu à la hâte.

## Finding and making a room.

room-missing = Aucun salon n’a ce code. Vérifiez-le, ou demandez si le salon a expiré.
room-expired = Ce salon a expiré, ou son hôte l’a supprimé.
room-failed = Le serveur a rencontré un problème avec ce salon.
rooms-unavailable = Les salons sont indisponibles pour le moment : le serveur n’accède pas à sa base de données.
passphrase-needed = Il faut une phrase secrète pour créer un salon ici. Demandez-la à la personne qui gère ce serveur.
passphrase-wrong = Cette phrase secrète est incorrecte. Vérifiez l’orthographe et les majuscules.
body-malformed = Le corps de la requête est illisible. { $cause } Envoyez {"{"}"game": "ludo"{"}"} ou {"{"}"game": "chess"{"}"}.
body-oversized = Le corps d’une requête ne peut pas dépasser { $limit } octets.
body-cut-short = Le corps de la requête est tronqué.

## Opening the server to the local network. The $cause comes from the operating system.

network-not-yours = On ne peut ouvrir le serveur au réseau que depuis sa propre machine.
network-missing = Cet ordinateur n’est relié à aucun réseau domestique ou de bureau. Connectez-le.
network-failed = Parlour ne peut pas écouter sur { $address }, port { $port } : { $cause }.
