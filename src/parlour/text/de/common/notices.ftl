## Trouble with the connection or with storage.

notice-offline = Parlour ist nicht erreichbar. Deine Partie geht weiter, sobald die Verbindung wieder steht.
notice-offline-in-room = Parlour ist nicht erreichbar. Du behältst deinen Platz, während sich die Seite neu verbindet.
notice-set-aside = Beiseitelegen

as-sentence = { CAP($words) }.
