## The home page.

home-tagline = Dois jogos de tabuleiro. Tudo é salvo enquanto você joga.
home-games = Jogos
home-pitch =
    { $game ->
        [ludo] Dê a volta no tabuleiro com quatro peões antes dos três bots. Nenhuma casa é segura.
       *[chess] Gaste seus pontos num exército de Bombas, Gigantes e Ninjas e dê xeque-mate na IA.
    }
home-play =
    { $game ->
        [ludo] Jogar Ludo
       *[chess] Jogar xadrez
    }
home-continue-game =
    { $game ->
        [ludo] Continuar o Ludo
       *[chess] Continuar o xadrez
    }
home-new-room =
    { $game ->
        [ludo] Nova sala de Ludo
       *[chess] Nova sala de xadrez
    }
home-online = Jogar com amigos
home-online-note = Online, cada pessoa no seu aparelho. Não precisa de conta.
home-no-such-room = Não há sala nesse link. Talvez ele esteja errado, ou a sala tenha expirado.
home-try-a-code = Tente um código ou crie uma sala.
home-whats-next = O que vem agora
home-daily = Desafio de xadrez de hoje
home-ladder = A Jornada do xadrez
home-offline = Pronto para jogar offline.
home-licences = Licenças
