## Lessons

lesson-first = First lesson
lesson-title = { $name } · { $step } of { $steps }
lesson-draft-lacks = Your army still needs the { $kinds_and }. Use Erase if you have no points left.
go-on = Next
go-on-lesson = Next lesson: { $name }

## Why a try was wrong

miss = Your try didn’t work.
miss-no-win =
    { $turns ->
        [0] That doesn’t win in time.
        [one] Now you can’t win on your next turn.
       *[other] Now you can’t force a win in { $turns } more turns.
    }
miss-out-of-time = From here it can’t be forced in time.
task-not-kept = You have lost a piece that you had to keep.
task-not-removed = The { $kind } on { $square } is still there.
task-not-held = The { $kind } on { $square } can still move.
task-not-gained = You have no { $kind }.
task-not-reached = You have no piece on { $square }.

## Puzzles

puzzle-title = Grade { $grade } · { $solved } solved
puzzle-filtered = { $theme } puzzles · Grade { $grade }
puzzle-filter-over = There is no other { $theme } puzzle to solve, so this one may be about any piece.
puzzle-daily = The daily puzzle
puzzle-prompt =
    { $turns ->
        [one] You are { side-name }. Win in one turn.
       *[other] You are { side-name }. Win in { $turns } turns, against the best defence.
    }
puzzle-clue = The win depends on the { $theme }.
puzzle-solved =
    { $help ->
        [none] Solved at the first try. The win depended on the { $theme }. Its rule: { $rule }
       *[some] Solved. The win depended on the { $theme }. Its rule: { $rule }
    }
go-on-puzzle = Next puzzle
go-on-skipping = Skip

## Games against a set army

terms-skill = The AI plays at skill { $skill } of 10.
terms-level =
    { $level ->
        [easy] The AI plays at Easy.
       *[normal] The AI plays at Normal.
    }
terms-prices = Pieces are at Fair prices.
terms-budget = You have { $points } points.
terms-kinds =
    { $kinds_count ->
        [0] There are no special pieces.
        [one] The only special piece is the { $kinds }.
       *[other] The only special pieces are the { $kinds_and }.
    }
terms-bans = Neither side may draft the { $kinds_or }.
terms-power = Each side has a Super, with the { $power } power.
terms-neutrals = The Bear and the Traders are on the board.
star-win = Win
star-unassisted = Win with no hint and no undo
star-ruled-out = As it stands, this draft can’t earn the third star.
go-on-opponent = Next: { $name }
ladder-locked = Beat the earlier opponents before you play { $name }.
activity-not-kept = This game lasts only as long as its tab, since { $game } is unfinished.
activity-gives-up = Starting this one gives up { $game }, which is unfinished.

## The daily challenge

daily-puzzle-open = Not solved yet
daily-puzzle-solved =
    { $hints ->
        [0] Solved on try { $tries }, with no hint
        [one] Solved on try { $tries }, with a hint
       *[other] Solved on try { $tries }, with hints
    }
daily-draft-open = Not won yet
daily-draft-won =
    { $help ->
        [none] Won on turn { $turns }, unassisted
       *[assisted] Won on turn { $turns }, with a hint or an undo
    }
daily-result-title = Point Draft Chess, { DATE($day) }
daily-result-puzzle = 🧩 Puzzle: { $result }
daily-result-draft = ⚔️ Draft: { $result }
daily-result-streak =
    { $days ->
        [one] 🔥 Streak: 1 day
       *[other] 🔥 Streak: { $days } days
    }
daily-new-day = This is the challenge of { DATE($day) }, and counts for that date. There is a new one.

## The menu

menu-lessons = You have finished { $finished } of { $count } lessons.
menu-start = Start: { $name }
menu-puzzles = You have solved { $solved } of { $count } puzzles.
menu-grade = You are on grade { $grade } of { $most }. Or pick a piece below.
menu-theme = { $solved } of { $count }
menu-opponent =
    { $earned ->
        [one] { $name }, 1 star
       *[other] { $name }, { $earned } stars
    }
menu-opponent-locked = { $name }, locked
menu-army = The army: { $pieces }.
menu-army-kind = { $name } × { $count }
menu-wins-in =
    { $turns ->
        [one] Win in one turn.
       *[other] Win in { $turns } turns.
    }
menu-streak =
    { $days ->
        [0] Either part starts a streak.
        [one] Your streak is 1 day. Your best is { $best }.
       *[other] Your streak is { $days } days. Your best is { $best }.
    }
