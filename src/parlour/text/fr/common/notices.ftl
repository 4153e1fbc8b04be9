## Trouble with the connection or with storage.

notice-offline = Parlour est injoignable. Votre partie reprendra dès son retour.
notice-offline-in-room = Parlour est injoignable. Vous gardez votre place pendant que cette page se reconnecte.
notice-set-aside = Mettre de côté

as-sentence = { CAP($words) }.
