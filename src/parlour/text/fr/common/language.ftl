## The switch of language.

language-unreachable = Impossible de charger cette langue. Vérifiez votre connexion et réessayez.
