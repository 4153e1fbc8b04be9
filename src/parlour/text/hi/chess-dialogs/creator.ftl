## The Piece Creator.

creator-name = नाम
creator-first-name = ड्रैगन
creator-emoji = इमोजी
creator-use-emoji = { $emoji } चुनें
creator-moves = चाल
creator-attacks = मार
creator-moves-way =
    { $way ->
        [nw] आगे बाएँ तिरछा चलता है
        [n] आगे चलता है
        [ne] आगे दाएँ तिरछा चलता है
        [w] बाएँ चलता है
        [e] दाएँ चलता है
        [sw] पीछे बाएँ तिरछा चलता है
        [s] पीछे चलता है
       *[se] पीछे दाएँ तिरछा चलता है
    }
creator-attacks-way =
    { $way ->
        [nw] आगे बाएँ तिरछा मारता है
        [n] आगे मारता है
        [ne] आगे दाएँ तिरछा मारता है
        [w] बाएँ मारता है
        [e] दाएँ मारता है
        [sw] पीछे बाएँ तिरछा मारता है
        [s] पीछे मारता है
       *[se] पीछे दाएँ तिरछा मारता है
    }
creator-shots = दूर से गोली
creator-shots-note = बिना हिले दूर से मारता है
creator-jumps = घोड़े की छलाँग
creator-jumps-note = चलने या मारने के लिए
creator-chain = मारने पर बोनस चाल
creator-chain-note = फिर चलता है, तीन बार तक
creator-aura = जेलर की जकड़
creator-aura-note = सटे हुए मोहरों को जकड़ता है
creator-promotion = तरक्की
creator-promotion-note = आखिरी पंक्ति पर वज़ीर बनता है
creator-revenge = दूसरी जान और पलटवार
creator-revenge-note = एक बार बचकर पलटवार करता है
creator-cost = दाम
creator-suggested = सुझाया दाम: { $cost }
creator-fair-note = वाजिब दामों वाले गेम में इसका सुझाया दाम ही लगता है।
creator-save = मोहरा सेव करें
creator-delete = मोहरा मिटाएँ
creator-discard = बदलाव रद्द करें
creator-replaced = आपका कस्टम मोहरा बदल दिया गया।
creator-deleted = आपका कस्टम मोहरा मिटा दिया गया।
creator-discarded = आपके बदलाव रद्द कर दिए गए।
