## Emotes.

emote-hello = Hallo
emote-good-luck = Viel Glück
emote-well-played = Gut gespielt
emote-wow = Wow
emote-oops = Hoppla
emote-good-game = Gute Partie
emote-from = { $name } sagt:
emote-players-only = Nur wer mitspielt, kann Emotes senden.

## Moving to another device.

moving-private = Wer diesen Link öffnet, übernimmt hier deinen Platz, also zeig ihn niemandem. Er gilt einmal und { $minutes } Minuten lang: bis { $time }.
moving-needs-network = Bisher erreicht nur dieser Computer den Raum. Hiermit können andere in deinem Netzwerk Parlour nutzen, bis du es beendest.
moving-back = Um zurückzuwechseln, drücke dort „Gerät wechseln“ und öffne den Link hier.

## Removing a watcher.

removing-question = { $name } aus dem Raum entfernen? Der Browser dieser Person wird nicht wieder hereingelassen.
