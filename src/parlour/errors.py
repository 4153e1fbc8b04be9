"""The errors that both games raise. Each carries a message for the page to put into words."""

from parlour.text import Text, shortened


class ParlourError(ValueError):
    def __init__(self, message: Text) -> None:
        self.message = shortened(message)
        """It may quote input of any length, so each string in it is cut to a line."""
        super().__init__(self.message)

    def __str__(self) -> str:
        # Imported only now, so that the rules run on the standard library alone.
        from parlour.text.english import say

        return say(self.message)


class IllegalAction(ParlourError):
    """The rules don't allow the action. The message says why, in a player's words."""


class InvalidData(ParlourError):
    """A message, a layout or saved data can't be used. The message names the cause."""
