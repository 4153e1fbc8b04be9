## Achievements.

achievement-first-win = Primeira coroa
achievement-first-win-task = Vença uma partida.
achievement-kamikaze = Se eu for, você vai junto!
achievement-kamikaze-task = Desbloqueie o Kamikaze ou consiga um promovendo uma Bomba.
achievement-joke = Quem ri por último
achievement-joke-task = Destrua um Bufão inimigo.
achievement-chain = Reação em cadeia
achievement-chain-task = Provoque duas explosões com uma só ação.
achievement-stomp = Pé na jaca
achievement-stomp-task = Capture três peças com um só pisão de Gigante.
achievement-lunches = Café, almoço e janta
achievement-lunches-task = Sirva três refeições a um Canibal.
achievement-ninja = Piscou, perdeu
achievement-ninja-task = Capture com a ação extra de um Ninja.
achievement-infect = Golpe palaciano
achievement-infect-task = Infecte uma Dama com um Parasita.
achievement-rat = O rato roeu
achievement-rat-task = Capture uma peça com um dos seus Ratos.
achievement-regicide = Xeque-mate pra quê?
achievement-regicide-task = Vença pegando o Rei inimigo numa explosão.
achievement-shop = Toma lá, dá cá
achievement-shop-task = Venda uma peça e depois compre outra na Loja.
achievement-power = Hora do show
achievement-power-task = Use o poder de um Super.
achievement-custom = Está viva!
achievement-custom-task = Vença com uma peça do Criador de Peças ainda no tabuleiro.
achievement-expert = Davi contra Golias
achievement-expert-task = Vença o nível Mestre sem dicas e sem desfazer.
achievement-first-lesson = Primeiro dia de aula
achievement-first-lesson-task = Conclua a primeira lição.
achievement-every-lesson = Nota dez
achievement-every-lesson-task = Conclua todas as lições.
achievement-ten-puzzles = Sem problemas
achievement-ten-puzzles-task = Resolva 10 problemas.
achievement-hundred-puzzles = Cem problemas
achievement-hundred-puzzles-task = Resolva 100 problemas.
achievement-first-stage = Pé na estrada
achievement-first-stage-task = Vença a primeira fase da Jornada.
achievement-whole-ladder = Fim da Jornada
achievement-whole-ladder-task = Vença todos os adversários da Jornada.
achievement-every-star = Céu estrelado
achievement-every-star-task = Ganhe todas as estrelas da Jornada.
achievement-week = De domingo a domingo
achievement-week-task = Mantenha uma sequência de 7 desafios diários.
place-locked = { CAP($kind_the) } está bloquead{ $kind_o }. Para desbloquear: { $task }

## Saved armies and the custom piece.

saved-army-unnamed = Dê um nome ao exército.
saved-army-name-taken = Você já tem um exército chamado “{ $name }”. Escolha outro nome.
saved-army-missing = Não há exército salvo com esse nome.
saved-army-damaged = O código desse exército está corrompido.
profile-too-large = Seus resultados e exércitos salvos ocupariam espaço demais: mais de { $kilobytes } kB.
saved-armies-full = Você pode guardar { $limit } exércitos. Exclua um para abrir espaço.
army-link-opened = O exército compartilhado está no tabuleiro.
army-link-beside-game = O exército compartilhado está no tabuleiro. A sala { $code } continua guardada em Salas.
design-saved-for-later = Peça salva. Vale a partir da sua próxima escalação.
design-deleted-for-later = Peça excluída. Isso vale a partir da sua próxima escalação.

## Lessons, puzzles, the Ladder and the daily challenge. Their own words load when one is opened.

activity-unknown = Este Parlour não tem lição, problema nem adversário com o nome { $key }.
activity-damaged = Falta dizer qual é a lição, o problema ou o adversário.
