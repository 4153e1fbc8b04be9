## The first lesson: one little game, in which each step starts where the last left off.

lesson-first-1 = Primeiro, escale seu exército. Ponha uma Bomba, uma Torre e uma Dama nas duas fileiras mais próximas e aperte Pronto.
lesson-first-1-done = Esse é o seu exército. Numa partida completa, você tem 43 pontos para gastar nas peças que quiser.
lesson-first-2 = Alguns turnos depois, sua Bomba já avançou de mansinho. Suba mais uma casa com ela, até c6.
lesson-first-2-retry = Escolha a Bomba em c5 e depois a casa logo acima, c6.
lesson-first-2-done = Sua Bomba agora está ao lado de três das melhores peças pretas.
lesson-first-3 = Uma Bomba capturada explode. Suba reto com sua Torre até a Bomba preta e veja só.
lesson-first-3-retry = Mova a Torre de d1 para d5, onde está a Bomba preta.
lesson-first-3-done = A explosão custou sua Torre, mas detonou sua Bomba, que destruiu as três melhores peças pretas.
lesson-first-4 = Para vencer, ataque o Rei sem deixar saída. Suba reto com sua Dama até a última fileira.
lesson-first-4-retry = Mova a Dama de e2 para e8, de onde ela ataca o Rei pela fileira.
lesson-first-4-done = Xeque-mate! O Rei está sob ataque, e os próprios Peões bloqueiam a saída.

## The Chaos pack.

lesson-bomber-1 = Uma Bomba destruída atinge todas as casas ao redor, e uma explosão puxa outra. Exploda o Rei preto em um turno.
lesson-bomber-1-retry = Capture a Bomba preta com seu Peão, e cada explosão detona a seguinte.
lesson-bomber-1-done = A terceira explosão alcançou o Rei, e destruir o Rei vence na hora.
lesson-bomber-2 = A Bomba anda para cima, para baixo ou para os lados. Ninguém ousa capturá-la ao lado do próprio Rei. Dê mate com ela.
lesson-bomber-2-retry = Ponha a Bomba bem na frente do Rei, onde ela dá xeque.
lesson-bomber-2-done = As pretas não podem capturar a Bomba, pois a explosão destruiria o Rei.
lesson-bomber-3 = A explosão também destrói quem captura a Bomba. Capture a Bomba preta sem perder sua Dama.
lesson-bomber-3-retry = Quem captura morre na explosão, então mande sua peça mais barata.
lesson-bomber-3-done = A Bomba custou só um Peão, e a explosão ainda levou a Torre preta.

lesson-giant-1 = O Gigante anda uma casa, ou dá um pisão de duas se capturar duas peças ou mais. Capture as quatro de uma vez.
lesson-giant-1-retry = Um passo só alcança as duas mais próximas, então dê um pisão de duas casas para a frente.
lesson-giant-1-done = O Gigante captura tudo em que pisa.
lesson-giant-2 = O Gigante dá xeque nas duas casas em que entraria com um passo. Dê mate com o seu.
lesson-giant-2-retry = Encoste o Gigante no Rei, onde sua Torre o defende.
lesson-giant-2-done = Um só Gigante cobriu a casa do Rei e a saída dele.
lesson-giant-3 = O Gigante pode ser capturado em qualquer uma das quatro casas. Capture o das pretas sem perder peça.
lesson-giant-3-retry = O Peão preto defende d5, então mire em outra casa do Gigante.
lesson-giant-3-done = O Gigante morre inteiro, e é difícil defender quatro casas.

lesson-cannibal-1 = O Canibal devora um vizinho sem sair do lugar. Elimine a Torre defendida sem perder seu Canibal.
lesson-cannibal-1-retry = Os Peões pretos defendem a casa da Torre, então use Devorar e fique onde está.
lesson-cannibal-1-done = Essa foi a primeira refeição. Após três, o Canibal também salta como um Cavalo.
lesson-cannibal-2 = O Canibal também devora aliados, e uma Bomba devorada explode. Destrua o Rei preto em um turno.
lesson-cannibal-2-retry = Sua Bomba está ao lado do Rei, então faça o Canibal devorá-la.
lesson-cannibal-2-done = Com um Canibal, você escolhe quando sua Bomba explode.
lesson-cannibal-3 = O Canibal só alcança os vizinhos. Ataque-o com um xeque do seu Cavalo e capture-o em dois turnos.
lesson-cannibal-3-retry = Ache o salto que dá xeque e também ataca o Canibal.
lesson-cannibal-3-done = Até a terceira refeição, o Canibal não alcança nada a duas casas de distância.

