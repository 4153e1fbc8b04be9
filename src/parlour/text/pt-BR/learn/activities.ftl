## Lessons

lesson-first = Primeira lição
lesson-title = { $name } · { $step } de { $steps }
lesson-draft-lacks = Seu exército ainda precisa { $kinds_of_and }. Use Apagar se seus pontos acabaram.
go-on = Avançar
go-on-lesson = Próxima lição: { $name }

## Why a try was wrong

miss = Sua tentativa não deu certo.
miss-no-win =
    { $turns ->
        [0] Assim você não vence a tempo.
        [1] Agora você não consegue vencer no próximo turno.
       *[other] Agora você não consegue forçar a vitória em mais { $turns } turnos.
    }
miss-out-of-time = Daqui não dá para forçar isso a tempo.
task-not-kept = Você perdeu uma peça que precisava manter.
task-not-removed = { CAP($kind_the) } em { $square } ainda está lá.
task-not-held = { CAP($kind_the) } em { $square } ainda pode se mover.
task-not-gained = Você não tem { $kind_a }.
task-not-reached = Você não tem peça em { $square }.

## Puzzles

puzzle-title =
    { $solved ->
        [1] Nível { $grade } · { $solved } resolvido
       *[other] Nível { $grade } · { $solved } resolvidos
    }
puzzle-filtered = Problemas { $theme_of } · Nível { $grade }
puzzle-filter-over = Não há outro problema { $theme_of } para resolver, então este pode ser de qualquer peça.
puzzle-daily = Problema do dia
puzzle-prompt =
    { $turns ->
        [1] Você joga de { side-name.lower }. Vença em um turno.
       *[other] Você joga de { side-name.lower }. Vença em { $turns } turnos, contra a melhor defesa.
    }
puzzle-clue = A vitória depende { $theme_of }.
puzzle-solved =
    { $help ->
        [none] Resolvido de primeira. A vitória dependia { $theme_of }. A regra: { $rule }
       *[some] Resolvido. A vitória dependia { $theme_of }. A regra: { $rule }
    }
go-on-puzzle = Próximo problema
go-on-skipping = Pular

## Games against a set army

terms-skill = A IA joga com força { $skill } de 10.
terms-level =
    { $level ->
        [easy] A IA joga no nível Fácil.
       *[normal] A IA joga no nível Normal.
    }
terms-prices = Valem os preços Justos.
terms-budget = Você tem { $points } pontos.
terms-kinds =
    { $kinds_count ->
        [0] Não há peças especiais.
        [1] A única peça especial é { $kinds_the }.
       *[other] As únicas peças especiais são { $kinds_the_and }.
    }
terms-bans = Nenhum lado pode escalar { $kinds_the_or }.
terms-power = Cada lado tem um Super, com o poder { $power }.
terms-neutrals = O Urso e os Mercadores estão no tabuleiro.
star-win = Vença
star-unassisted = Vença sem dicas e sem desfazer
star-ruled-out = Do jeito que está, esta escalação não pode render a terceira estrela.
go-on-opponent = A seguir: { $name }
ladder-locked = Vença os adversários anteriores antes de enfrentar { $name_the }.
activity-not-kept = Esta partida só dura enquanto a aba estiver aberta, pois { $game } não terminou.
activity-gives-up = Ao começar esta, você abandona { $game }, que não terminou.

## The daily challenge

daily-puzzle-open = Ainda não resolvido
daily-puzzle-solved =
    { $hints ->
        [0] Resolvido na { $tries }ª tentativa, sem dicas
        [1] Resolvido na { $tries }ª tentativa, com uma dica
       *[other] Resolvido na { $tries }ª tentativa, com dicas
    }
daily-draft-open = Ainda sem vitória
daily-draft-won =
    { $help ->
        [none] Vitória no turno { $turns }, sem ajuda
       *[assisted] Vitória no turno { $turns }, com dica ou lance desfeito
    }
daily-result-title = Point Draft Chess, { DATE($day) }
daily-result-puzzle = 🧩 Problema: { $result }
daily-result-draft = ⚔️ Escalação: { $result }
daily-result-streak =
    { $days ->
        [1] 🔥 Sequência: { $days } dia
       *[other] 🔥 Sequência: { $days } dias
    }
daily-new-day = Este é o desafio de { DATE($day) } e conta para essa data. Já há um novo.

## The menu

menu-lessons = Você concluiu { $finished } de { $count } lições.
menu-start = Começar: { $name }
menu-puzzles = Você resolveu { $solved } de { $count } problemas.
menu-grade = Você está no nível { $grade } de { $most }. Se preferir, escolha uma peça abaixo.
menu-theme = { $solved } de { $count }
menu-opponent =
    { $earned ->
        [1] { $name }, { $earned } estrela
       *[other] { $name }, { $earned } estrelas
    }
menu-opponent-locked = { $name }, a desbloquear
menu-army = O exército: { $pieces }.
menu-army-kind = { $name } × { $count }
menu-wins-in =
    { $turns ->
        [1] Vença em um turno.
       *[other] Vença em { $turns } turnos.
    }
menu-streak =
    { $days ->
        [0] Vença um dos dois para começar uma sequência.
        [1] Sua sequência é de { $days } dia. Seu recorde é { $best }.
       *[other] Sua sequência é de { $days } dias. Seu recorde é { $best }.
    }
