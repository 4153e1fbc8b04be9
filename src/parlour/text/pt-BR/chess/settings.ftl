## The dialog's titles, which are also on the buttons that open them.

title-packs = Pacotes
title-bans = Banimentos
title-creator = Criador de Peças
title-load = Carregar arquivo
title-copies = Cópia jogável e backup
title-upcoming = Em breve
title-almanac = Almanaque
title-achievements = Conquistas
title-activities = Mais modos
title-armies = Exércitos
title-local-games = Salas
title-fair-terms = Condições

## The AI.

level-label = Nível da IA
level-name =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
        [expert] Mestre
       *[skill] Força
    }
level-skill = Força { $skill }
level-skill-value = Força: { $value }
level-skill-note = { $least } é iniciante, { $hard } é Difícil e { $most } é Mestre
level-strength = Potência do Mestre
level-strength-value = Potência do Mestre: { $value }
level-strength-note = Em 0, não calcula mais que o Difícil
level-weaker = Mais fraca
level-stronger = Mais forte

## A game's settings, and the player's own.

setting-prices = Preços
setting-supers = Peças Super
setting-power = Poder do Super
setting-neutrals = Peças neutras
setting-side = Jogar de
setting-side-random = Sortear
setting-side-now = As brancas escalam primeiro
setting-side-later = A partir da próxima partida
setting-display = Tela
setting-display-fill = Inteira
setting-display-note = O formato do jogo em telas largas
setting-flip = Girar o tabuleiro a cada turno
setting-flip-note = Nas salas, ele fica de frente para quem joga
setting-clocks = Relógios
setting-no-clock = Nenhum
setting-clocks-note = Minutos + segundos extras por lance
setting-clocks-fixed = Defina durante a primeira escalação
setting-clocks-set = Os relógios foram ajustados para { $control }.
setting-minutes = Minutos por lado
setting-increment = Segundos extras por lance
stepper-less = { $label }: diminuir
stepper-more = { $label }: aumentar

## Keys, as a keyboard names them, and what each does. Keep them very short.

keys-arrows = Setas
keys-enter = Enter
keys-escape = Esc
keys-delete = Delete
keys-to-move = mover
keys-to-pick = escolher
keys-to-cancel = cancelar
keys-to-erase = apagar
keys-to-switch = tabuleiro ou botões
keys-to-step = histórico
keys-to-show-threats = ameaças
keys-to-draw = seta

## Packs and bans.

packs-note = Os pacotes valem para os dois lados.
packs-switch = Pacote { $pack }
bans-note = Uma peça banida fica fora da escalação e da Loja, para os dois lados.
bans-switch = Banir { $kind }
packs-fixed = Só dá para mudar isso durante a primeira escalação.
packs-open = As peças que você vetar saem da sua escalação, e os pontos voltam.
packs-in-lobby = O líder da sala escolhe isso no lobby.
packs-pieces-left = Algumas peças saíram do seu exército.

## What a room's host chooses.

host-choose-terms = Escolher condições
host-see-terms = Ver condições
host-choose-packs = Escolher pacotes
host-see-packs = Ver pacotes
host-choose-bans = Banir peças
host-designs = Peças personalizadas
host-designs-note = Cada lado pode trazer uma
host-any-price = Preço livre
host-any-price-note = Deixa a peça personalizada custar menos que o sugerido
host-threats-note = Cada lado pode ver quais peças suas estão ameaçadas
host-design = Peça { side-name.of }: { $name }, custo { $cost }
host-design-repriced = O custo mudou de { $typed } para o sugerido.
host-design-cheap = Abaixo do custo sugerido, que é { $suggested }.
host-absence-note = Quem perde a conexão mantém o lugar, mas o relógio continua correndo. Se for a vez dessa pessoa, o outro lado pode reivindicar a vitória após { $minutes } minutos de espera.
host-drafts-lost = As duas escalações serão perdidas.