lesson-jester-1 = O Bufão sobrevive a uma captura e derruba quem o atacou, como a Dama descobriu. Agora capture a Torre.
lesson-jester-1-retry = O Bufão anda uma casa em qualquer direção, e a Torre está ao lado dele.
lesson-jester-1-done = As pretas perderam uma Dama e uma Torre, mas seu Bufão já gastou a vida extra.
lesson-jester-2 = Uma captura não elimina o Bufão que tem a vida extra. Encoste no Rei e dê mate.
lesson-jester-2-retry = Vá para a casa de onde o Bufão ataca o Rei e todas as saídas.
lesson-jester-2-done = Quatro peças atacam o Bufão, e ele sobreviveria a qualquer uma delas.
lesson-jester-3 = O Bufão preto só derruba a primeira peça que o captura. Destrua-o em dois turnos sem perder sua Torre.
lesson-jester-3-retry = Primeiro gaste o Peão na vida extra, depois capture com a Torre.
lesson-jester-3-done = A vida extra só custou um Peão.

lesson-kamikaze-1 = A explosão do Kamikaze só atinge inimigos. Devore o seu com o Canibal para destruir a Dama, a Torre e o Cavalo.
lesson-kamikaze-1-retry = O Kamikaze não explode ao capturar, mas explode ao ser devorado.
lesson-kamikaze-1-done = Seu Rei e seu Canibal estavam na explosão e saíram ilesos.
lesson-kamikaze-2 = O Kamikaze anda em qualquer direção, e ninguém ousa capturá-lo ao lado do próprio Rei. Dê mate com ele.
lesson-kamikaze-2-retry = Capture o Peão em g7, e o Kamikaze fica ao lado do Rei.
lesson-kamikaze-2-done = Se capturassem o Kamikaze, as pretas explodiriam o próprio Rei.
lesson-kamikaze-3 = Sua Dama morreria na explosão. Afaste-a dando xeque e depois capture o Kamikaze: dois turnos.
lesson-kamikaze-3-retry = Primeiro dê xeque com a Dama de uma casa segura, depois capture com o Peão.
lesson-kamikaze-3-done = Esvazie as casas ao redor do Kamikaze e mande sua peça mais barata.

## The Peaceful pack.

lesson-medic-1 = O Médico dá aos aliados dos seus quatro lados um escudo contra um golpe. Capture a Bomba sem perder peça.
lesson-medic-1-retry = Só a Torre tem escudo, então só ela sobrevive à explosão.
lesson-medic-1-done = O escudo absorveu a explosão, e a Dama e a Torre pretas não tinham escudo.
lesson-medic-2 = Os escudos chegam no início do seu turno. Ponha a Dama ao lado do Médico e dê mate em g7: dois turnos.
lesson-medic-2-retry = Em c3, a Dama ganha um escudo e mira g7.
lesson-medic-2-done = Uma captura só quebraria o escudo da Dama, então é xeque-mate.
lesson-medic-3 = O Médico repõe escudos quebrados, mas nunca tem um. Dê xeque e capture o Médico preto em dois turnos.
lesson-medic-3-retry = Ache o xeque de Cavalo que também ataca o Médico.
lesson-medic-3-done = Sem o Médico, escudo quebrado não volta mais.

lesson-ninja-1 = Após capturar, o Ninja pode andar até duas casas e capturar de novo. Capture o Peão e a Dama.
lesson-ninja-1-retry = Capture primeiro o Peão, depois use a ação extra para o lado, até a Dama.
lesson-ninja-1-done = Duas capturas em um turno. Agora o Ninja fica dois turnos sem ação extra.
lesson-ninja-2 = A ação extra também serve para fugir. Capture a Torre defendida sem perder seu Ninja.
lesson-ninja-2-retry = Após a captura, siga para uma casa que as pretas não atacam.
lesson-ninja-2-done = O Ninja sumiu antes que as pretas pudessem recapturar.
lesson-ninja-3 = O Ninja preto quer capturar seu Peão e, na ação extra, uma Torre. Proteja as duas Torres.
lesson-ninja-3-retry = Se mover uma Torre, a outra fica exposta. Mova o Peão que o Ninja precisa capturar primeiro.
lesson-ninja-3-done = Sem nada para capturar antes, o Ninja só anda uma casa.

