"""An online room: one game's table, shared by people at different devices. It does no I/O."""
