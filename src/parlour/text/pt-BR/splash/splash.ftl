## What an exported file or site says while it starts, and if it can't.

splash-label = O Parlour está iniciando
splash-progress = Iniciando
splash-loading = Carregando…
splash-downloading = Baixando…
splash-starting = Iniciando o Python…
splash-setting-up = Arrumando a mesa…
splash-try-again = Tentar de novo
splash-unreachable = Não foi possível carregar o Parlour. Verifique a conexão. Suas partidas não foram perdidas.
splash-damaged = Este arquivo está incompleto ou corrompido, então o Parlour não pode iniciar. Consiga uma nova cópia.
splash-unserved = Este site precisa vir de um servidor web. Para ter um arquivo que abre sozinho, execute “parlour export html”.
splash-unable = O Parlour precisa de WebAssembly e de um navegador recente. Atualize este ou tente outro.
splash-cannot-start = O Python não conseguiu iniciar neste navegador. Suas partidas não foram perdidas.
splash-keeps-stopping = O Python está parando toda hora. Sua partida está a salvo, como ficou após o último lance.
