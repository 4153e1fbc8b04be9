## The settings for sound.

sound-switch = Sonido
sound-volume = Volumen
sound-volume-at = Volumen: { $volume }
sound-vibration = Vibración
