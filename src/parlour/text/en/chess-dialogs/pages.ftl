## The Options, and files.

offline-save = Save Offline File
offline-saving = Saving…
offline-load-note = Choose a saved file, a playable copy or a backup. Nothing changes until you load it.
upcoming-rooms = Room Multiplayer
upcoming-planned = Planned
upcoming-note = Listed as planned, and you can already play it: with a friend on this device, or online.

## Armies.

armies-ready = Ready armies, at { prices-name } prices
armies-none-fits = None of them fits this game’s terms.
armies-own = Your armies
armies-code = A friend’s code or link
armies-use-code = Use code
# It labels the field for the army's name.
armies-name = Save the army on the board as
armies-suggested-name = Army { $number }
armies-save = Save army
armies-kind =
    { $count ->
        [1] { $kind }
       *[other] { $kind } ×{ $count }
    }
armies-contents =
    { $prices ->
        [fair] { $pieces } (Fair prices)
       *[classic] { $pieces }
    }
armies-delete = Delete { $name }
armies-deleted = “{ $name }” is deleted.

## Fair terms.

fair-terms-draft-label = Draft
# Very short: the three kinds of draft.
fair-terms-open = Open
fair-terms-blind = Blind
fair-terms-mirror = Mirror
fair-terms-clock-label = Draft clock
fair-terms-takebacks-label = Takebacks
fair-terms-handicap-label = Handicap
fair-terms-points = { side-name }’s points
# Who plays a side.
fair-terms-ai = The AI

## Games for two at one device, which are called rooms.

device-offer = Two people take turns here, or pass a game along as text.
device-note = Two people take turns at this device. Your game against the AI waits until you leave.
device-rooms = Rooms on this device
device-code = Room code
device-join-room = Join { $code }
device-state = Game state from another device
device-open = Open game
# It stands over the room's code.
device-current = You are in room
device-play = Play
device-leave = Leave room
device-delete = Delete room { $code }
device-delete-question = Delete room { $code }?

## Links to share.

challenge-game = This game, to replay and review
challenge-own-army = Your army, as a challenge
challenge-army = { side-name }’s army, as a challenge
challenge-note = In a challenge, the AI plays this army against your friend’s draft.
