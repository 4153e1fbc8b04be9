"""Chess in a room."""
