## Lessons

lesson-first = Erste Lektion
lesson-title = { $name } · { $step } von { $steps }
lesson-draft-lacks = Deine Armee braucht noch { $kinds_acc_and }. Nutze „Löschen“, wenn du keine Punkte mehr hast.
go-on = Weiter
go-on-lesson = Nächste Lektion: { $name }

## Why a try was wrong

miss = Das hat nicht geklappt.
miss-no-win =
    { $turns ->
        [0] So gewinnst du nicht rechtzeitig.
        [one] Jetzt kannst du im nächsten Zug nicht gewinnen.
       *[other] Jetzt kannst du den Sieg nicht mehr in { $turns } Zügen erzwingen.
    }
miss-out-of-time = Von hier aus lässt es sich nicht mehr rechtzeitig erzwingen.
task-not-kept = Du hast eine Figur verloren, die du behalten solltest.
task-not-removed = { CAP($kind_nom) } auf { $square } ist noch da.
task-not-held = { CAP($kind_nom) } auf { $square } kann noch ziehen.
task-not-gained = Dir fehlt { $kind_ein }.
task-not-reached = Du hast keine Figur auf { $square }.

## Puzzles

puzzle-title = Stufe { $grade } · { $solved } gelöst
puzzle-filtered = Rätsel: { $theme } · Stufe { $grade }
puzzle-filter-over = Zum Thema „{ $theme }“ gibt es kein Rätsel mehr, daher kann es hier um jede Figur gehen.
puzzle-daily = Das Tagesrätsel
puzzle-prompt =
    { $turns ->
        [one] Du spielst { side-name }. Gewinne in einem Zug.
       *[other] Du spielst { side-name }. Gewinne in { $turns } Zügen, gegen die beste Verteidigung.
    }
puzzle-clue = Der Schlüssel zum Sieg ist { $theme_nom }.
puzzle-solved =
    { $help ->
        [none] Im ersten Versuch gelöst. Der Schlüssel zum Sieg war { $theme_nom }. Die Regel: { $rule }
       *[some] Gelöst. Der Schlüssel zum Sieg war { $theme_nom }. Die Regel: { $rule }
    }
go-on-puzzle = Nächstes Rätsel
go-on-skipping = Auslassen

## Games against a set army

terms-skill = Die KI spielt mit Stärke { $skill } von 10.
terms-level =
    { $level ->
        [easy] Die KI spielt auf „Leicht“.
       *[normal] Die KI spielt auf „Normal“.
    }
terms-prices = Es gilt die Preisliste „Fair“.
terms-budget = Du hast { $points } Punkte.
terms-kinds =
    { $kinds_count ->
        [0] Es gibt keine Spezialfiguren.
        [one] Die einzige Spezialfigur ist { $kinds_nom }.
       *[other] Die einzigen Spezialfiguren sind { $kinds_and }.
    }
terms-bans = Keine Seite darf { $kinds_plural_or } aufstellen.
terms-power = Jede Seite hat einen Superhelden mit der Kraft „{ $power }“.
terms-neutrals = Der Bär und die Händler sind auf dem Brett.
star-win = Gewinne die Partie
star-unassisted = Gewinne ohne Tipp und ohne Rücknahme
star-ruled-out = Mit dieser Aufstellung ist der dritte Stern nicht zu holen.
go-on-opponent = Weiter: { $name }
ladder-locked = Besiege erst die vorigen Gegner, bevor du gegen { $name_acc } spielst.
activity-not-kept = Diese Partie bleibt nur erhalten, solange ihr Tab offen ist, denn { $game } läuft noch.
activity-gives-up = Wenn du diese Partie beginnst, gibst du { $game_acc } vorzeitig auf.

## The daily challenge

daily-puzzle-open = Noch nicht gelöst
daily-puzzle-solved =
    { $hints ->
        [0] Im { $tries }. Versuch gelöst, ohne Tipp
        [one] Im { $tries }. Versuch gelöst, mit einem Tipp
       *[other] Im { $tries }. Versuch gelöst, mit Tipps
    }
daily-draft-open = Noch nicht gewonnen
daily-draft-won =
    { $help ->
        [none] Im { $turns }. Zug gewonnen, ohne Hilfe
       *[assisted] Im { $turns }. Zug gewonnen, mit Tipp oder Rücknahme
    }
daily-result-title = Point Draft Chess, { DATE($day) }
daily-result-puzzle = 🧩 Rätsel: { $result }
daily-result-draft = ⚔️ Draft: { $result }
daily-result-streak =
    { $days ->
        [one] 🔥 Serie: 1 Tag
       *[other] 🔥 Serie: { $days } Tage
    }
daily-new-day = Das ist die Challenge vom { DATE($day) }, und sie zählt für diesen Tag. Es gibt schon eine neue.

## The menu

menu-lessons = Du hast { $finished } von { $count } Lektionen abgeschlossen.
menu-start = Starten: { $name }
menu-puzzles = Du hast { $solved } von { $count } Rätseln gelöst.
menu-grade = Du bist auf Stufe { $grade } von { $most }. Du kannst auch unten eine Figur wählen.
menu-theme = { $solved } von { $count }
menu-opponent =
    { $earned ->
        [one] { $name }, 1 Stern
       *[other] { $name }, { $earned } Sterne
    }
menu-opponent-locked = { $name }, gesperrt
menu-army = Die Armee: { $pieces }.
menu-army-kind = { $name } × { $count }
menu-wins-in =
    { $turns ->
        [one] Gewinne in einem Zug.
       *[other] Gewinne in { $turns } Zügen.
    }
menu-streak =
    { $days ->
        [0] Schon einer der beiden Teile startet eine Serie.
        [one] Deine Serie: 1 Tag. Dein Rekord: { $best }.
       *[other] Deine Serie: { $days } Tage. Dein Rekord: { $best }.
    }
