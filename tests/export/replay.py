"""Plays recorded games at the worker's backend, and notes every reply. Any Python can run it.

Run alone, it takes an export's archives and games.json from a folder, and prints the notes.
"""

import hashlib
import itertools
import json
import shutil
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


def result_of(job):
    """Takes all its steps, as the page does."""
    from parlour import worker

    found = json.loads(worker.think("job", job["task"]))
    while not found["isFinal"]:
        found = json.loads(worker.think("job", ""))
    return found["result"]


def replay(game, seed, messages, record=None, profile=None):
    """A line for each message from the backend: its type, and a digest of all of it."""
    from parlour import worker

    backend = worker.WorkerBackend("", itertools.count(seed).__next__, float)
    notes, revision = [], 0

    def take(text):
        nonlocal revision
        step = json.loads(text)
        for message in step["messages"]:
            digest = hashlib.sha256(json.dumps(message).encode()).hexdigest()[:16]
            notes.append(f"{message['type']} {digest}")
            revision = message.get("revision", revision)
        if job := step["job"]:
            take(backend.finish(job["id"], result_of(job)))

    def send(**message):
        before = revision
        take(backend.receive(json.dumps(message)))
        while revision != before:
            before = revision
            take(backend.receive(json.dumps({"type": "ready", "revision": revision})))

    with frozen_time():
        send(type="hello", build="", game=game, record=record, profile=profile)
        for message in messages:
            send(**message | ({"revision": revision} if message["type"] == "request" else {}))
    return notes


if __name__ == "__main__":
    folder = "/stdlib" if sys.platform == "emscripten" else sys.argv[1]
    if sys.platform == "emscripten":
        shutil.unpack_archive(f"{folder}/msgspec.zip", "/packages")
        sys.path.insert(0, "/packages")
    sys.path.insert(0, f"{folder}/parlour.zip")
    games = json.loads(Path(folder, "games.json").read_bytes())
    print(json.dumps({name: replay(**game) for name, game in games.items()}))
