## Links to games, positions and challenges, and the tables that they open.

link-refused = Não dá para abrir esse link. { $cause }
link-foreign = Ele não contém uma partida do Parlour.
link-cut-short = Ele está incompleto: copie-o inteiro.
link-damaged = Ele está corrompido: peça-o de novo.
link-too-long = Ele é mais longo que qualquer link gerado pelo Parlour.
link-action = A ação { $number } não é válida. { $cause }
link-of-another-game =
    { $game ->
        [ludo] Ele não é do Ludo Loop: abra-o no Point Draft Chess.
       *[chess] Ele não é do Point Draft Chess: abra-o no Ludo Loop.
    }
link-too-long-to-make = Esta partida é longa demais para um link. Salve-a em arquivo.
game-not-over = A partida ainda não terminou.
temporary-cannot = Não dá para fazer isso aqui. Volte primeiro para a sua partida.
temporary-unreadable = Não dá para reabrir o que estava nesta aba. { $cause }
