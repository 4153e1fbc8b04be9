## Copying to the clipboard. A challenge is a link to an army, a code is an army's, and a result is the daily challenge's.

clipboard-copy =
    { $what ->
        [private-link] निजी लिंक कॉपी करें
        [game-link] गेम का लिंक कॉपी करें
        [position-link] स्थिति का लिंक कॉपी करें
        [challenge] चुनौती कॉपी करें
        [code] कोड कॉपी करें
        [game-state] गेम कॉपी करें
        [result] नतीजा कॉपी करें
       *[link] लिंक कॉपी करें
    }
clipboard-done =
    { $what ->
        [private-link] निजी लिंक कॉपी हो गया।
        [game-link] गेम का लिंक कॉपी हो गया।
        [position-link] स्थिति का लिंक कॉपी हो गया।
        [challenge] चुनौती कॉपी हो गई।
        [code] कोड कॉपी हो गया।
        [game-state] गेम कॉपी हो गया।
        [result] नतीजा कॉपी हो गया।
       *[link] लिंक कॉपी हो गया।
    }
clipboard-refused =
    { $what ->
        [private-link] निजी लिंक को चुनकर खुद कॉपी करें।
        [game-link] गेम के लिंक को चुनकर खुद कॉपी करें।
        [position-link] स्थिति के लिंक को चुनकर खुद कॉपी करें।
        [challenge] चुनौती के लिंक को चुनकर खुद कॉपी करें।
        [code] कोड को चुनकर खुद कॉपी करें।
        [game-state] गेम के टेक्स्ट को चुनकर खुद कॉपी करें।
        [result] नतीजे को चुनकर खुद कॉपी करें।
       *[link] लिंक को चुनकर खुद कॉपी करें।
    }
clipboard-text =
    { $what ->
        [private-link] कॉपी किया गया निजी लिंक
        [game-link] कॉपी किया गया गेम का लिंक
        [position-link] कॉपी किया गया स्थिति का लिंक
        [challenge] कॉपी की गई चुनौती
        [code] कॉपी किया गया कोड
        [game-state] कॉपी किया गया गेम
        [result] कॉपी किया गया नतीजा
       *[link] कॉपी किया गया लिंक
    }
