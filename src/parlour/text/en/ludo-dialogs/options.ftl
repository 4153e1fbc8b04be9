### The pages of Ludo's Options that load at the first press.