lesson-parasite-1 = O Parasita infecta um inimigo vizinho, mesmo com escudo, e o traz para o seu lado. Infecte a Dama.
lesson-parasite-1-retry = Deixe o Parasita onde está e use Infectar na Dama.
lesson-parasite-1-done = Ela é sua para sempre, mas, se for destruída, seu Parasita morre junto.
lesson-parasite-2 = Uma peça infectada dá xeque na hora. Dê mate com uma peça das próprias pretas.
lesson-parasite-2-retry = Infecte a peça que está na fileira do Rei.
lesson-parasite-2-done = As pretas levaram mate da própria Torre.
lesson-parasite-3 = O Parasita morre com qualquer peça que tenha infectado. Destrua o Parasita preto em um turno.
lesson-parasite-3-retry = Você não alcança o Parasita, então capture a peça que ele acabou de infectar.
lesson-parasite-3-done = A peça infectada levou o Parasita junto.

lesson-peacekeeper-1 = Inimigos ao lado do Pacificador não capturam nem dão xeque. Saia do xeque sem perder sua Dama.
lesson-peacekeeper-1-retry = Se o Rei andar, a Dama cai, então ponha o Pacificador ao lado do Cavalo.
lesson-peacekeeper-1-done = O Cavalo ainda podia andar, mas, ao lado do Pacificador, não podia capturar.
lesson-peacekeeper-2 = Nem o Rei captura quando está ao lado do seu Pacificador. Dê mate com a Dama.
lesson-peacekeeper-2-retry = Ponha a Dama bem na frente do Rei: ela não precisa de defesa.
lesson-peacekeeper-2-done = O Rei está pacificado, então não pode capturar a Dama.
lesson-peacekeeper-3 = Sua Torre está pacificada. Afaste-a dando xeque e capture o Pacificador de longe: dois turnos.
lesson-peacekeeper-3-retry = Dê um xeque em que a Torre também ataque o Pacificador.
lesson-peacekeeper-3-done = O Pacificador é indefeso contra tudo que não está ao lado dele.

## The Trickery pack.

lesson-witch-1 = A Bruxa cria ao lado dela um Rato, que marcha na hora e captura para a frente. Capture a Dama.
lesson-witch-1-retry = Crie o Rato em e5, logo abaixo da Dama.
lesson-witch-1-done = O Rato marcha sozinho após cada turno seu, e a Bruxa fica pronta de novo em três turnos.
lesson-witch-2 = O Rato dá xeque na casa logo à frente. Crie um que dê mate.
lesson-witch-2-retry = Crie o Rato em h6, para ele marchar até h7, onde seu Bispo o defende.
lesson-witch-2-done = Até um Rato pode dar mate num Rei.
lesson-witch-3 = O Rato não ataca atrás da Bruxa. Ataque-a por trás, com xeque, e capture-a em dois turnos.
lesson-witch-3-retry = Um Rato novo pode capturar em e4, então dê xeque com o Cavalo que chega por trás dela.
lesson-witch-3-done = Os Ratos só marcham para a frente, então ataque a Bruxa por trás.

lesson-assassin-1 = Ao capturar, o Assassino também atinge as três casas à frente. Destrua a Torre, a Dama e o Bispo de uma vez.
lesson-assassin-1-retry = Capture o Peão, que está bem na frente dos três.
lesson-assassin-1-done = Uma captura destruiu quatro peças.
lesson-assassin-2 = Os Peões que defendem uma peça ficam no leque do Assassino. Capture a Torre sem perder peça.
lesson-assassin-2-retry = Capture com o Assassino, que também destrói os dois Peões.
lesson-assassin-2-done = Os Peões caíram com a Torre, e não sobrou quem recapturasse.
lesson-assassin-3 = O golpe em leque destruiu seus defensores mais próximos, mas só alcança uma fileira. Capture o Assassino de longe.
lesson-assassin-3-retry = Seu Bispo estava fora do leque e tem o caminho livre.
lesson-assassin-3-done = Mantenha seus defensores longe do Assassino ou atrás dele.

