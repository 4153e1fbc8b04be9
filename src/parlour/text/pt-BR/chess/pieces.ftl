### A piece's forms: .the (a Torre), .of (da Torre), .to (à Torre), .by (pela Torre), .a (uma Torre), .lower and .plural.
### .o is the ending of a word that agrees with it, "o" or "a", as in "congelad{ $kind_o }".
### A custom piece is always "a peça NAME", so it is feminine. Causes have .the and .by.
### A power can stand for its Super, so it has .the, .of, .lower and .o.
### An ability's .verb takes its target as an object, with no contraction.

## Standard pieces.

kind-king = Rei
    .the = o Rei
    .of = do Rei
    .to = ao Rei
    .by = pelo Rei
    .a = um Rei
    .lower = rei
    .plural = Reis
    .o = o
kind-king-rule = Anda uma casa em qualquer direção. Não há roque. Você perde se ele levar xeque-mate ou for destruído por uma explosão.

kind-pawn = Peão
    .the = o Peão
    .of = do Peão
    .to = ao Peão
    .by = pelo Peão
    .a = um Peão
    .lower = peão
    .plural = Peões
    .o = o
kind-pawn-rule = Avança uma casa, ou duas a partir da segunda fileira, e captura na diagonal para a frente. Não há en passant. Vira Dama na última fileira.

kind-knight = Cavalo
    .the = o Cavalo
    .of = do Cavalo
    .to = ao Cavalo
    .by = pelo Cavalo
    .a = um Cavalo
    .lower = cavalo
    .plural = Cavalos
    .o = o
kind-knight-rule = Salta duas casas numa direção e uma na outra, por cima de tudo.

kind-bishop = Bispo
    .the = o Bispo
    .of = do Bispo
    .to = ao Bispo
    .by = pelo Bispo
    .a = um Bispo
    .lower = bispo
    .plural = Bispos
    .o = o
kind-bishop-rule = Anda quantas casas quiser na diagonal.

kind-rook = Torre
    .the = a Torre
    .of = da Torre
    .to = à Torre
    .by = pela Torre
    .a = uma Torre
    .lower = torre
    .plural = Torres
    .o = a
kind-rook-rule = Anda quantas casas quiser na horizontal ou na vertical.

kind-queen = Dama
    .the = a Dama
    .of = da Dama
    .to = à Dama
    .by = pela Dama
    .a = uma Dama
    .lower = dama
    .plural = Damas
    .o = a
kind-queen-rule = Anda quantas casas quiser em qualquer direção.

## The Chaos pack.

kind-bomber = Bomba
    .the = a Bomba
    .of = da Bomba
    .to = à Bomba
    .by = pela Bomba
    .a = uma Bomba
    .lower = bomba
    .plural = Bombas
    .o = a
kind-bomber-rule = Anda uma casa na horizontal ou na vertical. Ao ser destruída, explode e atinge tudo na área 3×3 ao redor: quem a capturou, os aliados e até os Reis. Vira Kamikaze na última fileira.
kind-bomber-zone = explosão
kind-bomber-caution = A Bomba em { $square } está ao lado do seu Rei: se for capturada, você perde a partida na explosão.
cause-blast = explosão
    .the = a explosão
    .by = pela explosão

kind-giant = Gigante
    .the = o Gigante
    .of = do Gigante
    .to = ao Gigante
    .by = pelo Gigante
    .a = um Gigante
    .lower = gigante
    .plural = Gigantes
    .o = o
kind-giant-rule = Ocupa 2×2 casas. Anda uma casa na horizontal ou na vertical e captura todas as peças em que pisa. Pode dar um pisão de duas casas, se assim capturar duas peças ou mais. Pode ser capturado em qualquer uma das quatro casas.
kind-giant-zone = pisão

kind-cannibal = Canibal
    .the = o Canibal
    .of = do Canibal
    .to = ao Canibal
    .by = pelo Canibal
    .a = um Canibal
    .lower = canibal
    .plural = Canibais
    .o = o
kind-cannibal-rule = Anda uma casa em qualquer direção ou devora uma peça vizinha sem sair do lugar: aliada ou inimiga, mas nunca um Rei. Após três refeições, também salta como um Cavalo.
kind-cannibal-zone = devora
counter-lunches = refeições: { $count }
counter-lunches-label = Refeições feitas
ability-eat = Devorar
    .verb = devorar
