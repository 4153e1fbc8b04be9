"""`parlour serve`."""

import errno
import ipaddress
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated, Final, get_args

import typer

from parlour.cli.failure import fail
from parlour.local.session import local_game
from parlour.protocol.messages import GameName
from parlour.server import addresses, logs, network, process
from parlour.server.app import create_app
from parlour.server.build import STATIC
from parlour.server.loopback import FIND
from parlour.server.passphrase import VARIABLE, Passphrase
from parlour.server.store.location import locate

HOST: Final = "127.0.0.1"
PORT: Final = 8743
"""Fixed, because the browser keeps saved games by address."""


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = HOST,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
    browser: Annotated[bool, typer.Option(help="Open the games in the browser.")] = True,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where rooms are kept: sqlite:///FILE or postgresql://... "
            "By default, PARLOUR_DATABASE, or else a file in your data folder.",
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="What players type, behind a proxy.")
    ] = None,
    proxy: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESSES",
            help="The proxies whose X-Forwarded-For is believed. By default, this machine.",
        ),
    ] = None,
) -> None:
    """Serve both games. If PARLOUR_PASSPHRASE is set, making a room needs that passphrase."""
    if not (STATIC / "index.html").exists():
        fail("the client isn't built. Run `make play` in the checkout.")
    try:
        location = locate(database or os.environ.get("PARLOUR_DATABASE") or None)
        public_url = public_url and addresses.tidy_public_url(public_url)
        if proxy is not None:
            check_proxies(proxy, host)
        passphrase = Passphrase(os.environ[VARIABLE]) if VARIABLE in os.environ else None
    except ValueError as error:
        fail(str(error))
    app = create_app(host, location, public_url, passphrase=passphrase)
    config = network.config_for(app, forwarded_allow_ips=proxy, log_level="warning")
    with _listen(host, port) as listener:
        port = listener.getsockname()[1]
        url = _url(host, port)
        print(
            f"Parlour is at {url} (Ctrl-C stops it)",
            *invitations(host, port, public_url),
            *(["Making a room needs the passphrase."] if passphrase else []),
            sep="\n",
            flush=True,
        )
        if browser:
            # A text-mode browser doesn't return until it is closed.
            opened = f"{url}?{FIND}" if host == HOST else url
            threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()
        logs.to_standard_error()
        for game in get_args(GameName):
            local_game(game)  # Otherwise its first page would stop every table for the import.
        process.prepare()
        with suppress(KeyboardInterrupt):
            process.Server(config).run([listener])


def invitations(host: str, port: int, public_url: str | None) -> list[str]:
    if public_url:
        return [f"Players reach it at {public_url}/"]
    found = [f"On your network: {_url(each, port)}" for each in addresses.on_the_network(host)]
    if host in addresses.EVERYWHERE and not found:
        return ["This machine isn't on a network, so nobody else can reach it yet."]
    return found


def check_proxies(typed: str, host: str) -> None:
    """uvicorn would take any text, and then believe no proxy. Raises ValueError."""
    if typed == "*":
        return
    proxies = [_network_of(each.strip()) for each in typed.strip(", ").split(",")]
    version = 6 if network.family_of(host) == socket.AF_INET6 else 4
    if all(proxy.version != version for proxy in proxies):
        raise ValueError(f"--proxy needs an IPv{version} address, since only those reach {host}.")


def _network_of(proxy: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    try:
        interface = ipaddress.ip_interface(proxy)
    except ValueError:
        raise ValueError(
            f"--proxy can't match {proxy!r}. Give addresses or networks, such as "
            "10.0.0.5,192.168.0.0/24, with no name or port, or else * alone."
        ) from None
    subnet = interface.network
    if interface.ip != subnet.network_address:
        raise ValueError(f"--proxy can't match {proxy}. Give {interface.ip} or {subnet}.")
    if subnet.is_unspecified or subnet.is_multicast:
        raise ValueError(f"--proxy can't match {proxy}, since no connection comes from there.")
    return subnet


def _listen(host: str, port: int) -> socket.socket:
    unknown = (
        f"can't listen on {host!r}: it is no address or name of this machine. "
        "Give one alone, such as 127.0.0.1 or ::1, or 0.0.0.0 for all of them."
    )
    if not host:
        fail(unknown)
    try:
        return network.listen(host, port)
    except UnicodeError:
        fail(unknown)
    except OSError as error:
        if error.errno in (errno.EADDRNOTAVAIL, socket.EAI_NONAME):
            fail(unknown)
        if error.errno == errno.EADDRINUSE:
            fail(
                f"port {port} is taken. If Parlour is running, it is at {_url(host, port)}. "
                "Otherwise free the port, or use `parlour serve --port N`; "
                "your saved games stay with the address that they were played at."
            )
        fail(f"can't listen on {host}, port {port}: {error.strerror}.")


def _url(host: str, port: int) -> str:
    return addresses.url_of({"0.0.0.0": HOST, "::": "::1"}.get(host, host), port) + "/"
