"""A table is one game with its seats. It does no I/O, so that any backend can run it."""