story-fed = { CAP(story-subject) } fez três refeições e agora pode saltar como um Cavalo.
cause-bite = mordida
    .the = a mordida
    .by = pela mordida

kind-jester = Bufão
    .the = o Bufão
    .of = do Bufão
    .to = ao Bufão
    .by = pelo Bufão
    .a = um Bufão
    .lower = bufão
    .plural = Bufões
    .o = o
kind-jester-rule = Anda uma casa em qualquer direção. Tem uma vida extra: sobrevive à primeira captura e derruba quem o atacou. Uma explosão também tira a vida extra, mas sem vingança.

kind-kamikaze = Kamikaze
    .the = o Kamikaze
    .of = do Kamikaze
    .to = ao Kamikaze
    .by = pelo Kamikaze
    .a = um Kamikaze
    .lower = kamikaze
    .plural = Kamikazes
    .o = o
kind-kamikaze-rule = Anda uma casa em qualquer direção. Ao ser destruído, explode e atinge só os inimigos na área 3×3 ao redor, inclusive quem o capturou e o Rei adversário. Não explode ao capturar.
kind-kamikaze-zone = explosão

## The Peaceful pack.

kind-medic = Médico
    .the = o Médico
    .of = do Médico
    .to = ao Médico
    .by = pelo Médico
    .a = um Médico
    .lower = médico
    .plural = Médicos
    .o = o
kind-medic-rule = Anda uma casa na horizontal ou na vertical. No início de cada turno do exército dele, dá a cada aliado vizinho nessas direções, menos Médicos e Guardas, um escudo que bloqueia um golpe.
kind-medic-zone = blinda
story-shielded = { CAP(story-subject) } recebe um escudo { story-of-other }.

kind-ninja = Ninja
    .the = o Ninja
    .of = do Ninja
    .to = ao Ninja
    .by = pelo Ninja
    .a = um Ninja
    .lower = ninja
    .plural = Ninjas
    .o = o
kind-ninja-rule = Anda uma casa na horizontal ou na vertical. Logo após capturar, pode andar até duas casas nessas direções e capturar de novo. Se fizer isso, fica sem ação extra nos dois turnos seguintes.
kind-ninja-zone = ação extra

kind-parasite = Parasita
    .the = o Parasita
    .of = do Parasita
    .to = ao Parasita
    .by = pelo Parasita
    .a = um Parasita
    .lower = parasita
    .plural = Parasitas
    .o = o
kind-parasite-rule = Anda uma casa na horizontal ou na vertical, ou infecta um inimigo vizinho (menos Rei ou Super), que muda de lado para sempre. Se uma peça infectada for destruída, o Parasita que a infectou morre junto.
kind-parasite-zone = infecta
ability-infect = Infectar
    .verb = infectar
ability-infect-story = { CAP(story-subject) } infecta { story-other }.
story-converted = { CAP(story-subject) } agora está a serviço { story-of-other }.

kind-peacekeeper = Pacificador
    .the = o Pacificador
    .of = do Pacificador
    .to = ao Pacificador
    .by = pelo Pacificador
    .a = um Pacificador
    .lower = pacificador
    .plural = Pacificadores
    .o = o
kind-peacekeeper-rule = Anda uma casa na horizontal ou na vertical e nunca captura. Os inimigos vizinhos ficam pacificados: não podem capturar, devorar, atirar, infectar, atordoar nem dar xeque.
kind-peacekeeper-zone = pacifica

## The Trickery pack.

kind-witch = Bruxa
    .the = a Bruxa
    .of = da Bruxa
    .to = à Bruxa
    .by = pela Bruxa
    .a = uma Bruxa
    .lower = bruxa
    .plural = Bruxas
    .o = a
kind-witch-rule = Anda uma casa na horizontal ou na vertical. A cada três turnos, pode criar um Rato numa casa vizinha livre. Só uma Bruxa por lado.
kind-witch-zone = cria Rato
ability-spawn-rat = Criar Rato
kind-witch-too-far = { CAP($user_the) } só alcança uma casa vizinha.
kind-witch-square-taken = { CAP($user_the) } precisa de uma casa livre, e { $other_the } está em { $square }.
story-spawned = { CAP(story-mover) } surge em { $square }.

