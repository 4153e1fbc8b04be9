## The way into a room. $host is a name, and $code is the room's code.

entry-joining = रूम { $code } से जुड़ रहे हैं…
entry-heading = रूम { $code }
entry-first = आपसे पहले यहाँ कोई नहीं आया, इसलिए होस्ट आप हैं।
entry-game-over = { $host } का गेम खत्म हो चुका है। अंदर आकर नतीजा देखें।
entry-game-begun = { $host } का गेम शुरू हो चुका है। अंदर आकर देखें।
entry-has-seat = { $host } होस्ट हैं। आपके लिए सीट खाली है।
entry-has-no-seat = { $host } होस्ट हैं। अंदर आकर गेम देखें।
entry-enter = अंदर आएँ
entry-closed = यह रूम बंद हो चुका है
entry-moved = आपने डिवाइस बदल लिया है
entry-removed = अब आप इस रूम में नहीं हैं
entry-as-another = दूसरे नाम से जुड़ें

naming-field = आपका नाम
naming-change = अपना नाम बदलें
naming-rename = नाम बदलें

## The lobby.

lobby-online = ऑनलाइन
lobby-players = खिलाड़ी
lobby-take-a-seat = कोई सीट लें, या दर्शक बनकर देखें।
lobby-start-when-seated = सबके बैठ जाने पर शुरू करें।
lobby-seats-taken = सारी सीटें भर चुकी हैं।
lobby-awaits-host = { $host } के गेम शुरू करने का इंतज़ार है।
lobby-start = गेम शुरू करें
lobby-settings = गेम की सेटिंग
lobby-host-picks = इसे चुनना { $host } के हाथ में है।
pace-setting = खेल का ढंग
patience-setting = इंतज़ार की सीमा
notify-setting = मुझे बताएँ
lobby-ludo-absence = कनेक्शन टूटने पर सीट बनी रहती है। { $seconds } सेकंड बाद, खिलाड़ी के लौटने तक उनकी जगह बॉट खेलता है।

## Inviting.

invitation-section = न्योता
invitation-code = रूम का कोड
invitation-share = लिंक शेयर करें
invitation-qr = लिंक का QR कोड
invitation-open-network = इस नेटवर्क के दोस्तों को बुलाएँ
invitation-needs-network = अभी रूम तक सिर्फ़ यही कंप्यूटर पहुँच सकता है। यह बटन दबाने पर आपको लिंक मिलेगा, और जब तक आप Parlour बंद न करें, आपके नेटवर्क के दूसरे लोग भी उसे चला सकेंगे।

## Seats. $seat is a seat-colour.

seats-list = सीटें
seat-has-stand-in = { $seat }: अभी बॉट खेल रहा है
seat-bot = { $seat_obl } का बॉट
seat-sit = यहाँ बैठें
seat-give-up = सीट छोड़ें
seat-unseat = सीट से उठाएँ
seat-action = { $action }: { $seat }

## In small letters, after a person's name.

role-you = आप
role-host = होस्ट

## Those with no seat.

watchers-list = दर्शक
watchers-no-seat = बिना सीट के
watchers-remove = हटाएँ
watchers-remove-named = { $name } को हटाएँ
