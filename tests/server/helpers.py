"""Plain clients for the real server."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection

from websockets.sync.client import connect

from parlour.server.build import build_id
from tools.guests import PONG

PATIENCE = 60


def get(server, path, **headers):
    return _request(server, "GET", path, None, headers)


def post(server, path, body):
    return _request(server, "POST", path, json.dumps(body), {})


def _request(server, method, path, body, headers):
    """The response, with its body as `text`."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def open_socket(server, host="127.0.0.1", origin=None, path="/socket"):
    """Always reaches the test's own server. `host` only fills the Host header."""
    tcp = socket.create_connection(("127.0.0.1", server.port))
    address = f"ws://{host}:{server.port}{path}"
    return connect(address, sock=tcp, origin=origin, open_timeout=PATIENCE)


def exchange(connection, message):
    connection.send(json.dumps(message) if isinstance(message, dict) else message)
    return reply_on(connection)


def reply_on(connection):
    while (reply := json.loads(connection.recv(PATIENCE)))["type"] == "ping":
        connection.send(PONG)
    return reply


def hello(record=None):
    return {"type": "hello", "build": build_id(), "game": "ludo", "record": record}
