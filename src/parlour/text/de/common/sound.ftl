## The settings for sound.

sound-switch = Ton
sound-volume = Lautstärke
sound-volume-at = Lautstärke: { $volume }
sound-vibration = Vibration
