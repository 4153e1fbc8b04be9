## The Ladder's stages

ladder-stage-1 = O Porão
ladder-stage-2 = A Quermesse
ladder-stage-3 = O Brejo
ladder-stage-4 = A Torre

## What earns an opponent's third star

condition-within = { $turns ->
    [1] Vença no primeiro turno
   *[other] Vença em até { $turns } turnos
}
condition-spend = { $points ->
    [1] Vença com uma escalação de até { $points } ponto
   *[other] Vença com uma escalação de até { $points } pontos
}
condition-without = Vença sem escalar { $kinds_or }
condition-field = { $count ->
    [1] Vença com { $kind_a } na escalação
   *[other] Vença com pelo menos { $count } { $kind_plural } na escalação
}
condition-keep = Escale { $kind_a } e vença sem perdê-l{ $kind_o }
condition-lose = { $pieces ->
    [0] Vença sem perder nenhuma peça
    [1] Vença perdendo no máximo uma das suas peças iniciais
   *[other] Vença perdendo no máximo { $pieces } das suas peças iniciais
}
condition-destroy = Vença destruindo o Rei com uma explosão

## The Cellar

opponent-old-fuse = Vô Pavio
    .the = o Vô Pavio
opponent-old-fuse-line = Cuidado com os barris, meu bem. Esqueci quais eu acendi.
opponent-old-fuse-beaten = Ah. Então foi aí que eu deixei aquele.
opponent-old-fuse-advice = A explosão de uma Bomba destrói quem a captura, então capture-a com um Peão ou quando ela estiver ao lado do próprio Rei.

opponent-doormouse = Ratão de Chácara
    .the = o Ratão de Chácara
opponent-doormouse-line = Seu nome não está na lista. Nenhum está. Eu roí a lista.
opponent-doormouse-beaten = Tá bom, pode entrar. Limpe os pés.
opponent-doormouse-advice = Ninjas e Guardas só capturam por fileiras e colunas, então ataque-os pelas diagonais, com Bispos e uma Dama.

opponent-rat-mother = Mãe Ratazana
    .the = a Mãe Ratazana
opponent-rat-mother-line = Sente-se, docinho. As crianças ainda não jantaram.
opponent-rat-mother-beaten = Vamos embora, crianças. Essa comida morde.
opponent-rat-mother-advice = Um Canibal devora o que está ao lado dele, então ataque de longe. Os Ratos param de vir quando você captura a Bruxa.

opponent-sir-highneck = Barão do Pescoção
    .the = o Barão do Pescoção
opponent-sir-highneck-line = Tem alguém aí embaixo? Queira falar mais alto.
opponent-sir-highneck-beaten = Quanto maior o pescoço, maior o tombo.
opponent-sir-highneck-advice = A Girafa salta quatro casas numa direção e uma na outra, por cima de tudo. Defenda suas peças caras e ataque-a de perto, onde ela não revida.

opponent-constable-static = Cabo Elétrico
    .the = o Cabo Elétrico
opponent-constable-static-line = Você não vai sair daí. Não é uma ordem, é uma previsão.
opponent-constable-static-beaten = Desta vez fica só na advertência.
opponent-constable-static-advice = Tasers e Pacificadores nunca capturam. Evite a casa em frente a um Taser e capture o Pacificador a duas casas de distância ou mais.

## The Fairground

opponent-mayor-honeypaw = Prefeito Melado
    .the = o Prefeito Melado
opponent-mayor-honeypaw-line = Boas-vindas à quermesse! Tudo está à venda, e quase tudo gruda.
opponent-mayor-honeypaw-beaten = Exijo recontagem. Depois da soneca.
opponent-mayor-honeypaw-advice = A peça que captura uma Gosma fica atordoada por dois turnos, então só capture onde nada possa recapturar.

opponent-clockwork-drummer = Soldadinho de Corda
    .the = o Soldadinho de Corda
opponent-clockwork-drummer-line = Um, dois, um, dois! Cada soldado meu leva uma coroa na mochila.
opponent-clockwork-drummer-beaten = Alguém pode me dar corda de novo?
opponent-clockwork-drummer-advice = Escale alguns Peões, pois seu Super transforma um deles em Dama a cada seis turnos. Cace o outro Super antes que ele faça o mesmo.

opponent-madame-mirror = Madame Espelho
    .the = a Madame Espelho
opponent-madame-mirror-line = Que lance lindo. Vou querer um igual.
opponent-madame-mirror-beaten = São sete anos de azar, viu?
opponent-madame-mirror-advice = O Gaiato anda como a última peça que você moveu. Antes de mover a Dama, veja o que cada Gaiato capturaria andando como ela.

opponent-professor-fizz = Professor Borbulha
    .the = o Professor Borbulha
opponent-professor-fizz-line = Não se mexa. Você vai sentir só uma perninha a mais.
opponent-professor-fizz-beaten = Fascinante! Vou chamar isso de grupo de controle.
opponent-professor-fizz-advice = Capture cedo o Cientista, antes que os Peões virem Mutantes. O Mutante ganha os movimentos do que captura, então deixe sua Dama longe dele.