kind-assassin = Assassino
    .the = o Assassino
    .of = do Assassino
    .to = ao Assassino
    .by = pelo Assassino
    .a = um Assassino
    .lower = assassino
    .plural = Assassinos
    .o = o
kind-assassin-rule = Anda uma casa em qualquer direção. Ao capturar, também atinge os inimigos nas três casas à frente de onde parou, mas nunca um Rei.
cause-cone = golpe em leque
    .the = o golpe em leque
    .by = pelo golpe em leque

kind-prankster = Gaiato
    .the = o Gaiato
    .of = do Gaiato
    .to = ao Gaiato
    .by = pelo Gaiato
    .a = um Gaiato
    .lower = gaiato
    .plural = Gaiatos
    .o = o
kind-prankster-rule = Anda e captura como a última peça que o inimigo moveu ou, se ainda não houver uma, como um Rei. Não copia habilidades, tiros nem promoções.

kind-taser = Taser
    .the = o Taser
    .of = do Taser
    .to = ao Taser
    .by = pelo Taser
    .a = um Taser
    .lower = taser
    .plural = Tasers
    .o = o
kind-taser-rule = Anda uma casa na horizontal ou na vertical e nunca captura. Pode atordoar o inimigo logo à frente, até um Rei, pelos dois turnos seguintes dele.
kind-taser-zone = atordoa
ability-stun = Atordoar
    .verb = atordoar
ability-stun-story = { CAP(story-subject) } dispara um choque contra { story-other }.
kind-taser-not-ahead = { CAP($user_the) } só pode atordoar a peça logo à frente.
kind-taser-already-stunned = { CAP($target_the) } já está atordoad{ $target_o }.
story-stunned = { CAP(story-subject) } fica atordoad{ $kind_o } por dois turnos.

kind-hunter = Caçador
    .the = o Caçador
    .of = do Caçador
    .to = ao Caçador
    .by = pelo Caçador
    .a = um Caçador
    .lower = caçador
    .plural = Caçadores
    .o = o
kind-hunter-rule = Anda uma casa em qualquer direção. Marca como alvo um inimigo vizinho, menos o Rei, e dá um passo grátis atrás dele quando ele se afasta.
kind-hunter-zone = marca o alvo
story-chased = { CAP(story-mover) } vai de { $origin } para { $square } atrás do alvo.
story-locked-on = { CAP(story-subject) } marca como alvo { story-other }.
story-lost-target = { CAP(story-subject) } perde o alvo.

kind-rat = Rato
    .the = o Rato
    .of = do Rato
    .to = ao Rato
    .by = pelo Rato
    .a = um Rato
    .lower = rato
    .plural = Ratos
    .o = o
kind-rat-rule = É criado por uma Bruxa e só anda sozinho. Após cada turno do exército dele, marcha uma casa para a frente e captura o inimigo que estiver lá. Dá xeque no Rei logo à frente.
kind-rat-zone = marcha
story-marched = { CAP(story-mover) } marcha de { $origin } para { $square }.

## The Sneaky pack.

kind-shapeshifter = Metamorfo
    .the = o Metamorfo
    .of = do Metamorfo
    .to = ao Metamorfo
    .by = pelo Metamorfo
    .a = um Metamorfo
    .lower = metamorfo
    .plural = Metamorfos
    .o = o
kind-shapeshifter-rule = Começa andando como um Rei. Após cada captura, assume a forma de uma peça ao acaso, menos Rei ou Gigante, com os movimentos e as habilidades dela.
story-disguised = { CAP(story-subject) } assume a forma de { $form_a }.

kind-guard = Guarda
    .the = o Guarda
    .of = do Guarda
    .to = ao Guarda
    .by = pelo Guarda
    .a = um Guarda
    .lower = guarda
    .plural = Guardas
    .o = o
kind-guard-rule = Anda uma casa na horizontal ou na vertical. As casas à esquerda e à direita dele são muros: nenhuma outra peça entra, passa ou captura ali. Um muro nunca protege um Rei ou um Guarda.
kind-guard-zone = muros

kind-imitater = Sósia
    .the = o Sósia
    .of = do Sósia
    .to = ao Sósia
    .by = pelo Sósia
    .a = um Sósia
    .lower = sósia
    .plural = Sósias
    .o = o
