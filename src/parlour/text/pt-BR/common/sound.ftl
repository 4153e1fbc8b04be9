## The settings for sound.

sound-switch = Som
sound-volume = Volume
sound-volume-at = Volume: { $volume }
sound-vibration = Vibração
