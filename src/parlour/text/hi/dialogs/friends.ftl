## Play with friends.

friends-here = इसी डिवाइस पर
friends-online = ऑनलाइन
friends-online-note = दोस्त लिंक या कोड से जुड़ते हैं। अकाउंट की ज़रूरत नहीं।