kind-imitater-rule = Anda como um Rei, mas não é um: não leva xeque e pode ser capturado. Só começa na primeira fileira.

kind-chainer = Carcereiro
    .the = o Carcereiro
    .of = do Carcereiro
    .to = ao Carcereiro
    .by = pelo Carcereiro
    .a = um Carcereiro
    .lower = carcereiro
    .plural = Carcereiros
    .o = o
kind-chainer-rule = Anda uma casa em qualquer direção. Toda peça vizinha, aliada ou inimiga, fica congelada: não age nem dá xeque.
kind-chainer-zone = congela
kind-chainer-caution = { CAP($kind_the) } em { $square } congela suas próprias peças enquanto estiver perto: { $friends_and }.

## The Mutant pack.

kind-mutant = Mutante
    .the = o Mutante
    .of = do Mutante
    .to = ao Mutante
    .by = pelo Mutante
    .a = um Mutante
    .lower = mutante
    .plural = Mutantes
    .o = o
kind-mutant-rule = Anda uma casa em qualquer direção. A cada captura, soma os movimentos da vítima aos seus.
story-absorbed = { CAP(story-subject) } aprende os movimentos { story-of-other }.

kind-checker = Pedra
    .the = a Pedra
    .of = da Pedra
    .to = à Pedra
    .by = pela Pedra
    .a = uma Pedra
    .lower = pedra
    .plural = Pedras
    .o = a
kind-checker-rule = Anda uma casa na diagonal para a frente. Como no jogo de damas, captura saltando uma peça até a casa livre logo atrás, e pode continuar saltando. Na última fileira é coroada e passa a andar também para trás.
story-crowned = { CAP(story-subject) } é coroad{ $kind_o }.

kind-smasher = Esmagador
    .the = o Esmagador
    .of = do Esmagador
    .to = ao Esmagador
    .by = pelo Esmagador
    .a = um Esmagador
    .lower = esmagador
    .plural = Esmagadores
    .o = o
kind-smasher-rule = Anda até três casas na horizontal ou na vertical. Ao capturar, também atinge o inimigo logo atrás da vítima, mas nunca um Rei.
cause-follow-through = impacto
    .the = o impacto
    .by = pelo impacto

kind-scientist = Cientista
    .the = o Cientista
    .of = do Cientista
    .to = ao Cientista
    .by = pelo Cientista
    .a = um Cientista
    .lower = cientista
    .plural = Cientistas
    .o = o
kind-scientist-rule = Anda uma casa em qualquer direção. A cada quatro turnos, pode transformar um Peão aliado vizinho em Mutante.
kind-scientist-zone = modifica
ability-mutate = Modificar
    .verb = modificar
ability-mutate-story = { CAP(story-subject) } faz uma experiência com { story-other }.

kind-slime = Gosma
    .the = a Gosma
    .of = da Gosma
    .to = à Gosma
    .by = pela Gosma
    .a = uma Gosma
    .lower = gosma
    .plural = Gosmas
    .o = a
kind-slime-rule = Anda uma casa em qualquer direção. A peça que a capturar, se não for um Rei, fica atordoada pelos dois turnos seguintes dela.

## The Variant pack.

kind-archbishop = Arcebispo
    .the = o Arcebispo
    .of = do Arcebispo
    .to = ao Arcebispo
    .by = pelo Arcebispo
    .a = um Arcebispo
    .lower = arcebispo
    .plural = Arcebispos
    .o = o
kind-archbishop-rule = Anda como um Bispo ou salta como um Cavalo.

kind-knighted-pawn = Peão Montado
    .the = o Peão Montado
    .of = do Peão Montado
    .to = ao Peão Montado
    .by = pelo Peão Montado
    .a = um Peão Montado
    .lower = peão montado
    .plural = Peões Montados
    .o = o
kind-knighted-pawn-rule = Um Peão que também pode saltar uma fileira para a frente e duas colunas para o lado, capturando ou não. Vira Dama na última fileira.

kind-giraffe = Girafa
    .the = a Girafa
    .of = da Girafa
    .to = à Girafa
    .by = pela Girafa
    .a = uma Girafa
    .lower = girafa
    .plural = Girafas
    .o = a
