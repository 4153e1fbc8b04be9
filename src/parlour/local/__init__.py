"""Play at one device: a table, with the profile and the saved games. It does no I/O."""
