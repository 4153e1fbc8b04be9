## The tabs of the Options. Four share a phone's width, so they are very short.

ludo-tabs = Page
ludo-tab-game = Partie
ludo-tab-dice = Dé
ludo-tab-records = Archives

## Setting a game up. $colour is a ludo-colour.

ludo-presets = Modes de jeu
ludo-seats = Places
ludo-seat-name = Nom de { $colour }
ludo-seat-occupant = Place de { $colour }
ludo-seat-person = Humain
ludo-start-set-up = Lancer cette partie

## Preferences. H and M are keys of the keyboard, and are the same in every language.

ludo-speed = Vitesse
ludo-speed-note = Touchez le plateau pour passer une animation.
ludo-speed-relaxed = Lente
ludo-speed-normal = Normale
ludo-speed-fast = Rapide
ludo-auto-roll = Lancer auto
ludo-auto-roll-note = Lance le dé pour vous.
ludo-auto-move = Coup auto
ludo-auto-move-note = Joue quand un seul coup est possible.
ludo-hints = Indices
ludo-hints-note = Une étoile marque le choix du Bot malin. Touche : H.
ludo-shapes = Formes
ludo-shapes-note = Une forme par couleur.
ludo-sound-note = Touche : M.

## A room's settings.

ludo-room-speed-note = Celle des bots et des animations
ludo-play-on = Prolongation
ludo-play-on-note = Après une victoire, pour les deuxième et troisième places