kind-giraffe-rule = Salta quatro casas numa direção e uma na outra, por cima de tudo.

## Neutrals.

kind-bear = Urso
    .the = o Urso
    .of = do Urso
    .to = ao Urso
    .by = pelo Urso
    .a = um Urso
    .lower = urso
    .plural = Ursos
    .o = o
kind-bear-rule = Anda uma casa ao acaso após cada turno, mas nunca de modo a causar ou desfazer um xeque. Não captura nada, e os dois lados podem capturá-lo.
kind-bear-zone = passeia
story-wandered = { CAP(story-mover) } passeia de { $origin } para { $square }.

kind-trader = Mercador
    .the = o Mercador
    .of = do Mercador
    .to = ao Mercador
    .by = pelo Mercador
    .a = um Mercador
    .lower = mercador
    .plural = Mercadores
    .o = o
kind-trader-rule = Mova uma peça para a casa dele para vendê-la pelo preço cheio e um crédito da Loja. Ele não compra Reis, Supers nem Gigantes. Bloqueia linhas, e nada pode feri-lo.

## The Super, and its powers.

kind-super = Super
    .the = o Super
    .of = do Super
    .to = ao Super
    .by = pelo Super
    .a = um Super
    .lower = super
    .plural = Supers
    .o = o

power-pawn-promoter = Promotor
    .the = o Promotor
    .of = do Promotor
    .lower = promotor
    .o = o
power-pawn-promoter-rule = Anda como um Rei. A cada 6 turnos, pode transformar um Peão aliado em Dama.
ability-promote = Promover
    .verb = promover
ability-promote-story = { CAP(story-subject) } condecora { story-other }.

kind-blaster = Detonador
    .the = o Detonador
    .of = do Detonador
    .to = ao Detonador
    .by = pelo Detonador
    .a = um Detonador
    .lower = detonador
    .plural = Detonadores
    .o = o
power-blaster = Detonador
    .the = o Detonador
    .of = do Detonador
    .lower = detonador
    .o = o
power-blaster-rule = Anda como um Rei. A cada dois turnos do exército dele, dispara sozinho no fim do turno e atinge tudo nas oito casas ao redor, inclusive aliados e Reis.
power-blaster-zone = explosão
power-blaster-caution = O Detonador em { $square } vai atingir { $friends_count } das suas próprias peças no seu segundo turno, a menos que você o afaste.

power-transmuter = Transmutador
    .the = o Transmutador
    .of = do Transmutador
    .lower = transmutador
    .o = o
power-transmuter-rule = Anda como um Rei. A cada 9 turnos, pode transformar uma peça de qualquer lado em outra, ao acaso. Reis, Damas e Supers não podem ser alvo nem resultado.
ability-transmute = Transmutar
    .verb = transmutar
ability-transmute-story = { CAP(story-subject) } transmuta { story-other }.

kind-wizard = Mago
    .the = o Mago
    .of = do Mago
    .to = ao Mago
    .by = pelo Mago
    .a = um Mago
    .lower = mago
    .plural = Magos
    .o = o
power-wizard-swap = Troca Mágica
    .the = a Troca Mágica
    .of = da Troca Mágica
    .lower = troca mágica
    .o = a
power-wizard-swap-rule = Não anda nem dá xeque. A cada 5 turnos, pode trocar de lugar com qualquer peça, menos Rei, Gigante, Super ou Mercador.
ability-swap = Trocar
    .verb = trocar de lugar com
ability-swap-story = { CAP(story-subject) } troca de lugar com { story-other }.
power-wizard-swap-immune = { CAP($user_the) } não pode trocar de lugar com { $target_the }.
story-whisked = { CAP(story-mover) } é transportad{ $kind_o } de { $origin } para { $square }.

power-shield-totem = Totem Protetor
    .the = o Totem Protetor
    .of = do Totem Protetor
    .lower = totem protetor
    .o = o
power-shield-totem-rule = Anda como um Rei. A cada 3 turnos, pode dar a uma peça aliada, menos Rei, Gigante ou Super, um escudo que bloqueia um golpe.
ability-shield = Blindar
    .verb = blindar
ability-shield-story = { CAP(story-subject) } blinda { story-other }.
power-shield-totem-shielded = { CAP($target_the) } já tem escudo.

