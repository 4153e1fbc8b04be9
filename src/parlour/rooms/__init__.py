"""Online rooms: members, a lobby and presence around a table. Nothing here does any I/O."""
