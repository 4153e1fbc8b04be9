"""Measures both games against their budgets. `make bench` runs it."""