lesson-prankster-1 = O Gaiato anda como a última peça que o inimigo moveu. As pretas moveram a Dama: capture-a.
lesson-prankster-1-retry = Por enquanto o Gaiato anda como uma Dama, então leve-o pela diagonal.
lesson-prankster-1-done = O que as pretas moverem, seu Gaiato copia por um turno.
lesson-prankster-2 = Dê um xeque que force as pretas a mover o Cavalo e depois capture a Dama com um salto: dois turnos.
lesson-prankster-2-retry = Dê xeque com a Torre na última fileira, onde só o Cavalo pode bloquear.
lesson-prankster-2-done = Você escolheu o que as pretas moveram e, assim, o que seu Gaiato virou.
lesson-prankster-3 = O Gaiato preto vai copiar a peça que você mover. Capture o Cavalo sem perder peça.
lesson-prankster-3-retry = O Gaiato está na coluna do Cavalo, então capture com uma peça que não anda por colunas.
lesson-prankster-3-done = Andando como um Bispo, o Gaiato não consegue recapturar.

lesson-taser-1 = O Taser nunca captura, mas atordoa o inimigo logo à frente por dois turnos. Atordoe a Dama.
lesson-taser-1-retry = Deixe o Taser onde está e use Atordoar na Dama.
lesson-taser-1-done = Por dois turnos, a Dama não anda, não captura nem dá xeque.
lesson-taser-2 = Um Rei atordoado não foge do xeque. Dê mate em dois turnos.
lesson-taser-2-retry = Primeiro atordoe o Rei, depois dê xeque com a Torre.
lesson-taser-2-done = Xeque-mate no meio de um tabuleiro aberto.
lesson-taser-3 = O Taser só ameaça a casa logo à frente. Crave-o contra o Rei e capture-o em dois turnos.
lesson-taser-3-retry = Ponha sua Dama na diagonal que passa pelo Taser e chega ao Rei.
lesson-taser-3-done = De lado ou de longe, o Taser é inofensivo.

lesson-hunter-1 = O Caçador marca um vizinho como alvo e o segue de graça. Pegue o Peão da frente em dois turnos.
lesson-hunter-1-retry = Encoste no Peão da frente para marcá-lo e depois capture-o.
lesson-hunter-1-done = O Peão fugiu, e o Caçador deu um passo grátis atrás dele.
lesson-hunter-2 = O Caçador preto marcou seu Cavalo, mas só o segue por uma casa. Ponha o Cavalo a salvo.
lesson-hunter-2-retry = Pare a três casas do Caçador, senão ele encosta de novo com o passo grátis.
lesson-hunter-2-done = Um lance longo deixa o Caçador para trás, e ele perde o alvo.

## The Sneaky pack.

lesson-shapeshifter-1 = O Metamorfo anda como um Rei e assume uma forma ao acaso após cada captura. Capture a Torre.
lesson-shapeshifter-1-retry = A Torre está a um passo, na diagonal.
lesson-shapeshifter-1-done = Ele tem os movimentos e as habilidades da nova forma até capturar de novo.
lesson-shapeshifter-2 = Este Metamorfo tem forma de Cavalo e a mantém enquanto não capturar. Dê mate com ele.
lesson-shapeshifter-2-retry = Salte como um Cavalo para uma casa que ataque o Rei.
lesson-shapeshifter-2-done = Gostou de uma forma? Para mantê-la, não capture.
lesson-shapeshifter-3 = O Metamorfo preto tem forma de Torre. Crave-o contra o Rei numa diagonal e capture-o em dois turnos.
lesson-shapeshifter-3-retry = Ponha sua Dama na diagonal que passa pelo Metamorfo e chega ao Rei.
lesson-shapeshifter-3-done = O Metamorfo só tem os movimentos da forma atual, então olhe antes de atacar.

lesson-guard-1 = As casas à esquerda e à direita do Guarda são muros, onde nada é capturado. Salve as duas Torres.
lesson-guard-1-retry = Ponha o Guarda entre as Torres, para que cada uma fique num muro.
lesson-guard-1-done = O Cavalo não captura nenhuma das Torres enquanto o Guarda ficar ali.
lesson-guard-2 = Nenhuma peça entra num muro nem passa por ele. Mova o Guarda para dar mate.
lesson-guard-2-retry = Desça o Guarda: isso abre a fileira da Torre e fecha f7 com um muro.
lesson-guard-2-done = O muro tirou a última saída do Rei.
lesson-guard-3 = Os muros não protegem o próprio Guarda. Capture-o e depois o Bispo que ele abriga: dois turnos.
lesson-guard-3-retry = Capture primeiro o Guarda, com xeque, e os muros somem.
lesson-guard-3-done = Os muros caem com o Guarda.

