## Words that every page shares.

label-language = Idioma
label-close = Fechar
label-cancel = Cancelar
label-back = Voltar
label-delete = Excluir
label-undo = Desfazer
label-save = Salvar
label-options = Opções
label-settings = Ajustes
label-result = Resultado
label-new-game = Novo jogo
label-rematch = Revanche
label-hint = Dica
label-on = Sim
label-off = Não
label-none = Nenhum
label-loading = Carregando…
label-reload = Recarregar
label-past-games = Últimas partidas
label-play-with-friends = Jogar com amigos
label-share = Compartilhar
label-ok = OK
label-dismiss = Dispensar
label-all-games = Todos os jogos
label-own-game = Sua partida
label-save-game = Salvar partida em arquivo
label-review = Revisar
label-replay = Replay
label-room = Sala
label-score = Placar

## Stepping through a game.

step-first = Posição inicial
step-back = Voltar uma ação
step-pause = Pausar o replay
step-forward = Avançar uma ação
step-last = Última posição

## Headings of columns of results. Very short.

label-player = Nome
label-games = Partidas
label-wins = Vitórias
