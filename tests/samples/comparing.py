"""Today's views, as JSON, in the terms of a `.shown.json`."""

from parlour.tables import codec
from parlour.text import Text
from parlour.text.english import say


def english(text):
    return say(codec.convert(text, Text, "text"))


def only(names, data):
    return {name: data[name] for name in names}


def layout_of(board):
    def entry(piece):
        shield = " shield" if piece["status"]["shield"] else ""
        form = f" as={piece['form']}" if piece["form"] != piece["kind"] else ""
        return f"{piece['side']} {piece['kind']} {piece['square']}{shield}{form}"

    return ", ".join(sorted(entry(each["piece"]) for each in board["pieces"]))


def chess_game(view):
    board, ending, clock = view["board"], view["ending"], view["clock"]
    words = ("headline", "explanation")
    return only(("phase", "turn", "actions"), view) | {
        "layout": layout_of(board),
        "notes": {
            each["piece"]["square"]: list(map(english, each["notes"]))
            for each in board["pieces"]
            if each["notes"]
        },
        "walls": board["walls"],
        "last_move": board["last_move"],
        "ending": ending
        and only(["winner"], ending) | {name: english(ending[name]) for name in words},
        "clock": clock and only(("control", "left", "is_paused"), clock),
        "settings": only(("packs", "bans", "neutrals", "power"), view["settings"]),
        "legal": " ".join(option["action"] for option in view["options"]["legal"]),
        "is_follow_up": view["chaser"] is not None,
    }


def review(past):
    story = past["line"]["story"] if past["line"] else []
    return {"layout": layout_of(past["board"]), "story": list(map(english, story))}


def ludo_game(view, private, dice):
    """`private` is that of the person on turn."""
    return only(("turn", "tokens", "die", "rules", "result"), view) | {
        "choices": [choice["token"] for choice in private["choices"]],
        "players": [player | {"name": english(player["title"])} for player in view["players"]],
        "dice": only(("seed_hash", "seed"), dice),
        "faces": {seat["colour"]: seat["counts"] for seat in dice["seats"]},
    }


def _standings(result):
    counts = ("colour", "place", "finished", "captured", "lost")
    return result and (result["rolls"], [only(counts, row) for row in result["standings"]])


def _notes(notes):
    gains = ("now ", "also moves like", "has learned")
    return {
        square: {"gained moves" if note.startswith(gains) else note for note in own}
        for square, own in notes.items()
    }


def _players(players):
    return [(p["colour"], p["bot"], p["name"] or p["colour"].title()) for p in players]


def _ending(ending):
    return ending and ending | {"headline": ending["headline"].partition(" — ")[0]}


_UNCHANGED_PART = {"ending": _ending, "result": _standings, "notes": _notes, "players": _players}
"""Later versions name a winner, scale the plot of Ludo's race anew, and reword gained moves."""


def assert_as_shown(now, then):
    for name, value in now.items():
        part = _UNCHANGED_PART.get(name, lambda whole: whole)
        assert part(value) == part(then[name]), f"{name} was {then[name]}, and is {value}"
