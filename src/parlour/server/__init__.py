"""The socket host: serves the pages, and runs a table for each socket."""
