## The Fair terms page. It loads with the other dialog pages.

fair-terms-closed = Elige las condiciones al empezar la partida, antes de que las blancas terminen de reclutar.
fair-terms-draft =
    { $kind ->
        [blind] Nadie ve el ejército rival hasta que terminan los dos bandos
        [mirror] Reclutan las blancas, y las negras reciben el mismo ejército
       *[open] Las negras reclutan después y ven el ejército blanco
    }
fair-terms-handicap = Cada bando tiene su propio presupuesto
fair-terms-no-handicap = En el modo espejo, los presupuestos son iguales
fair-terms-clock = Para cada bando. Después, su ejército se completa solo
fair-terms-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
fair-terms-takebacks = Una jugada se rectifica si los dos bandos aceptan
fair-terms-for-two = Con otra persona también puedes reclutar a ciegas o con reloj, y rectificar jugadas.
