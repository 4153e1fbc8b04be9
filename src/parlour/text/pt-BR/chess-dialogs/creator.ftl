## The Piece Creator.

creator-name = Nome
creator-first-name = Dragão
creator-emoji = Emoji
creator-use-emoji = Usar { $emoji }
creator-moves = Anda
creator-attacks = Ataca
creator-moves-way =
    { $way ->
        [nw] Anda na diagonal para a frente, à esquerda
        [n] Anda para a frente
        [ne] Anda na diagonal para a frente, à direita
        [w] Anda para a esquerda
        [e] Anda para a direita
        [sw] Anda na diagonal para trás, à esquerda
        [s] Anda para trás
       *[se] Anda na diagonal para trás, à direita
    }
creator-attacks-way =
    { $way ->
        [nw] Ataca na diagonal para a frente, à esquerda
        [n] Ataca para a frente
        [ne] Ataca na diagonal para a frente, à direita
        [w] Ataca para a esquerda
        [e] Ataca para a direita
        [sw] Ataca na diagonal para trás, à esquerda
        [s] Ataca para trás
       *[se] Ataca na diagonal para trás, à direita
    }
creator-shots = Tiro de longe
creator-shots-note = Captura sem sair do lugar
creator-jumps = Salto de Cavalo
creator-jumps-note = Para andar ou capturar
creator-chain = Captura em série
creator-chain-note = Age de novo, até três vezes
creator-aura = Aura de Carcereiro
creator-aura-note = Congela as peças vizinhas
creator-promotion = Promoção
creator-promotion-note = Vira Dama na última fileira
creator-revenge = Vingança
creator-revenge-note = Sobrevive uma vez e revida
creator-cost = Custo
creator-suggested = Sugerido: { $cost }
creator-fair-note = Com preços Justos, vale o custo sugerido.
creator-save = Salvar peça
creator-delete = Excluir peça
creator-discard = Descartar alterações
creator-replaced = Sua peça personalizada foi substituída.
creator-deleted = Sua peça personalizada foi excluída.
creator-discarded = Suas alterações foram descartadas.
