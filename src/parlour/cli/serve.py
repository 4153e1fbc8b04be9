"""`parlour serve`."""

import errno
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated, Final

import typer
import uvicorn

from parlour.cli.failure import fail
from parlour.server.app import STATIC, create_app
from parlour.tables.protocol import MAX_MESSAGE

HOST: Final = "127.0.0.1"
PORT: Final = 8743
"""Fixed, because the browser keeps saved games by address."""


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
    browser: Annotated[bool, typer.Option(help="Open the games in the browser.")] = True,
) -> None:
    """Serve both games."""
    if not (STATIC / "index.html").exists():
        fail("the client isn't built. Run `make play` in the checkout.")
    config = uvicorn.Config(
        create_app(host),
        log_level="warning",
        ws="websockets-sansio",
        # Above the protocol's own limit, so that a message just past that is refused in words.
        ws_max_size=4 * MAX_MESSAGE,
    )
    with _listen(host, port) as listener:
        url = _url(host, listener.getsockname()[1])
        print(f"Parlour is at {url} (Ctrl-C stops it)", flush=True)
        if browser:
            # A text-mode browser doesn't return until it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(
                f"port {port} is taken. If Parlour is running, it is at {_url(host, port)}. "
                "Otherwise free the port, or use `parlour serve --port N`; "
                "your saved games stay with the address that they were played at."
            )
        fail(f"can't listen on {host}, port {port}: {error.strerror}.")
    # Accepted sockets inherit this. Without it, a small reply can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(host: str, port: int) -> str:
    name = {"0.0.0.0": HOST, "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