lesson-imitater-1 = O Sósia anda como um Rei, mas pode encostar no Rei inimigo. Dê mate com ele.
lesson-imitater-1-retry = Pare bem na frente do Rei, onde seu Peão defende o Sósia.
lesson-imitater-1-done = O Sósia ataca o Rei e todas as saídas, como o seu Rei jamais poderia.
lesson-imitater-2 = O Sósia não é Rei, então pode ser capturado. Dê xeque no Rei verdadeiro e capture o Sósia em dois turnos.
lesson-imitater-2-retry = Dê xeque pela última fileira, e o Rei terá que sair da frente.
lesson-imitater-2-done = As pretas continuam sem ele: só o Rei verdadeiro conta.

lesson-chainer-1 = O Carcereiro congela toda peça vizinha, aliada ou inimiga. Congele a Dama, a Torre e o Cavalo de uma vez.
lesson-chainer-1-retry = Ache a única casa que encosta nos três.
lesson-chainer-1-done = Eles não andam, não capturam nem dão xeque até o Carcereiro sair.
lesson-chainer-2 = O Carcereiro também congela o Rei, e dá xeque. Dê mate de uma casa que nenhuma peça distante ataque.
lesson-chainer-2-retry = A Torre e o Cavalo pretos estão longe demais para serem congelados, então evite as casas que eles atacam.
lesson-chainer-2-done = O Rei e a Dama estão congelados, e nada mais alcança o Carcereiro.
lesson-chainer-3 = O Carcereiro preto congela o próprio Rei. Dê mate por uma linha que ele não possa bloquear.
lesson-chainer-3-retry = Dê xeque no Rei pelo lado oposto ao do Carcereiro.
lesson-chainer-3-done = Congelado, o Rei não pôde sair do xeque.

## The Mutant pack.

lesson-mutant-1 = O Mutante soma aos seus os movimentos de cada peça que captura. Dê mate em um turno.
lesson-mutant-1-retry = Capture a peça cujos movimentos deixam o Mutante atacar pela fileira do Rei.
lesson-mutant-1-done = Agora o Mutante anda como Rei e também como Torre.
lesson-mutant-2 = O Mutante usa os novos movimentos na hora. Ganhe o salto do Cavalo e capture a Dama em dois turnos.
lesson-mutant-2-retry = Capture o Cavalo, e o Mutante ataca o Rei e a Dama ao mesmo tempo.
lesson-mutant-2-done = O Mutante guarda todos os movimentos que ganha.
lesson-mutant-3 = O Mutante preto agora também anda como Bispo. Crave-o contra o Rei numa fileira e capture-o em dois turnos.
lesson-mutant-3-retry = Ponha sua Torre na fileira que passa pelo Mutante e chega ao Rei.
lesson-mutant-3-done = Ataque o Mutante por uma linha que ele ainda não aprendeu.

lesson-checker-1 = A Pedra captura saltando na diagonal para a frente e pode seguir saltando. Capture três peças em um turno.
lesson-checker-1-retry = Salte o Cavalo e continue: a Torre, depois a Dama.
lesson-checker-1-done = Três capturas em um turno, com uma das peças mais baratas.
lesson-checker-2 = Na última fileira, a Pedra é coroada e anda também para trás. Capture a Torre e a Dama em um turno.
lesson-checker-2-retry = Salte a Torre para coroar a Pedra e volte saltando a Dama.
lesson-checker-2-done = A Pedra coroada anda e salta nas quatro diagonais.
lesson-checker-3 = A Pedra precisa de uma casa livre onde cair. Capture a Torre que ela defende sem perder peça.
lesson-checker-3-retry = A Pedra cairia em c4, então deixe seu Bispo ali.
lesson-checker-3-done = Com a casa de chegada ocupada, a Pedra não salta.

