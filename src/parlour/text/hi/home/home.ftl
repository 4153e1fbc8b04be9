## The home page.

home-tagline = दो बोर्ड गेम। दोनों अपने आप सेव होते रहते हैं।
home-games = गेम
home-pitch =
    { $game ->
        [ludo] तीन बॉट से पहले अपनी चारों गोटियाँ मंज़िल तक पहुँचाएँ। कोई खाना सुरक्षित नहीं।
       *[chess] अपने अंकों से बमबाज़, दानव और निंजा की सेना बनाएँ, फिर कंप्यूटर को मात दें।
    }
home-play =
    { $game ->
        [ludo] लूडो खेलें
       *[chess] शतरंज खेलें
    }
home-continue-game =
    { $game ->
        [ludo] लूडो जारी रखें
       *[chess] शतरंज जारी रखें
    }
home-new-room =
    { $game ->
        [ludo] नया लूडो रूम
       *[chess] नया शतरंज रूम
    }
home-online = दोस्तों के साथ खेलें
home-online-note = ऑनलाइन, सब अपने-अपने डिवाइस पर। अकाउंट की ज़रूरत नहीं।
home-no-such-room = इस लिंक पर कोई रूम नहीं है। शायद लिंक गलत लिखा है, या रूम का समय खत्म हो चुका है।
home-try-a-code = कोड डालकर देखें, या नया रूम बनाएँ।
home-whats-next = अब क्या खेलें
home-daily = आज की शतरंज चुनौती
home-ladder = शतरंज की सीढ़ी
home-offline = ऑफ़लाइन खेलने के लिए तैयार।
home-licences = लाइसेंस
