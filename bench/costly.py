"""The costliest things that a page can ask of a server. Each checks the answer that it gets."""

import json
import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection
from itertools import chain
from random import Random
from typing import Any, Final

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from bench.game import Figure
from bench.player import Player, Refused, open_game
from parlour.content.ready_armies import READY_ARMIES
from parlour.local.files import COPY_MARK
from parlour.protocol.messages import MAX_MESSAGE, GameName
from parlour.tables.codec import Json
from tools import costly_files, costly_games
from tools.costly_files import CostlyFile
from tools.costly_games import Costly
from tools.serving import Server

Load = Callable[[Server], list[Figure] | None]

_REPEATS: Final = 10
_SOCKETS: Final = 10
_OVERSIZED_BYTES: Final = 16_000_000
_READ_BYTES: Final = 4096
_EXPERT_GAMES: Final = 16
_EXPERT_MOVES: Final = 3
_LONGEST_THOUGHT_SECONDS: Final = 4


def loads() -> dict[str, Load]:
    """Builds their inputs now, so that the bystander doesn't share the machine with that."""
    honest = costly_files.full_device()
    return {
        "Chains in contact": partial(_command, "chess", costly_games.chains_in_contact()),
        "A Shop turn": partial(_command, "chess", costly_games.open_shop()),
        "Ludo after a win": partial(_command, "ludo", costly_games.won_ludo()),
        "A file of parked games": partial(preview, costly_files.parked_games()),
        "A file of saved armies": partial(preview, costly_files.saved_armies()),
        "4 MB of nested lists": partial(preview, costly_files.nested_lists()),
        f"An honest file of {len(honest.text) / 1e6:.1f} MB": partial(_round_trip, honest),
        "The longest messages": _longest_messages,
        "Oversized frames": oversized_frames,
        "A playable copy": _playable_copy,
        f"{_EXPERT_GAMES} Expert games": _expert_games,
    }


def _expect(is_so: object, answer: object) -> None:
    if not is_so:
        raise RuntimeError(f"That isn't the expected answer: {str(answer)[:200]}")


def _command(game: GameName, costly: Costly[Any], server: Server) -> None:
    for _ in range(_REPEATS):
        with open_game(server, game, record=costly.table.record()) as player:
            _expect(player.step["unreadable"] is None, player.step["unreadable"])
            try:
                player.command(**costly.command)
            except Refused as refusal:
                _expect(refusal.code == "unconfirmed", refusal)
                player.command(**costly.command, is_confirmed=True)
            _expect(player.step["revision"] == 1, player.step)


def preview(file: CostlyFile, server: Server) -> None:
    """The file must be read. What it holds may be refused."""
    with open_game(server, file.game) as player:
        try:
            answer = player.ask(**file.query)
        except Refused as refusal:
            _expect(refusal.key == "file-refused", refusal)
        else:
            _expect(answer["lines"], answer)


def _round_trip(file: CostlyFile, server: Server) -> None:
    """Previews it, loads it, opens what was stored on another socket, and exports that."""
    with open_game(server, file.game) as player:
        previewed = player.ask(**file.query)
        _expect(previewed["lines"], previewed)
        player.command(**file.command)
        save = player.step["save"]
    records = {each["id"]: each["head"] | {"log": each["append"]} for each in save["records"]}
    stored = {"index": save["index"], "record": records[save["index"]["open"]]}
    with open_game(server, file.game, profile=save["profile"], **stored) as player:
        player.records = records
        exported = player.ask(type="export-file")["text"]
    seeds = _seeds_in(exported)
    _expect(seeds >= _seeds_in(file.text), seeds)


def _seeds_in(file: str) -> set[str]:
    document = json.loads(file)
    return {document["game"]["seed"], *(each["record"]["seed"] for each in document["others"])}


def _longest_messages(server: Server) -> None:
    def send(_: int) -> None:
        with open_game(server, "ludo") as player:
            try:
                _expect(False, player.ask(type="preview-file", content="A" * (MAX_MESSAGE - 100)))
            except Refused as refusal:
                _expect(refusal.key == "file-too-large", refusal)

    _at_once(send, _SOCKETS)


def oversized_frames(server: Server) -> None:
    frame = b"\x81\xff" + _OVERSIZED_BYTES.to_bytes(8) + b"mask" + bytes(_OVERSIZED_BYTES)

    def send(number: int) -> None:
        path = ("/socket", "/api/rooms/ABCDEF/socket")[number % 2]
        # As a browser does, it sends the whole frame first. A ready-made client would stop early.
        client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{path}"))
        client.send_request(client.connect())
        with socket.create_connection(("127.0.0.1", server.port)) as tcp:
            tcp.sendall(b"".join(client.data_to_send()))
            accepted = tcp.recv(_READ_BYTES)
            _expect(accepted.startswith(b"HTTP/1.1 101"), accepted)
            tcp.sendall(frame)
            reply = b"".join(iter(partial(tcp.recv, _READ_BYTES), b""))
        _expect(b'"oversized"' in reply, reply)

    _at_once(send, 2 * _SOCKETS)


def _playable_copy(server: Server) -> None:
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", "/parlour.html")
    page = connection.getresponse().read()
    connection.close()
    _expect(COPY_MARK in page, page)


def _expert_games(server: Server) -> list[Figure]:
    with ExitStack() as stack:
        players = [stack.enter_context(open_game(server, "chess")) for _ in range(_EXPERT_GAMES)]
        games = _at_once(lambda number: list(_moves(players[number], Random(number))), len(players))
    waits, remarks = zip(*chain.from_iterable(games), strict=True)
    told = Counter(chain.from_iterable(remarks))
    return [
        Figure("Longest wait for a move", max(waits), _LONGEST_THOUGHT_SECONDS, "s"),
        Figure("Games told of less time", told["search-shortened"], None),
        Figure("Fallback moves", told["search-skipped"] + told["search-failed"], 0),
    ]


def _moves(player: Player, random: Random) -> Iterator[tuple[float, list[str]]]:
    """For each of Expert's moves, the wait in seconds and the keys of its remarks."""
    player.command(type="set-preferences", preferences={"level": "expert"})
    player.command(type="load-army", code=random.choice([*READY_ARMIES["classic"].values()]))
    player.command(type="done", is_confirmed=True)
    player.let_bot_act()
    moves = 0
    while moves < _EXPERT_MOVES and (view := player.step["view"])["phase"] != "over":
        if view["turn"] == player.step["seat"]:
            action = random.choice(view["options"]["legal"])["action"]
            player.command(type="act", action=action, is_confirmed=True)
        else:
            start, moves = time.monotonic(), moves + 1
            player.let_bot_act()
            _expect(player.step["view"]["actions"] > view["actions"], player.step)
            remarks = (each for each in player.step["events"] if each["type"] == "remarked")
            yield time.monotonic() - start, [each["text"]["key"] for each in remarks]


def _at_once(work: Callable[[int], Json], count: int) -> list[Json]:
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(work, range(count)))
