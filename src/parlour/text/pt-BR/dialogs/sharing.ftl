### Dialog pages that both games have.

## Links.

sharing-link-note = O link já leva tudo de que precisa e não mexe na partida de quem o abrir.
sharing-link-elsewhere = Em outro aparelho, cole-o em Últimas partidas, nas Opções.

## Past games.

past-none-yet = Suas últimas { $most } partidas concluídas vão ficar aqui.
past-friends-link = Link recebido
past-open-link = Abrir
