### Dialog pages that both games have.

## Links.

sharing-link-note = सारी ज़रूरी जानकारी लिंक में ही होती है, और उसे खोलने वाले का अपना गेम जैसा था, वैसा ही रहता है।
sharing-link-elsewhere = दूसरे डिवाइस पर “विकल्प” में “पिछले गेम” खोलें और इसे वहाँ पेस्ट करें।

## Past games.

past-none-yet = आपके पूरे किए हुए पिछले { $most } गेम यहाँ रहेंगे।
past-friends-link = दोस्त का लिंक
past-open-link = खोलें