power-gravity-well = Vórtice
    .the = o Vórtice
    .of = do Vórtice
    .lower = vórtice
    .o = o
power-gravity-well-rule = Anda como um Rei. A cada 5 turnos, pode abrir um vórtice em qualquer casa: as peças a até duas casas dão um passo na direção dele, se houver casa livre. As que colidiriam ficam paradas, assim como Gigantes e Mercadores.
ability-gravity-well = Vórtice
ability-gravity-well-story = { CAP(story-subject) } abre um vórtice em { $target }.
power-gravity-well-idle = Um vórtice em { $square } não moveria nenhuma peça.
story-pulled = { CAP(story-mover) } é puxad{ $kind_o } de { $origin } para { $square }.

power-curse-dealer = Roga-Pragas
    .the = o Roga-Pragas
    .of = do Roga-Pragas
    .lower = roga-pragas
    .o = o
power-curse-dealer-rule = Anda como um Rei. A cada 4 turnos, pode amaldiçoar um inimigo que não seja um Cavalo: no turno seguinte, essa peça só anda, captura e dá xeque a uma casa de distância.
ability-curse = Amaldiçoar
    .verb = amaldiçoar
ability-curse-story = { CAP(story-subject) } amaldiçoa { story-other }.

## A custom piece. Its rule is those of these sentences that fit its design.

kind-custom = { $name }
    .the = a peça { $name }
    .of = da peça { $name }
    .to = à peça { $name }
    .by = pela peça { $name }
    .a = uma peça { $name }
    .lower = peça { $name }
    .plural = peças { $name }
    .o = a
kind-custom-moves =
    { $ways ->
        [1] Anda em uma direção.
       *[other] Anda em { $ways } direções.
    }
kind-custom-attacks =
    { $ways ->
        [1] Captura em uma direção.
       *[other] Captura em { $ways } direções.
    }
kind-custom-shots = Pode atirar na primeira peça de uma linha de ataque, sem sair do lugar.
kind-custom-knight-jumps = Salta como um Cavalo.
kind-custom-chain = Age de novo após cada captura, até mais três vezes.
kind-custom-aura = Congela todas as peças vizinhas.
kind-custom-promotion = Vira Dama na última fileira.
kind-custom-revenge = Sobrevive à primeira captura e derruba quem a atacou.
kind-custom-zone = atira
ability-shoot = Atirar
    .verb = alvejar
kind-custom-own-side = { CAP($user_the) } não pode atirar nos próprios aliados.
kind-custom-out-of-line = { CAP($target_the) } não está em nenhuma linha de ataque { $user_of }.
cause-shot = tiro
    .the = o tiro
    .by = pelo tiro

design-needs-name = Sua peça precisa de um nome.
design-needs-emoji = Sua peça precisa de um emoji.
design-needs-move = Sua peça precisa de pelo menos um jeito de andar ou capturar.
design-too-long =
    { $part ->
        [emoji] O emoji pode ter no máximo { $limit } caracteres.
       *[name] O nome pode ter no máximo { $limit } caracteres.
    }
design-has-controls =
    { $part ->
        [emoji] O emoji não pode ter quebras de linha nem caracteres de controle.
       *[name] O nome não pode ter quebras de linha nem caracteres de controle.
    }
design-cost-out-of-range = O custo deve ser de { $least } a { $most } pontos.

## Why the $user can't use its $ability on a $target.

target-missing = Não há peça em { $square } para { $user_the } usar “{ $ability }”.
target-itself = { CAP($user_the) } não pode usar “{ $ability }” em si mesm{ $user_o }.
target-untouchable = Nenhuma habilidade ou poder funciona em { $target_a }.
target-immune = { CAP($user_the) } não pode { $ability_verb } { $target_the }.
target-too-far = { CAP($user_the) } só pode { $ability_verb } uma peça vizinha.
target-not-friend = { CAP($user_the) } só pode { $ability_verb } uma peça aliada.
target-not-enemy = { CAP($user_the) } só pode { $ability_verb } uma peça inimiga.
target-not-pawn = { CAP($user_the) } só pode { $ability_verb } um Peão comum, não { $target_the }.
in-the-way = { CAP($other_the) } em { $square } está no caminho.
