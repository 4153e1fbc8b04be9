## Leaving a game for the lobby.

leaving-game-kept = यह गेम कम से कम { $date } तक रखा जाएगा। इसे सेव करके एक ही डिवाइस पर आगे खेला जा सकता है।
leaving-loses-game = यह अधूरा गेम मिट जाएगा।
leaving-end-game = सबके लिए गेम खत्म करें
leaving-take-back = सबको लॉबी में ले जाएँ

## Moving to another device.

moving-ask = दूसरे डिवाइस पर जाएँ
moving-link = आपका निजी लिंक
moving-heading = निजी: सिर्फ़ आपके लिए
moving-open-network = इस नेटवर्क के लिए खोलें

## Emotes, which are short greetings.

emote-menu = झटपट संदेश
emote-mute = संदेश छिपाएँ

## The warning to someone who keeps the others waiting.

warning-section = चेतावनी
warning-stay = मैं यहीं हूँ
warning-return = मैं हाज़िर हूँ

## The score, and the past games. The first four head columns, so they are very short.

standings-won = जीत
standings-drawn = ड्रॉ
standings-lost = हार
standings-points = अंक
standings-save = CSV में सेव करें
history-more = और दिखाएँ
deleting-ask = यह रूम मिटाएँ
deleting-confirm = सबके लिए मिटाएँ