lesson-smasher-1 = O Esmagador anda até três casas e também atinge o inimigo atrás da vítima. Destrua a Dama.
lesson-smasher-1-retry = Capture o Peão que está na frente dela.
lesson-smasher-1-done = Esconder-se logo atrás de outra peça não adianta contra o Esmagador.
lesson-smasher-2 = O Esmagador só alcança três casas. De mais longe, crave-o contra o Rei e capture-o em dois turnos.
lesson-smasher-2-retry = Ponha uma Torre na coluna do Esmagador, a pelo menos quatro casas dele.
lesson-smasher-2-done = A Torre alcança mais longe que o Esmagador.

lesson-scientist-1 = A cada quatro turnos, o Cientista pode transformar um Peão vizinho em Mutante. Dê mate em um turno.
lesson-scientist-1-retry = Use Modificar no Peão que está ao lado do Rei.
lesson-scientist-1-done = O novo Mutante ataca todas as casas ao redor, e o Cientista o defende.
lesson-scientist-2 = O Cientista preto está prestes a transformar um Peão em Mutante, com mate. Salve seu Rei.
lesson-scientist-2-retry = Capture o Cientista antes que ele modifique o Peão.
lesson-scientist-2-done = Se um Cientista pronto estiver ao lado de um Peão, trate esse Peão como Mutante.

lesson-slime-1 = A peça que captura a Gosma fica atordoada por dois turnos. Dê um xeque que force a Dama a capturar a sua.
lesson-slime-1-retry = Encoste no Rei, na casa que seu Peão defende.
lesson-slime-1-done = A Dama fica grudada por dois turnos, bem onde seu Peão pode capturá-la.
lesson-slime-2 = Peça atordoada não defende nada. Faça a Dama capturar sua Gosma e depois dê mate: dois turnos.
lesson-slime-2-retry = Primeiro dê xeque com a Gosma em g8, depois leve o Cavalo a f7.
lesson-slime-2-done = Atordoada, a Dama só pôde assistir, e ainda bloqueou o próprio Rei.
lesson-slime-3 = Só o Rei captura a Gosma sem ficar atordoado. Capture a Gosma preta e depois o Peão: dois turnos.
lesson-slime-3-retry = Capture a Gosma com o Rei, para a Torre ficar livre para capturar o Peão.
lesson-slime-3-done = Deixe a Gosma para o seu Rei ou para uma peça que não faça falta por dois turnos.

## The Variant pack.

lesson-archbishop-1 = O Arcebispo anda como um Bispo ou salta como um Cavalo. Dê mate só com ele.
lesson-archbishop-1-retry = Salte para a diagonal do Rei, a duas casas dele.
lesson-archbishop-1-done = Ele dá xeque como Bispo e cobre as duas saídas como Cavalo.
lesson-archbishop-2 = Deslize, depois salte. Ataque o Rei e a Dama de uma vez e capture-a em dois turnos.
lesson-archbishop-2-retry = Vá pela diagonal até a casa que fica a um salto de Cavalo dos dois.
lesson-archbishop-2-done = O Arcebispo pode vir de longe para atacar como Cavalo.
lesson-archbishop-3 = O Arcebispo não anda por fileiras nem colunas. Crave-o contra o Rei e capture-o em dois turnos.
lesson-archbishop-3-retry = Ponha sua Torre na coluna que passa pelo Arcebispo e chega ao Rei.
lesson-archbishop-3-done = A Torre pode atacar o Arcebispo sem ser atacada de volta.

lesson-knighted-pawn-1 = O Peão Montado também salta uma fileira para a frente e duas colunas para o lado. Promova-o com mate.
lesson-knighted-pawn-1-retry = Salte para a casa da Dama, e o Peão Montado é promovido ali.
lesson-knighted-pawn-1-done = Ele saltou, capturou e virou Dama num só lance.
lesson-knighted-pawn-2 = O Peão Montado só ataca a fileira à frente. Dê xeque por trás dele e capture-o em dois turnos.
lesson-knighted-pawn-2-retry = Ponha sua Torre entre o Rei e o Peão Montado.
lesson-knighted-pawn-2-done = De lado ou por trás, ele é tão indefeso quanto qualquer Peão.

