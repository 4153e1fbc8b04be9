"""What a page and its backend say to each other, alone or in a room."""
