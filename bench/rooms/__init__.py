"""The load benchmark of online rooms. `python -m bench.rooms` runs it alone."""
