### The pages of Ludo's Options that load at the first press.

## Dice. The seed is the secret from which every roll is worked out.

dice-rolls =
    { $rolls ->
        [1] { $rolls } lançamento
       *[other] { $rolls } lançamentos
    }
dice-plot = Quantas vezes saiu cada face. { $counts }. O normal é de { $least } a { $most }.
dice-face-count = { $face }: { $count }
dice-plot-note = A linha tracejada é a média de um dado honesto. Cerca de uma barra em cada vinte fica fora da faixa, por puro acaso.
dice-hash = Hash da semente
dice-seed = Semente
dice-seed-hidden = Aparece no fim da partida.
dice-check-now = A semente definiu todos os lançamentos antes de a partida começar. Salve a partida e confira cada um com o hash que você anotou no início:
dice-check-later = A semente definiu todos os lançamentos antes de a partida começar. Anote este comando agora. No fim, salve a partida e use-o para conferir cada um:

## Records.

ludo-records-wins = Vitórias
ludo-records-save = Salvar
ludo-records-load = Carregar
ludo-records-none = Nenhuma partida foi concluída neste navegador ainda.
ludo-records-online = Online
ludo-records-against-people = Contra pessoas
ludo-records-seed-note = O arquivo contém a semente, então quem o ler pode prever os próximos lançamentos.

## Playing with friends on one device.

ludo-sharing-note = Até quatro pessoas se revezam aqui, com bots nos lugares que sobrarem.
ludo-sharing-choose = Escolher quem joga
