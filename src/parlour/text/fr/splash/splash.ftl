## What an exported file or site says while it starts, and if it can't.

splash-label = Parlour démarre
splash-progress = Démarrage
splash-loading = Chargement…
splash-downloading = Téléchargement…
splash-starting = Démarrage de Python…
splash-setting-up = Mise en place du jeu…
splash-try-again = Réessayer
splash-unreachable = Impossible de charger Parlour. Vérifiez la connexion. Vos parties enregistrées ne risquent rien.
splash-damaged = Ce fichier est tronqué ou endommagé : Parlour ne peut pas démarrer. Procurez-vous une nouvelle copie.
splash-unserved = Ce site doit être hébergé sur un serveur web. Pour obtenir un fichier qui s’ouvre tout seul, lancez « parlour export html ».
splash-unable = Parlour a besoin de WebAssembly et d’un navigateur récent. Mettez celui-ci à jour, ou essayez-en un autre.
splash-cannot-start = Python n’a pas pu démarrer dans ce navigateur. Vos parties enregistrées ne risquent rien.
splash-keeps-stopping = Python s’arrête sans cesse. Votre partie est conservée telle qu’elle était après le dernier coup.
