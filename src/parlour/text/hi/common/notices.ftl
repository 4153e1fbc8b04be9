## Trouble with the connection or with storage.

notice-offline = Parlour से संपर्क नहीं हो रहा। संपर्क होते ही आपका गेम आगे चलेगा।
notice-offline-in-room = Parlour से संपर्क नहीं हो रहा। इस पेज के दोबारा जुड़ने तक आपकी जगह बनी रहेगी।
notice-set-aside = अलग रखें

as-sentence = { $words }।
