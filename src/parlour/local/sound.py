"""The preferences for sound that both games have."""

from typing import Annotated, Final

from msgspec import Meta

Volume = Annotated[int, Meta(ge=0, le=100)]

USUAL_VOLUME: Final = 70