opponent-captain-cinder = Capitão Rojão
    .the = o Capitão Rojão
opponent-captain-cinder-line = Venham ver o grande final! Você está bem em cima dele.
opponent-captain-cinder-beaten = E é por isso, pessoal, que a gente assiste de longe.
opponent-captain-cinder-advice = Seu Detonador também atinge suas peças, então deixe d2, e2 e f2 vazias ou mova-o logo. Capture o Kamikaze enquanto ele está longe do seu Rei.

## The Marsh

opponent-the-itch = Coceira
    .the = a Coceira
opponent-the-itch-line = O que é seu é nosso. Chegue mais pertinho.
opponent-the-itch-beaten = Nós vamos voltar. Bem onde a mão não alcança.
opponent-the-itch-advice = O Parasita só infecta peças vizinhas e só captura por fileiras e colunas. Bispos e Cavalos podem capturá-lo sem entrar no alcance dele.

opponent-granny-hex = Vovó Urucubaca
    .the = a Vovó Urucubaca
opponent-granny-hex-line = Tricotei uma coisinha para você. É uma maldição.
opponent-granny-hex-beaten = Ora bolas. Devo ter dado ponto sem nó.
opponent-granny-hex-advice = Uma peça amaldiçoada só alcança uma casa por um turno, então não defende de longe. Os Cavalos são imunes à maldição.

opponent-lord-tumble = Lorde Cambalhota
    .the = o Lorde Cambalhota
opponent-lord-tumble-line = Vai, pode bater. A primeira vez é a mais engraçada.
opponent-lord-tumble-beaten = Não entendi a piada.
opponent-lord-tumble-advice = O Bufão sobrevive à primeira captura e destrói quem o atacou. Gaste um Peão nessa vida e depois capture-o com qualquer peça.

opponent-the-undertow = Correnteza
    .the = a Correnteza
opponent-the-undertow-line = Nem precisa vir até mim. No fim, tudo vem.
opponent-the-undertow-beaten = A maré baixou. Por enquanto.
opponent-the-undertow-advice = O Esmagador também atinge a peça atrás da que captura, então não alinhe duas diante dele. Ataque pela diagonal, onde ele não revida.

opponent-matron-tortoise = Enfermeira Jabuti
    .the = a Enfermeira Jabuti
opponent-matron-tortoise-line = Na minha ala ninguém se machuca. Só as visitas.
opponent-matron-tortoise-beaten = Bom. Vou me receitar um longo repouso.
opponent-matron-tortoise-advice = Quebre o escudo com uma peça barata e capture o Médico, que nunca blinda a si mesmo. Nenhum escudo impede a infecção de um Parasita.

## The Tower

opponent-warden-frost = Delegado Geada
    .the = o Delegado Geada
opponent-warden-frost-line = Meus hóspedes nunca reclamam e nunca vão embora.
opponent-warden-frost-beaten = Tem algo pingando? Sou eu?
opponent-warden-frost-advice = O Carcereiro congela tudo ao redor, inclusive os aliados. Escale peças que atacam de longe e não o deixe chegar perto do seu Rei.

opponent-toll-troll = Ogro do Pedágio
    .the = o Ogro do Pedágio
opponent-toll-troll-line = A escada é cobrada à parte. Já tirei do seu bolso.
opponent-toll-troll-beaten = Fique com o troco.
opponent-toll-troll-advice = Você tem menos pontos, então compre peças baratas e boas de briga, como Bispos. O Gigante pode ser capturado em qualquer uma das quatro casas dele.

opponent-velvet-moth = Mariposa de Veludo
    .the = a Mariposa de Veludo
opponent-velvet-moth-line = Deixe uma luz acesa para mim.
opponent-velvet-moth-beaten = Enfim, perto demais da vela.
opponent-velvet-moth-advice = A captura de um Assassino também atinge as três casas à frente de onde ele para. Não o deixe chegar a um grupo de peças e capture-o de longe.

opponent-abbot-gallop = Frei Galope
    .the = o Frei Galope
opponent-abbot-gallop-line = Meus sermões são curtos. Chegam a sessenta por hora.
opponent-abbot-gallop-beaten = Caí do cavalo, e na frente do coro inteiro.
opponent-abbot-gallop-advice = O Arcebispo anda como Bispo ou Cavalo, então dá garfos com facilidade. Deixe uma saída para o seu Rei e espante o Arcebispo com peças mais baratas.

opponent-hollow-crown = Coroa Oca
    .the = a Coroa Oca
opponent-hollow-crown-line = Dezenove já me falaram de você. Nada que me preocupasse.
opponent-hollow-crown-beaten = Pois leve. Sempre foi meio pesada.
opponent-hollow-crown-advice = Os Bispos da Coroa miram suas fileiras iniciais desde o primeiro turno. Defenda cada peça que escalar e ponha as de pouco valor na frente das valiosas.
