## What an exported file or site says during a game.

export-restarted = Python रुक गया था, उसे फिर से चालू कर दिया गया है। आपका गेम सुरक्षित है।
