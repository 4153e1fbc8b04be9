"""Opens the link of a finished game, to watch it or to save it."""

from parlour.errors import InvalidData
from parlour.local import files
from parlour.local.temporary import LinkAsFile, Opened, OpenLink
from parlour.tables import links
from parlour.tables.files import Exported
from parlour.tables.ludo import export, game_links
from parlour.tables.ludo.game_links import LinkedGame
from parlour.tables.ludo.playback import Playback
from parlour.tables.ludo.players import Players
from parlour.tables.ludo.table import LudoTable
from parlour.text import Message


def answer(query: OpenLink | LinkAsFile) -> Opened | Exported:
    with files.refusing("link-refused"):
        linked: LinkedGame = links.unpack(query.link, "ludo", LinkedGame)
        # A bad seat must be named before the replay trips over it.
        Players(linked.scenario.seats)
        table = LudoTable(linked.scenario, int(linked.seed, 16), *game_links.replayed(linked))
        if not table.is_over:
            raise InvalidData(Message("game-not-over"))
    record = export.public_copy(table.record(), is_over=True)
    if isinstance(query, LinkAsFile):
        return Exported(export.file_of(record))
    return Opened(Playback(is_playing=True), record)
