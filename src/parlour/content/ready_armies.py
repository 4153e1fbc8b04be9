"""The armies that a draft offers. docs/draft.md has how each one scores.

A new player can field every one: none holds a locked kind, or one from a pack that starts off.
"""

from typing import Final

from parlour.chess.pieces.prices import PriceList

READY_ARMIES: Final[dict[PriceList, dict[str, str]]] = {
    "classic": {
        "hospital": (
            "rook:a1,knight:b1,medic:c1,queen:d1,king:e1,medic:f1,knight:g1,rook:h1,pawn:a2,"
            "pawn:b2,bishop:c2,pawn:d2,pawn:e2,pawn:f2,pawn:g2,pawn:h2"
        ),
        "demolition": (
            "knight:b1,rook:c1,queen:d1,king:e1,rook:f1,knight:g1,bomber:a2,pawn:b2,bishop:c2,"
            "pawn:d2,pawn:e2,bishop:f2,pawn:g2,bomber:h2"
        ),
        "feast": (
            "bishop:b1,bishop:c1,queen:d1,king:e1,bishop:f1,knight:g1,pawn:a2,bishop:b2,pawn:c2,"
            "cannibal:d2,pawn:e2,cannibal:f2,bishop:g2,pawn:h2"
        ),
        "coven": (
            "rook:a1,knight:b1,bishop:c1,queen:d1,king:e1,bishop:f1,knight:g1,bishop:h1,"
            "witch:b2,bishop:c2,pawn:d2,pawn:e2,bishop:f2,pawn:g2"
        ),
        "deep-freeze": (
            "rook:c1,queen:d1,king:e1,rook:f1,chainer:a2,bishop:c2,bishop:d2,knight:e2,"
            "bishop:f2,chainer:h2"
        ),
        "mounted-hunt": (
            "knight:b1,bishop:c1,queen:d1,king:e1,bishop:f1,knight:g1,knight:h1,pawn:a2,"
            "bishop:b2,pawn:c2,hunter:d2,pawn:e2,knight:f2,bishop:g2,pawn:h2"
        ),
        "citadel": (
            "rook:b1,bishop:c1,medic:d1,king:e1,queen:f1,bishop:g1,knight:h1,pawn:a2,guard:b2,"
            "bishop:c2,pawn:d2,pawn:e2,pawn:f2,bishop:g2,pawn:h2"
        ),
        "night-raid": (
            "bishop:a1,knight:b1,bishop:c1,king:e1,rook:f1,knight:g1,rook:h1,bishop:b2,"
            "bishop:c2,assassin:d2,pawn:e2,bishop:f2,bishop:g2,pawn:h2"
        ),
    },
    "fair": {
        "dojo": (
            "rook:a1,knight:b1,bishop:c1,queen:d1,king:e1,bishop:f1,rook:h1,pawn:a2,bishop:b2,"
            "ninja:c2,ninja:d2,ninja:e2,ninja:f2,bishop:g2,prices:fair"
        ),
        "wolf-pack": (
            "rook:a1,bishop:b1,bishop:c1,queen:d1,king:e1,bishop:f1,rook:h1,pawn:b2,hunter:c2,"
            "hunter:d2,pawn:e2,hunter:f2,bishop:g2,pawn:h2,prices:fair"
        ),
        "masquerade": (
            "rook:a1,knight:b1,bishop:c1,queen:d1,king:e1,rook:h1,pawn:a2,bishop:b2,"
            "shapeshifter:c2,shapeshifter:d2,pawn:e2,shapeshifter:f2,bishop:g2,pawn:h2,"
            "prices:fair"
        ),
        "fireworks": (
            "bishop:b1,rook:c1,queen:d1,king:e1,bishop:f1,bishop:g1,bomber:a2,pawn:b2,bishop:c2,"
            "assassin:d2,pawn:e2,assassin:f2,pawn:g2,bomber:h2,prices:fair"
        ),
        "plague": (
            "rook:a1,bishop:b1,knight:c1,queen:d1,king:e1,rook:h1,pawn:a2,bishop:b2,parasite:c2,"
            "parasite:d2,pawn:e2,parasite:f2,bishop:g2,pawn:h2,prices:fair"
        ),
        "ceasefire": (
            "rook:a1,pawn:b1,bishop:c1,queen:d1,king:e1,rook:h1,pawn:a2,bishop:b2,knight:c2,"
            "peacekeeper:d2,peacekeeper:e2,knight:f2,bishop:g2,pawn:h2,prices:fair"
        ),
        "ogres": (
            "rook:c1,queen:d1,king:e1,bishop:f1,rook:g1,rook:h1,giant:a2,bishop:c2,cannibal:d2,"
            "cannibal:e2,bishop:f2,pawn:g2,prices:fair"
        ),
        "royal-surgeon": (
            "medic:c1,queen:d1,king:e1,bishop:f1,bishop:g1,pawn:a2,pawn:b2,bishop:c2,pawn:d2,"
            "pawn:e2,pawn:f2,pawn:g2,prices:fair"
        ),
    },
}
"""Each one's code, by the key of its name and its idea in chess/draft.ftl."""
