"""The error that both games raise."""


class IllegalAction(ValueError):
    """The rules don't allow the action. The message says why, in a player's words."""
