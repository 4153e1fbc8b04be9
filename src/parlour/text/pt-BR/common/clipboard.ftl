## Copying to the clipboard. A challenge is a link to an army, a code is an army's, and a result is the daily challenge's.

clipboard-copy =
    { $what ->
        [private-link] Copiar link privado
        [game-link] Copiar link da partida
        [position-link] Copiar link da posição
        [challenge] Copiar desafio
        [code] Copiar código
        [game-state] Copiar estado da partida
        [result] Copiar resultado
       *[link] Copiar link
    }
clipboard-done =
    { $what ->
        [private-link] Link privado copiado.
        [game-link] Link da partida copiado.
        [position-link] Link da posição copiado.
        [challenge] Desafio copiado.
        [code] Código copiado.
        [game-state] Estado da partida copiado.
        [result] Resultado copiado.
       *[link] Link copiado.
    }
clipboard-refused =
    { $what ->
        [private-link] Selecione o link privado e copie manualmente.
        [game-link] Selecione o link da partida e copie manualmente.
        [position-link] Selecione o link da posição e copie manualmente.
        [challenge] Selecione o desafio e copie manualmente.
        [code] Selecione o código e copie manualmente.
        [game-state] Selecione o estado da partida e copie manualmente.
        [result] Selecione o resultado e copie manualmente.
       *[link] Selecione o link e copie manualmente.
    }
clipboard-text =
    { $what ->
        [private-link] Link privado copiado
        [game-link] Link da partida copiado
        [position-link] Link da posição copiado
        [challenge] Desafio copiado
        [code] Código copiado
        [game-state] Estado da partida copiado
        [result] Resultado copiado
       *[link] Link copiado
    }
