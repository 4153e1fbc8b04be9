### Dialog pages that both games have.

## Links.

sharing-link-note = El enlace lleva todo lo necesario y no altera la partida de quien lo abre.
sharing-link-elsewhere = En otro dispositivo, pégalo en «Partidas jugadas», dentro de Opciones.

## Past games.

past-none-yet = Aquí se guardarán tus últimas { $most } partidas terminadas.
past-friends-link = Enlace de otra persona
past-open-link = Abrir
