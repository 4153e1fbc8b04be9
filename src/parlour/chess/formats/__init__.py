"""Positions, actions and armies as text or plain data."""
