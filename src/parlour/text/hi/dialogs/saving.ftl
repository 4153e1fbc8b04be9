## Saving.

saving-copy = खेलने लायक कॉपी सेव करें
saving-copy-note = खेलने लायक कॉपी करीब 10 MB का एक वेब पेज है, जो बिना सर्वर या नेटवर्क के चलता है। उसमें सिर्फ़ यही गेम होता है, इसलिए उसे किसी को भी भेजा जा सकता है।
saving-backup = पूरा बैकअप सेव करें
saving-backup-note = बैकअप भी ऐसा ही पेज है, पर उसमें आपका लूडो और शतरंज का सब कुछ होता है: गेम, नाम, रिकॉर्ड, सेनाएँ और सेटिंग। दोनों खेल अपना-अपना हिस्सा लोड करते हैं।
saving-may-be-cleared = यह ब्राउज़र अपना डेटा मिटा सकता है, और उसके साथ आपके गेम भी। उन्हें बचाए रखने के लिए फ़ाइल सेव करें।

## Loading.

loading-file = सेव की हुई फ़ाइल चुनें
loading-confirm = यह फ़ाइल लोड करें

## Games that were replaced, or set aside as unreadable. $when is a date with a time.

earlier-games = रखे हुए गेम
earlier-replaced = बदला गया: { $when }
earlier-restore = वापस लाएँ
earlier-restore-game = वापस लाएँ: { $summary }
earlier-unreadable = गेम, जो खुल नहीं सका
earlier-set-aside = अलग रखा गया: { $when }
earlier-restore-set-aside = अलग रखा गेम ({ $when }) वापस लाएँ
earlier-save-set-aside = अलग रखा गेम ({ $when }) सेव करें
