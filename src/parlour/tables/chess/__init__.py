"""Point Draft Chess's table."""
