## The settings for sound.

sound-switch = Son
sound-volume = Volume
sound-volume-at = Volume : { $volume }
sound-vibration = Vibration
