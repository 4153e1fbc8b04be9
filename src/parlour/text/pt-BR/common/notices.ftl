## Trouble with the connection or with storage.

notice-offline = Sem conexão com o Parlour. Sua partida continua assim que ele voltar.
notice-offline-in-room = Sem conexão com o Parlour. Seu lugar fica guardado enquanto esta página se reconecta.
notice-set-aside = Deixar de lado

as-sentence = { CAP($words) }.
