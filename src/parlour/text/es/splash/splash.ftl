## What an exported file or site says while it starts, and if it can't.

splash-label = Parlour se está iniciando
splash-progress = Iniciando
splash-loading = Cargando…
splash-downloading = Descargando…
splash-starting = Iniciando Python…
splash-setting-up = Preparando la mesa…
splash-try-again = Reintentar
splash-unreachable = No se ha podido cargar Parlour. Comprueba la conexión. Tus partidas guardadas están a salvo.
splash-damaged = Este archivo está incompleto o dañado, así que Parlour no puede iniciarse. Consigue otra copia.
splash-unserved = Este sitio debe abrirse desde un servidor web. Para obtener un archivo que se abra por sí solo, ejecuta «parlour export html».
splash-unable = Parlour necesita WebAssembly y un navegador reciente. Actualiza este o prueba con otro.
splash-cannot-start = Python no ha podido iniciarse en este navegador. Tus partidas guardadas están a salvo.
splash-keeps-stopping = Python se detiene una y otra vez. Tu partida está a salvo, tal como quedó tras la última jugada.
