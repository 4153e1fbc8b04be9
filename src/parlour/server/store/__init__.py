"""Where online rooms are kept: SQLite, or PostgreSQL for several servers."""
