"""Point Draft Chess at one device."""
