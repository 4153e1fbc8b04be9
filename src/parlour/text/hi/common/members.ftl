# .obl is the form before a postposition.
seat-colour =
    { $colour ->
        [red] लाल
        [blue] नीला
        [yellow] पीला
        [green] हरा
        [white] सफ़ेद
       *[black] काला
    }
    .obl =
        { $colour ->
            [red] लाल
            [blue] नीले
            [yellow] पीले
            [green] हरे
            [white] सफ़ेद
           *[black] काले
        }

seat-empty = खाली

## The line over the board, in a room.

members-list = यहाँ कौन-कौन है
members-seat = { $seat }:
members-score = स्कोर
members-score-title = इस रूम का स्कोर
members-watchers = दर्शक: { $names }
members-watching = { $count } दर्शक

## Whether a person is there. Idle is connected but not playing, and away is disconnected.

presence-state =
    { $state ->
        [idle] गैरहाज़िर
        [away] ऑफ़लाइन
       *[connected] ऑनलाइन
    }
presence-after-name =
    { $state ->
        [idle] (गैरहाज़िर)
        [away] (ऑफ़लाइन)
       *[connected] (ऑनलाइन)
    }

## After a game.

leaving-ask = लॉबी में लौटें
leaving-question = लॉबी में लौटें?
leaving-keeps-result = बाकी सब भी वहीं पहुँच जाएँगे। यह गेम रूम के पिछले गेम की सूची में रहेगा।
