### The pages of Ludo's Options that load at the first press.

## Dice. The seed is the secret from which every roll is worked out.

dice-rolls =
    { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }
dice-plot = Veces que salió cada cara. { $counts }. Lo habitual: de { $least } a { $most }.
dice-face-count = { $face }: { $count }
dice-plot-note = La línea discontinua es el promedio de un dado sin trucar. Más o menos una barra de cada veinte acaba fuera de la franja, por puro azar.
dice-hash = Hash de la semilla
dice-seed = Semilla
dice-seed-hidden = Se muestra al terminar la partida.
dice-check-now = La semilla fijó todas las tiradas antes de empezar. Guarda la partida y comprueba cada tirada con el hash que anotaste al principio:
dice-check-later = La semilla fijó todas las tiradas antes de empezar. Anota ahora este comando. Al final, guarda la partida y úsalo para comprobar cada tirada:

## Records.

ludo-records-wins = Victorias
ludo-records-save = Guardar
ludo-records-load = Cargar
ludo-records-none = En este navegador aún no se ha terminado ninguna partida.
ludo-records-online = En línea
ludo-records-against-people = Contra personas
ludo-records-seed-note = El archivo contiene la semilla, así que quien lo lea puede saber las próximas tiradas.

## Playing with friends on one device.

ludo-sharing-note = Hasta cuatro personas se turnan aquí, con bots en los asientos que sobren.
ludo-sharing-choose = Elegir quién juega
