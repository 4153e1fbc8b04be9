## The tabs of the Options. Four share a phone's width, so they are very short.

ludo-tabs = Aba
ludo-tab-game = Jogo
ludo-tab-dice = Dado
ludo-tab-records = Salvos

## Setting a game up. $colour is a ludo-colour.

ludo-presets = Modos
ludo-seats = Lugares
ludo-seat-name = Nome { $colour_of }
ludo-seat-occupant = Lugar { $colour_of }
ludo-seat-person = Pessoa
ludo-start-set-up = Começar nova partida

## Preferences. H and M are keys of the keyboard, and are the same in every language.

ludo-speed = Velocidade
ludo-speed-note = Toque no tabuleiro para pular uma animação.
ludo-speed-relaxed = Lenta
ludo-speed-normal = Normal
ludo-speed-fast = Rápida
ludo-auto-roll = Dado automático
ludo-auto-roll-note = Joga o dado por você.
ludo-auto-move = Jogada automática
ludo-auto-move-note = Move o peão quando só há uma opção.
ludo-hints = Dicas
ludo-hints-note = Uma estrela marca a escolha do Bot Esperto. Tecla: H.
ludo-shapes = Formas
ludo-shapes-note = Uma forma para cada cor.
ludo-sound-note = Tecla: M.

## A room's settings.

ludo-room-speed-note = Dos bots e das animações
ludo-play-on = Seguir jogando
ludo-play-on-note = Após a vitória, pelo segundo e terceiro lugares
