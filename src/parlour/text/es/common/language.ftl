## The switch of language.

language-unreachable = No se ha podido cargar ese idioma. Comprueba tu conexión e inténtalo de nuevo.
