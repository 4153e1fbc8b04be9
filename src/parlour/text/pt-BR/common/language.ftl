## The switch of language.

language-unreachable = Não foi possível carregar esse idioma. Verifique sua conexão e tente de novo.
