"""The armies that a draft offers. docs/draft.md has how each one scores.

A new player can field every one: none holds a locked kind, or one from a pack that starts off.
"""

from typing import Final

from parlour.chess.pieces.prices import PriceList

READY_ARMIES: Final[dict[PriceList, dict[str, str]]] = {
    "classic": {
        "old-guard": "rook:a1,knight:b1,bishop:c1,queen:d1,king:e1,bishop:f1,knight:g1,rook:h1,"
        "pawn:a2,ninja:c2,pawn:d2,pawn:e2,pawn:f2,pawn:g2,pawn:h2",
        "demolition": "giant:a2,rook:c1,queen:d1,king:e1,bishop:f1,rook:h1,"
        "bomber:c2,pawn:d2,pawn:e2,pawn:f2,bomber:g2,assassin:h2",
        "hospital": "rook:a1,knight:b1,medic:c1,queen:d1,king:e1,medic:f1,knight:g1,"
        "cannibal:c2,pawn:d2,pawn:e2,parasite:f2,pawn:g2",
        "coven": "rook:a1,prankster:c1,queen:d1,king:e1,shapeshifter:f1,knight:g1,"
        "witch:b2,pawn:d2,pawn:e2,pawn:f2,hunter:h2",
    },
    "fair": {},
}
"""Each one's code, by the key of its name and its idea in chess/draft.ftl."""
