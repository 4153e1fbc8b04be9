## Settings.

pack-chaos = Caos
pack-peaceful = Paz
pack-trickery = Truques
pack-sneaky = Astúcia
pack-mutant = Mutação
pack-variant = Variantes
settings-too-long = Os ajustes listam mais pacotes ou peças do que existem.
settings-unknown-pack = Não existe pacote chamado { $pack }.
settings-unknown-ban = Não existe peça chamada { $kind } para banir.
settings-unknown-power = Não existe poder chamado { $power }: tente { $powers_or }.
settings-budget = O orçamento pode ser de 0 a { $most } pontos.
settings-bad-prices = A lista de preços está corrompida.
settings-closed = Os ajustes não mudam depois da escalação das brancas.
settings-preset = Os ajustes desta partida não podem ser alterados.

## Drafting.

draft-over = A escalação acabou. Comece um novo jogo para escalar de novo.
draft-not-a-square = { $text } não é uma casa: elas vão de a1 a h8.
draft-unknown-kind = Não existe peça chamada { $kind }.
draft-king-stays = O Rei pode ser movido, mas não removido.
draft-piece-fixed = { CAP($piece_the) } sempre começa em { $square }: não dá para movê-l{ $piece_o } nem removê-l{ $piece_o } na escalação.
draft-not-yours = { CAP($piece_the) } em { $square } não faz parte da sua escalação.
draft-refunded = Peças removidas e reembolsadas: { $pieces }.
draft-points-left = Você ainda tem { $points } dos seus { $budget } pontos.
draft-over-budget =
    { $points ->
        [1] Seu exército está { $points } ponto acima do orçamento.
       *[other] Seu exército está { $points } pontos acima do orçamento.
    } Apague peças até caber.
draft-nothing-to-undo = Não há nada para desfazer nesta escalação.
draft-nothing-to-fill =
    { $points ->
        [0] Você já gastou todos os pontos.
       *[other] Nenhuma peça cabe nos pontos e nas casas que restam.
    }
piece-on-square = { $kind_the } em { $square }
caution-walled-in = { CAP($kind_the) } em { $square } está pres{ $kind_o } pelos muros do seu próprio Guarda.
draft-starts-in-check = O Rei { side-name.of } começaria em xeque.
draft-no-first-move =
    { $army ->
        [white] As brancas não teriam
        [black] As pretas não teriam
       *[own] Este exército não teria
    } um primeiro lance legal. Dê espaço a alguma peça ou descongele-a.
ai-has-no-army = Nenhum exército que { side-name.the } possam escalar enfrentaria este. Libere mais peças.

## Fair terms.

terms-no-such-clock = O relógio da escalação tem { $limits_or } segundos.
terms-need-two-people = Isso só vale para partidas entre duas pessoas.
terms-need-two-drafts = Um exército fixo não pode ser ocultado nem espelhado.
terms-mirror-needs-one-budget = O espelho exige orçamentos iguais.
terms-handicap-range = O orçamento de cada lado vai de { $least } a { $most } pontos.
mirror-army-fixed = No espelho, as pretas jogam com o exército das brancas do jeito que está.
rearrange-only = Você pode mover suas peças, mas não trocá-las.
rearrange-put-back = Reponha o que você apagou: { $pieces }.
draft-timed-out =
    { $sides ->
        [1] O tempo { side-name.of } acabou, e o exército delas foi completado automaticamente.
       *[other] O tempo acabou, e os dois exércitos foram completados automaticamente.
    }

## Army codes.

army-code-too-long = O código de um exército pode ter no máximo { $limit } caracteres.
army-code-bad-entry = Não dá para ler esse exército: { $entry } deveria ter o formato pawn:e2.
army-code-bad-design = Não dá para ler esse exército: a peça personalizada está corrompida ou incompleta.
army-packs-turned-on = Pacotes ativados para este exército: { $packs }.
army-brings-prices = Agora valem os preços { prices-name }, com que este exército foi escalado.
army-brings-piece = Este exército traz sua própria peça, { $piece }.
army-over-budget = Ele custa { $points } pontos nos preços { prices-name }, e o orçamento é de { $budget }.
prices-name =
    { $prices ->
        [fair] Justos
       *[classic] Clássicos
    }
