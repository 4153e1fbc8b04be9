## Lessons

lesson-first = Première leçon
lesson-title = { $name } · { $step } sur { $steps }
lesson-draft-lacks = Il manque encore { $kinds_the_and } à votre armée. Utilisez Effacer si vous n’avez plus de points.
go-on = Suivant
go-on-lesson = Leçon suivante : { $name }

## Why a try was wrong

miss = Votre essai n’a pas fonctionné.
miss-no-win =
    { $turns ->
        [0] Ce coup ne gagne pas à temps.
        [one] Vous ne pouvez plus gagner au prochain tour.
       *[other] Vous ne pouvez plus forcer le gain en { $turns } tours.
    }
miss-out-of-time = Dans cette position, impossible d’y parvenir à temps.
task-not-kept = Vous avez perdu une pièce qu’il fallait garder.
task-not-removed = { CAP($kind_the) } en { $square } est toujours là.
task-not-held = { CAP($kind_the) } en { $square } peut encore bouger.
task-not-gained = Il vous manque { $kind_a }.
task-not-reached = Vous n’avez pas de pièce en { $square }.

## Puzzles

puzzle-title =
    { $solved ->
        [one] Palier { $grade } · { $solved } résolu
       *[other] Palier { $grade } · { $solved } résolus
    }
puzzle-filtered = Problèmes : { $theme } · Palier { $grade }
puzzle-filter-over = Il ne reste aucun problème sur { $theme_the } : celui-ci peut porter sur n’importe quelle pièce.
puzzle-daily = Le problème du jour
puzzle-prompt =
    { $turns ->
        [one] Vous avez { side-name.the }. Gagnez en un tour.
       *[other] Vous avez { side-name.the }. Gagnez en { $turns } tours, contre la meilleure défense.
    }
puzzle-clue = La solution repose sur { $theme_the }.
puzzle-solved =
    { $help ->
        [none] Résolu au premier essai. La solution reposait sur { $theme_the }. Sa règle : « { $rule } »
       *[some] Résolu. La solution reposait sur { $theme_the }. Sa règle : « { $rule } »
    }
go-on-puzzle = Problème suivant
go-on-skipping = Passer

## Games against a set army

terms-skill = L’IA joue avec une force de { $skill } sur 10.
terms-level =
    { $level ->
        [easy] L’IA joue au niveau Facile.
       *[normal] L’IA joue au niveau Normal.
    }
terms-prices = Les pièces sont au tarif Équitable.
terms-budget = Vous avez { $points } points.
terms-kinds =
    { $kinds_count ->
        [0] Il n’y a pas de pièce spéciale.
        [one] La seule pièce spéciale est { $kinds_the }.
       *[other] Les seules pièces spéciales sont { $kinds_the_and }.
    }
terms-bans = Aucun camp ne peut recruter { $kinds_the_or }.
terms-power = Chaque camp a un Super, doté du pouvoir { $power }.
terms-neutrals = L’Ours et les Marchands sont sur l’échiquier.
star-win = Gagnez
star-unassisted = Gagnez sans indice ni retour en arrière
star-ruled-out = Telle quelle, cette armée ne peut pas obtenir la troisième étoile.
go-on-opponent = À suivre : { $name }
ladder-locked = Battez les adversaires précédents avant d’affronter { $name }.
activity-not-kept = Cette partie disparaîtra avec son onglet, car vous n’avez pas terminé { $game }.
activity-gives-up = Si vous commencez, vous abandonnez { $game }, encore en cours.

## The daily challenge

daily-puzzle-open = Pas encore résolu
daily-puzzle-solved =
    { $hints ->
        [0] Résolu à l’essai nº { $tries }, sans indice
        [one] Résolu à l’essai nº { $tries }, avec un indice
       *[other] Résolu à l’essai nº { $tries }, avec des indices
    }
daily-draft-open = Pas encore gagné
daily-draft-won =
    { $help ->
        [none] Gagné au tour { $turns }, sans aide
       *[assisted] Gagné au tour { $turns }, avec indice ou retour en arrière
    }
daily-result-title = Point Draft Chess, { DATE($day) }
daily-result-puzzle = 🧩 Problème : { $result }
daily-result-draft = ⚔️ Recrutement : { $result }
daily-result-streak =
    { $days ->
        [one] 🔥 Série : { $days } jour
       *[other] 🔥 Série : { $days } jours
    }
daily-new-day = Ce défi est celui du { DATE($day) } et compte pour cette date. Un nouveau vous attend.

## The menu

menu-lessons =
    { $finished ->
        [one] Vous avez terminé { $finished } leçon sur { $count }.
       *[other] Vous avez terminé { $finished } leçons sur { $count }.
    }
menu-start = Commencer : { $name }
menu-puzzles =
    { $solved ->
        [one] Vous avez résolu { $solved } problème sur { $count }.
       *[other] Vous avez résolu { $solved } problèmes sur { $count }.
    }
menu-grade = Vous êtes au palier { $grade } sur { $most }. Vous pouvez aussi choisir une pièce ci-dessous.
menu-theme = { $solved } sur { $count }
menu-opponent =
    { $earned ->
        [one] { $name }, { $earned } étoile
       *[other] { $name }, { $earned } étoiles
    }
menu-opponent-locked = { $name }, à débloquer
menu-army = L’armée : { $pieces }.
menu-army-kind = { $name } × { $count }
menu-wins-in =
    { $turns ->
        [one] Gagnez en un tour.
       *[other] Gagnez en { $turns } tours.
    }
menu-streak =
    { $days ->
        [0] Une seule des deux épreuves suffit à lancer une série.
        [one] Votre série est de { $days } jour. Votre record : { $best }.
       *[other] Votre série est de { $days } jours. Votre record : { $best }.
    }
