### The Almanac's advice: use-KEY is how to use a piece, and beat-KEY how to beat it.

use-king = Mantenha três peças na frente dele até as Damas inimigas saírem do jogo.
beat-king = Dê xeque com duas peças ou provoque uma explosão ao lado dele.
use-pawn = Ponha os Peões na fileira da frente, onde defendem uns aos outros e o Rei.
beat-pawn = Bloqueie-o pela frente e ataque pelo lado.
use-knight = Leve-o ao centro e ataque duas peças de uma vez.
beat-knight = Espante-o com Peões ou fique bem ao lado dele.
use-bishop = Escale um para cada cor de casa e abra as diagonais.
beat-bishop = Mantenha suas peças nas casas da outra cor.
use-rook = Dê a ela uma coluna aberta.
beat-rook = Ataque-a pela diagonal, com algo mais barato.
use-queen = Capture de longe as peças soltas e não a exponha a peças de pouco valor.
beat-queen = Defenda todas as peças. Qualquer troca com ela é lucro.

use-bomber = Comece com ela numa ala e leve-a para o meio dos inimigos.
beat-bomber = Capture-a com algo barato enquanto ainda estiver perto dos aliados dela.
use-giant = Avance contra uma fileira de Peões, onde um passo captura dois.
beat-giant = Ele é alvo em quatro casas. Ataque de longe.
use-cannibal = Devore peças defendidas: ele não sai do lugar, então ninguém recaptura.
beat-cannibal = Deixe uma casa de distância e ataque antes da terceira refeição.
use-jester = Avance com ele sobre o inimigo. A primeira peça que o capturar morre.
beat-jester = Gaste um Peão na vida extra dele ou mate-o com uma explosão.
use-kamikaze = Leve-o até o Rei inimigo, onde ninguém ousa capturá-lo.
beat-kamikaze = Capture-o cedo com uma peça barata, longe das outras.

use-medic = Comece com ele ao lado das melhores peças e mande-as ao ataque com escudo.
beat-medic = Ataque o próprio Médico, que nunca tem escudo.
use-ninja = Capture uma peça defendida e depois fuja ou capture outra.
beat-ninja = Ataque pela diagonal ou enquanto ele recupera o fôlego.
use-parasite = Encoste na melhor peça do inimigo e infecte-a.
beat-parasite = Capture-o de longe ou mate a peça infectada para levar os dois.
use-peacekeeper = Ponha-o ao lado dos defensores inimigos e capture o que eles defendiam.
beat-peacekeeper = Capture-o a duas casas de distância ou mais.

use-witch = Crie um Rato sempre que sobrar um turno, numa coluna com alvo.
beat-witch = Saia das colunas dos Ratos e ataque antes que eles se acumulem.
use-rat = Mire numa peça que não possa sair da frente.
beat-rat = Capture-o pelo lado, pois ele só morde para a frente.
use-assassin = Capture bem na frente de uma fileira lotada.
beat-assassin = Deixe vazias as três casas atrás do que ele atacar.
use-prankster = Deixe-o em linhas abertas e ataque após um lance de Dama ou Torre.
beat-prankster = Mova um Peão ou o Rei, e ele fica lento.
use-taser = Atordoe uma peça e capture-a com outra. Ele também é um bloqueador barato.
beat-taser = Ele nunca captura. Chegue por qualquer lado, menos pela frente.
use-hunter = Marque uma peça como alvo, e ele a segue sem gastar seu turno.
beat-hunter = Use o alvo como isca e atraia-o para uma casa que você ataca.

use-shapeshifter = Capture logo um Peão solto: o Metamorfo pode virar até Dama.
beat-shapeshifter = Troque-o antes da primeira captura dele.
use-guard = Deixe suas melhores peças nos muros dele, onde nada as captura.
beat-guard = Ataque o próprio Guarda. Os muros caem com ele.
use-imitater = Deixe-o ao lado do Rei, como guarda-costas, e saia com ele mais tarde.
beat-imitater = Ele é lento. Ataque pela outra ala.
use-chainer = Comece com ele num canto vazio. Congele inimigos e capture-os com outras peças.
beat-chainer = Ataque a duas casas de distância ou mais, com Cavalos e Bispos.

use-mutant = Capture cedo um Cavalo ou um Bispo e fique com os movimentos dele.
beat-mutant = Só o deixe capturar Peões e troque-o enquanto ainda é lento.
use-checker = Avance em bloco e procure dois saltos num só turno.
beat-checker = Mantenha ocupada a casa atrás de cada peça ou fique na borda.
use-smasher = Alinhe-o com dois inimigos, um atrás do outro.
beat-smasher = Fique a quatro casas de distância ou ataque pela diagonal.
use-scientist = Comece com ele atrás de Peões e transforme um em Mutante a cada quatro turnos.
beat-scientist = Troque os Peões dele e abra logo o jogo.
use-slime = Ofereça-a a uma peça cara e capture essa peça enquanto estiver atordoada.
beat-slime = Capture-a com um Peão ou com o Rei.

use-archbishop = Leve-o para perto do Rei inimigo. Ele dá garfos como um Cavalo e crava como um Bispo.
beat-archbishop = Ataque-o por uma fileira ou coluna.
use-knighted-pawn = Salte os Peões inimigos e corra para a última fileira.
beat-knighted-pawn = Ele não recua. Ataque pelo lado ou por trás.
use-giraffe = Ataque cedo as fileiras iniciais do inimigo, por cima dos Peões.
beat-giraffe = Chegue perto. Ela não alcança nada a menos de quatro casas.

use-bear = Abrigue-se atrás dele por um turno, mas saiba que ele vai andar.
beat-bear = Capture-o quando bloquear uma linha de que você precisa.
use-trader = Venda uma peça que está quase perdida e compre outra melhor.
beat-trader = Bloqueie as linhas que levam até ele.

use-pawn-promoter = Escale Peões e promova um que esteja numa linha aberta.
beat-pawn-promoter = Ataque o Super antes do sexto turno dele.
use-blaster = Afaste-o logo do seu exército e leve-o para o meio do inimigo.
beat-blaster = Deixe uma casa de distância e capture-o de longe.
use-transmuter = Transmute um Peão seu ou uma Torre inimiga.
beat-transmuter = Ele demora a carregar. Ataque o Super cedo.
use-wizard-swap = Troque o Mago com a melhor peça inimiga enquanto seu exército o cerca.
beat-wizard-swap = O Mago não anda. Ataque logo após uma troca.
use-shield-totem = Blinde uma Dama e mande-a atrás de peças defendidas.
beat-shield-totem = Quebre escudos com peças baratas, pois quem ataca não sai do lugar.
use-gravity-well = Puxe o Rei inimigo para fora do abrigo.
beat-gravity-well = Mantenha suas peças juntas, sem brechas para onde possam ser puxadas.
use-curse-dealer = Amaldiçoe uma Dama ou Torre que você ataca, para que não fuja para longe.
beat-curse-dealer = Escale Cavalos, que são imunes à maldição.
