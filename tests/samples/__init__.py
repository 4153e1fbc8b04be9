"""Data as each format stored it. A sample is never edited or written again."""

import json
from pathlib import Path

_FOLDER = Path(__file__).parent


def sample(name):
    """The text of the one sample with that file name, in whichever folder."""
    (path,) = _FOLDER.glob(f"format-*/*/{name}")
    return path.read_text(encoding="utf-8")


def sample_json(name):
    return json.loads(sample(name))


def shown(name):
    """What the version that stored a sample showed of it, less the mark that reverses text,
    which is now taken out of every name."""
    return json.loads(sample(f"{name.partition('.')[0]}.shown.json").replace(r"\u202e", ""))


def names(pattern):
    return sorted(path.name for path in _FOLDER.glob(f"format-*/*/{pattern}"))
