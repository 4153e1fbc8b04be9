## Making a room, or joining one.

entrance-make = नया रूम
entrance-code = या कोड से जुड़ें
entrance-join = जुड़ें
entrance-passphrase = पासवर्ड
entrance-continue = आगे बढ़ें
entrance-needs-server = ऑनलाइन रूम के लिए सर्वर चाहिए, और यह कॉपी बिना सर्वर के चलती है। सर्वर चालू करने के लिए { $command } चलाएँ।

## The ways back to the player's rooms. $code is a room's code.

return-rooms = आपके रूम
return-to-room = अपने रूम में लौटें
return-fewer = कम रूम दिखाएँ
return-all = सभी { $count } रूम
return-dismiss = रूम { $code } को सूची से हटाएँ
return-turn-of-seat = { $seat_obl } की बारी
return-game =
    { $game ->
        [ludo] लूडो
       *[chess] शतरंज
    }