army-left-out = De fora: { $pieces }.
army-omission =
    { $count ->
        [1] { $piece } ({ $reason })
       *[other] { $piece } ×{ $count } ({ $reason })
    }
omitted-kings-square = a casa do Rei
omitted-custom-piece = a peça personalizada
omitted-at-limit = limite de uma por lado
omitted-too-dear = faltam pontos
omitted-no-room = sem espaço em { $square }
omitted-not-home = não pode começar em { $square }
omitted-no-design = você não tem uma nesta partida
omitted-other-design = não é a sua peça personalizada nesta partida
omitted-unknown = essa peça não pode ser escalada
omitted-banned = peça banida
omitted-pack-off = o pacote { $pack } está desativado
omitted-locked = peça bloqueada
duel-unplayable = Com o primeiro exército jogando de { side-name.lower }, a partida não pode começar. { $cause }

## What the AI's armies are built around.

idea-artillery = a Artilharia
idea-bomb-squad = o Esquadrão das Bombas
idea-cavalry = a Cavalaria
idea-circus = o Circo
idea-fortress = a Fortaleza
idea-hunting-party = a Caçada
idea-jailers = a Carceragem
idea-menagerie = a Bicharada
idea-monsters = o Bando de Monstros
idea-swarm = o Enxame

## The ready armies.

ready-hospital = Pronto-socorro
ready-hospital-idea = Dois Médicos blindam suas melhores peças, que então atacam sem medo.
ready-demolition = Demolidores
ready-demolition-idea = Avance uma Bomba por cada ala, bem longe das suas peças.
ready-feast = Hora do rango
ready-feast-idea = Dois Canibais devoram peças defendidas, com Bispos na cobertura.
ready-coven = Bruxaria
ready-coven-idea = A Bruxa solta um Rato a cada três turnos, e os Bispos exploram as brechas.
ready-deep-freeze = Era do gelo
ready-deep-freeze-idea = Carcereiros congelam os inimigos, para a Dama e as Torres capturarem.
ready-mounted-hunt = Caça a cavalo
ready-mounted-hunt-idea = Os Cavalos espantam as peças, e o Caçador vai atrás delas.
ready-citadel = Cidadela
ready-citadel-idea = Um Guarda fecha uma ala, e um Médico mantém o Rei e a Dama blindados.
ready-night-raid = Ataque noturno
ready-night-raid-idea = Os Bispos abrem caminho para um Assassino chegar às fileiras lotadas.
ready-dojo = Dojô
ready-dojo-idea = Quatro Ninjas atacam e somem, com peças de longo alcance na retaguarda.
ready-wolf-pack = Alcateia
ready-wolf-pack-idea = Os Caçadores marcam o alvo e o seguem de graça: o inimigo nunca escapa.
ready-masquerade = Carnaval
ready-masquerade-idea = Na primeira captura, cada Metamorfo pode virar qualquer coisa, até Dama.
ready-fireworks = Foguetório
ready-fireworks-idea = Uma Bomba em cada ala, e Assassinos para terminar o serviço.
ready-plague = Epidemia
ready-plague-idea = Os Parasitas avançam protegidos e convertem as melhores peças do inimigo.
ready-ceasefire = Cessar-fogo
ready-ceasefire-idea = Os Pacificadores desarmam os defensores, e os Cavalos capturam o que eles defendiam.
ready-ogres = Ogros
ready-ogres-idea = Um Gigante pisoteia uma ala, enquanto os Canibais devoram o centro.
ready-royal-surgeon = Médico da corte
ready-royal-surgeon-idea = Um Médico blinda a Dama para um ataque atrás do outro. Cuide bem dele.
