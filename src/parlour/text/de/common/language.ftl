## The switch of language.

language-unreachable = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
