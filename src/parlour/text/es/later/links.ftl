## Links to games, positions and challenges, and the tables that they open.

link-refused = No se puede abrir ese enlace. { $cause }
link-foreign = No contiene ninguna partida de Parlour.
link-cut-short = Está incompleto: cópialo entero.
link-damaged = Está dañado: pídelo otra vez.
link-too-long = Es más largo que cualquiera de los que crea Parlour.
link-action = Su acción { $number } no es legal. { $cause }
link-of-another-game =
    { $game ->
        [ludo] No es de Ludo Loop: ábrelo en Point Draft Chess.
       *[chess] No es de Point Draft Chess: ábrelo en Ludo Loop.
    }
link-too-long-to-make = Esta partida es demasiado larga para un enlace. Guárdala como archivo.
game-not-over = La partida aún no ha terminado.
temporary-cannot = Eso no se puede hacer aquí. Primero vuelve a tu partida.
temporary-unreadable = Lo que estaba abierto en esta pestaña no se puede volver a abrir. { $cause }
