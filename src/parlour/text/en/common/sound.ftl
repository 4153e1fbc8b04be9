## The settings for sound.

sound-switch = Sound
sound-volume = Volume
# $volume is from 0 to 100.
sound-volume-at = Volume: { $volume }
sound-vibration = Vibration
