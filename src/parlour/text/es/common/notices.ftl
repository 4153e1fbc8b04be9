## Trouble with the connection or with storage.

notice-offline = No hay conexión con Parlour. Tu partida seguirá en cuanto vuelva.
notice-offline-in-room = No hay conexión con Parlour. Conservas tu lugar mientras esta página se reconecta.
notice-set-aside = Apartarla

as-sentence = { CAP($words) }.
