"""Ludo Loop at one device."""