lesson-giraffe-1 = A Girafa salta quatro casas numa direção e uma na outra, por cima de tudo. Capture a Dama.
lesson-giraffe-1-retry = Salte quatro casas para cima e uma para a direita.
lesson-giraffe-1-done = A Girafa passou por cima dos Peões pretos.
lesson-giraffe-2 = Não dá para bloquear o xeque da Girafa. Dê mate em um turno.
lesson-giraffe-2-retry = Ache a casa que fica quatro fileiras abaixo do Rei e uma coluna ao lado.
lesson-giraffe-2-done = Xeque-mate a meio tabuleiro de distância.
lesson-giraffe-3 = A Girafa tem poucos lances, e nenhum curto. Encurrale a das pretas e capture-a em dois turnos.
lesson-giraffe-3-retry = Seu Bispo cobre os dois únicos saltos dela, b4 e e7, então ataque-a com o Rei.
lesson-giraffe-3-done = A Girafa não alcança quem está ao lado dela.

## Neutral pieces.

lesson-bear-1 = O Urso é inofensivo, e os dois lados podem capturá-lo. Use-o para dar ao seu Ninja uma ação extra contra a Dama.
lesson-bear-1-retry = Capture o Urso antes que ele vá embora e siga para o lado, até a Dama.
lesson-bear-1-done = O Urso conta como captura para o Ninja e como refeição para o Canibal.
lesson-bear-2 = O Urso anda após cada turno, mas nunca deixa um Rei em xeque. Seu Rei está seguro, então dê mate.
lesson-bear-2-retry = O Urso vai continuar bloqueando a Torre preta, então leve a sua à última fileira.
lesson-bear-2-done = O Urso andou, mas continuou entre a Torre preta e o seu Rei.
lesson-bear-3 = O Rei preto se esconde atrás do Urso, que nunca sai da frente se isso der xeque. Dê mate em um turno.
lesson-bear-3-retry = Capture o Urso com a Torre que já está na fileira dele.
lesson-bear-3-done = Se o Urso estiver no caminho, capture-o.

lesson-trader-1 = Leve uma peça ao Mercador para vendê-la pelo preço dela e um crédito. Você tem 4 pontos: compre uma Dama em dois turnos.
lesson-trader-1-retry = Venda a Torre por 5 pontos e compre a Dama na Loja.
lesson-trader-1-done = Uma venda rende pontos e um crédito da Loja. Uma compra gasta os dois, além do seu turno.
lesson-trader-2 = Você tem 3 pontos e um crédito da Loja. Compre uma peça que dê mate a partir das suas fileiras iniciais.
lesson-trader-2-retry = Compre um Bispo e ponha-o na diagonal do Rei.
lesson-trader-2-done = Uma peça comprada dá xeque assim que entra.
lesson-trader-3 = As pretas têm um crédito da Loja e podem comprar uma peça para bloquear um xeque. Dê um mate sem bloqueio possível.
lesson-trader-3-retry = Dê xeque colado no Rei, numa casa que seu Bispo defende.
lesson-trader-3-done = Enquanto as pretas tiverem crédito da Loja, lembre-se de que pode surgir mais um defensor.

## The Super's powers.

lesson-pawn-promoter-1 = A cada 6 turnos, este Super pode transformar um Peão em Dama, onde quer que esteja. Dê mate em um turno.
lesson-pawn-promoter-1-retry = Use Promover no Peão que está na diagonal do Rei.
lesson-pawn-promoter-1-done = O Peão virou Dama sem dar um passo.
lesson-pawn-promoter-2 = O Super preto está prestes a transformar o Peão de b7 em Dama, com mate. Salve seu Rei.
lesson-pawn-promoter-2-retry = Você não alcança o Peão, então capture o Super.
lesson-pawn-promoter-2-done = O poder se foi com o Super, e os Peões pretos são só Peões.

lesson-blaster-1 = A cada dois turnos, o Detonador atinge tudo ao redor no fim do turno. O seu está pronto: destrua três peças.
lesson-blaster-1-retry = Vá para a única casa que encosta nas três, e ele dispara sozinho.
lesson-blaster-1-done = O Detonador sai ileso e dispara de novo em dois turnos.
lesson-blaster-2 = A explosão também atinge Reis, inclusive o seu. Destrua o Rei preto em um turno.
lesson-blaster-2-retry = Encoste no Rei preto e afaste-se do seu.
lesson-blaster-2-done = Rei pego numa explosão perde na hora.
lesson-blaster-3 = O Detonador preto vai disparar, e ele também atinge aliados. Faça-o destruir a própria Dama.
lesson-blaster-3-retry = Dê xeque com o Cavalo, para as pretas não terem tempo de mover a Dama nem o Detonador.
lesson-blaster-3-done = O Detonador preto destruiu a própria Dama.

