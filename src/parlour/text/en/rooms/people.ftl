## Emotes.

emote-hello = Hello
emote-good-luck = Good luck
emote-well-played = Well played
emote-wow = Wow
emote-oops = Oops
emote-good-game = Good game
emote-from = { $name } says:
emote-players-only = Only players can send emotes.

## Moving to another device.

moving-private = Whoever opens this link takes your place here, so show it to nobody. It works once, for { $minutes } minutes: until { $time }.
moving-needs-network = Only this computer can reach the room so far. This lets others on your network use Parlour until you stop it.
moving-back = To move back, press “Move to another device” there, and open its link here.

## Removing a watcher.

removing-question = Remove { $name } from the room? Their browser won’t be let in again.
