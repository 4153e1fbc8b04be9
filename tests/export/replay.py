"""Plays recorded games at the worker's host, and notes every reply. Any Python can run it.

Run alone, it takes parlour.zip and games.json from a folder, and prints the notes.
"""

import hashlib
import itertools
import json
import sys
import time
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def frozen_time():
    """Leaves a search to its budget of nodes, so that a slow Python finds the same move."""
    real, time.monotonic = time.monotonic, lambda: 0.0
    try:
        yield
    finally:
        time.monotonic = real


def replay(game, seed, commands, record=None, profile=None):
    """A line for each message from the host: its type, and a digest of all of it."""
    from parlour import worker

    host, notes, revision = worker.WorkerHost(game, itertools.count(seed).__next__, float), [], 0

    def take(text):
        nonlocal revision
        step = json.loads(text)
        for message in step["messages"]:
            digest = hashlib.sha256(json.dumps(message).encode()).hexdigest()[:16]
            notes.append(f"{message['type']} {digest}")
            revision = message.get("revision", revision)
        if thought := step["thought"]:
            take(host.finish(thought["ticket"], worker.think(thought["task"])))

    def send(**message):
        before = revision
        take(host.receive(json.dumps(message)))
        while revision != before:
            before = revision
            take(host.receive(json.dumps({"type": "ready", "revision": revision})))

    with frozen_time():
        send(type="hello", protocol=1, game=game, record=record, profile=profile)
        for id, command in enumerate(commands):
            send(type="request", id=id, revision=revision, command=command)
    return notes


if __name__ == "__main__":
    folder = "/stdlib" if sys.platform == "emscripten" else sys.argv[1]
    sys.path.insert(0, f"{folder}/parlour.zip")
    games = json.loads(Path(folder, "games.json").read_bytes())
    print(json.dumps({name: replay(**game) for name, game in games.items()}))
