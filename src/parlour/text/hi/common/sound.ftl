## The settings for sound.

sound-switch = आवाज़
sound-volume = वॉल्यूम
sound-volume-at = वॉल्यूम: { $volume }
sound-vibration = वाइब्रेशन
