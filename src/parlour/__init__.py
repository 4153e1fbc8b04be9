"""Two browser board games: Ludo Loop and Point Draft Chess."""

from parlour.errors import IllegalAction

__all__ = ["IllegalAction", "__version__"]
__version__ = "0.1.0"