lesson-transmuter-1 = A cada 9 turnos, este Super pode transformar uma peça em outra, ao acaso. A Girafa ataca as duas Torres: salve-as.
lesson-transmuter-1-retry = Se mover uma Torre, a outra fica exposta. Use Transmutar na Girafa.
lesson-transmuter-1-done = Seja lá o que virou, ela não salta mais como Girafa.
lesson-transmuter-2 = As pretas podem transmutar qualquer atacante, menos a Dama. Crave o Super contra o Rei e capture-o em dois turnos.
lesson-transmuter-2-retry = Crave-o com a Dama, pois o poder não a afeta.
lesson-transmuter-2-done = Reis, Damas e Supers não podem ser transmutados.

lesson-wizard-swap-1 = O Mago nunca anda, mas a cada 5 turnos pode trocar de lugar com uma peça. Dê mate em um turno.
lesson-wizard-swap-1-retry = Troque com seu Peão, que é promovido ao chegar à última fileira.
lesson-wizard-swap-1-done = O Peão é promovido na última fileira, não importa como chegue lá.
lesson-wizard-swap-2 = O Mago também troca com inimigos. Arraste a Torre preta para uma cravada e capture-a em dois turnos.
lesson-wizard-swap-2-retry = Troque com a Torre, que vai parar entre seu Bispo e o Rei preto.
lesson-wizard-swap-2-done = Uma troca pode levar um inimigo à pior casa do tabuleiro.
lesson-wizard-swap-3 = O Mago não foge nem dá xeque, e este ainda está carregando. Capture-o em dois turnos.
lesson-wizard-swap-3-retry = Encoste seu Rei no Mago e depois capture-o.
lesson-wizard-swap-3-done = Entre uma troca e outra, o Mago é indefeso.

lesson-shield-totem-1 = A cada 3 turnos, este Super pode blindar uma peça contra um golpe. Sua Dama está cravada contra o Rei: salve-a.
lesson-shield-totem-1-retry = Ela não pode sair da coluna da Torre, então use Blindar nela.
lesson-shield-totem-1-done = O escudo bloqueia um golpe, e quem atacou fica onde estava.
lesson-shield-totem-2 = As pretas blindaram a Torre cravada e só podem repetir isso em 3 turnos. Capture-a em dois turnos.
lesson-shield-totem-2-retry = Ataque a Torre duas vezes com seu Bispo: o primeiro golpe só quebra o escudo.
lesson-shield-totem-2-done = Dois golpes seguidos vencem o Totem Protetor.

lesson-gravity-well-1 = Peças a até duas casas do vórtice dão um passo rumo a ele. Puxe as três até seu Carcereiro para congelá-las.
lesson-gravity-well-1-retry = Abra o vórtice na casa do próprio Carcereiro.
lesson-gravity-well-1-done = Um vórtice juntou as três, e o Carcereiro congelou todas.
lesson-gravity-well-2 = O vórtice também puxa suas peças, até na diagonal. Promova os dois Peões de uma vez, em c8 e d8.
lesson-gravity-well-2-retry = Abra o vórtice na última fileira, entre os dois Peões.
lesson-gravity-well-2-done = Duas Damas em um turno.
lesson-gravity-well-3 = O vórtice das pretas pode tirar sua Torre da linha e desfazer um xeque. Dê mate sem que elas possam usá-lo.
lesson-gravity-well-3-retry = Capture o Super dando xeque, e o poder vai junto.
lesson-gravity-well-3-done = Sem Super, sem poder.

lesson-curse-dealer-1 = Uma peça amaldiçoada só alcança uma casa no turno seguinte. A Dama preta ataca os dois Cavalos: salve-os.
lesson-curse-dealer-1-retry = Se mover um Cavalo, o outro fica exposto. Use Amaldiçoar na Dama.
lesson-curse-dealer-1-done = A maldição dura um turno, e seu Super fica pronto de novo em 4.
lesson-curse-dealer-2 = As pretas anulam um xeque de longe com a maldição, mas o Cavalo é imune a ela. Dê mate em um turno.
lesson-curse-dealer-2-retry = Um Bispo amaldiçoado só dá xeque a uma casa de distância, então dê xeque com o Cavalo.
lesson-curse-dealer-2-done = Contra o Roga-Pragas, confie nos seus Cavalos.
