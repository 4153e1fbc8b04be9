## Games at this device. The page calls one for two people a room.

local-game-against-ai = une partie contre l’IA
    .of = d’une partie contre l’IA
    .capital = Partie contre l’IA
local-game-for-two = le salon { $code }
    .of = du salon { $code }
    .capital = Salon { $code }
local-game-unreadable = Sa partie est illisible
local-game-misfiled = Une partie entre deux personnes doit avoir un salon, et les autres n’en ont pas.
local-game-has-no-player = Ses places sont celles de l’IA ou d’un salon en ligne : personne ne peut y jouer sur cet appareil.
local-game-refused = Impossible d’ouvrir cette partie. { $cause }
local-game-missing = Il n’y a pas de salon { $code } sur cet appareil. Pour continuer une partie d’un autre appareil, copiez son état là-bas et collez-le ici.
local-games-full = Cet appareil peut garder { $limit } salons. Supprimez-en { $excess ->
    [1] un
   *[other] { $excess }
} pour faire de la place.
local-game-deleted = Le salon { $code } est supprimé.
local-game-delete-unreadable = Sa partie est illisible : « Défaire » ne pourrait pas la rétablir.
local-code-mistyped = Un code de salon compte { $length } lettres.
local-code-damaged = Son salon n’a pas de code valide.
handover-to-draft = Les Blancs ont recruté. Aux Noirs de recruter, sur les rangées 7 et 8.
handover-to-rearrange = Les Noirs ont l’armée des Blancs et peuvent la réorganiser avant de jouer.
handover-to-play = Les deux armées sont prêtes. Les Blancs commencent.

## Copied text.

copy-against-ai = Seule la partie d’un salon peut être copiée. Enregistrez celle-ci dans un fichier.
paste-foreign = Ce n’est pas une partie copiée : le texte devrait commencer par « PDC{ $format }: ».
paste-newer = Cette partie a été copiée depuis une version plus récente de Parlour.
paste-against-ai = C’est une partie contre l’IA, pas celle d’un salon.
paste-damaged = Son texte est endommagé ou tronqué.
paste-cut-short = Son texte est tronqué.
paste-too-large = Une fois décompressé, son contenu dépasse { $megabytes } Mo.
paste-recoded = Votre salon { $old } est différent et reste conservé. Cette partie est dans le salon { $new }.

## What loading a file would do.

load-no-game = Le fichier ne contient aucune partie : la vôtre reste ouverte.
load-empty-draft = Le recrutement du fichier est vide : votre partie reste ouverte.
load-opens =
    Ouvre { $game }. { $summary }.{ $fate ->
        [older] {" "}La copie du fichier est plus ancienne : la vôtre est conservée.
        [empty] {" "}Le recrutement du fichier est vide : le vôtre est conservé.
        [recoded] {" "}Le code est nouveau, car l’ancien désigne un autre de vos salons.
       *[other] {""}
    }
load-brings-ai-game = Ajoute une partie contre l’IA. { $summary }.
load-replaces-ai-game = Elle remplace votre partie contre l’IA, que vous retrouverez avec « Défaire ».
load-adds-games =
    { $count ->
        [one] Ajoute { $count } autre salon.
       *[other] Ajoute { $count } autres salons.
    }
load-updates-games =
    { $count ->
        [one] Met à jour { $count } autre salon.
       *[other] Met à jour { $count } autres salons.
    }
load-keeps-games =
    { $count ->
        [one] Conserve votre copie plus récente pour { $count } autre salon.
       *[other] Conserve votre copie plus récente pour { $count } autres salons.
    }
load-adds-achievements = Ajoute { $count } succès. Vous gardez tous les vôtres.
load-adds-progress = Complète votre progression dans les leçons, les problèmes, l’Ascension et les défis du jour.
load-keeps-unfinished = Votre partie de l’Ascension ou votre recrutement du jour en cours est conservé, et celui du fichier est ignoré.
load-adds-results = Complète vos victoires, vos nulles et vos défaites.
load-adds-armies =
    { $count ->
        [one] Ajoute { $count } armée enregistrée.
       *[other] Ajoute { $count } armées enregistrées.
    }
load-sets-design = Votre pièce perso devient « { $name } ».
load-replaces-design = Votre pièce perso devient « { $name } » et remplace « { $old } », que vous retrouverez avec « Défaire ».
load-takes-preferences = Applique les réglages du fichier.
load-skips-game = Ignore { $game }, dont les données sont endommagées.
load-skips-ai-game = Ignore une deuxième partie contre l’IA, car un appareil n’en garde qu’une.
load-skips-unfinished =
    { $slot ->
        [daily] Ignore le recrutement du jour en cours, qui est endommagé.
       *[ladder] Ignore la partie de l’Ascension en cours, qui est endommagée.
    }
load-skips-army = Ignore l’armée « { $name } », qui est endommagée.
load-log-unchecked = Le journal { $game_of } n’est pas vérifié, car il compte trop de coups.
load-log-damaged = Le journal { $game_of } ne peut pas être rejoué : il n’y aura ni retour en arrière ni historique.
load-skips-more =
    { $count ->
        [one] Ignore { $count } autre élément.
       *[other] Ignore { $count } autres éléments.
    }
load-too-many-games = Il contient { $count } salons, et un appareil peut en garder { $limit }.
load-packed-too-large = Une fois décompressées, ses parties dépassent { $megabytes } Mo.
load-done = Le fichier est chargé.

## What a command threw away.

replaced-chess-game = { $game_capital } ({ $summary })
replaced-design = Pièce perso « { $name } »
replaced-game-and-design = { $game } et pièce perso « { $name } »
replaced-chess-game-notice = Votre partie précédente est conservée dans Options.
replaced-design-notice = Votre pièce perso précédente est conservée.
