## The switch of language.

language-unreachable = That language couldn’t be loaded. Check your connection, and try again.
