## Why a room's game can't start.

lobby-needs-a-player = Quelqu’un doit prendre une place.
lobby-needs-a-second = Il faut un deuxième joueur, ou un bot.
