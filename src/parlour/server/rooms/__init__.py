"""Online rooms, as a server runs them: each step is validated, then saved, and only then sent."""
