"""The files in deploy/: the Caddyfile, with local certificates, before the unit's command line."""

import asyncio
import json
import shlex
import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from string import Template

import psutil
import pytest
from websockets.asyncio.client import connect

from parlour.cli.serve import HOST, PORT
from tests.server.helpers import PATIENCE, hello
from tools.caddy import Caddy
from tools.client import ROOT
from tools.guests import PONG, Guest
from tools.serving import Server

DOMAIN = "games.example.org"
"""Only ever a name in a header or a handshake. Every connection goes to the test's own Caddy."""
PASSPHRASE = "caf\u00e9 au lait"
FORGED = {"X-Forwarded-For": "192.0.2.1"}

needs_addresses = pytest.mark.skipif(sys.platform != "linux", reason="127.0.0.2 needs Linux")


def shipped(name):
    return (ROOT / "deploy" / name).read_text(encoding="utf-8")


def settings_in(text):
    lines = (line for line in text.splitlines() if "=" in line and not line.startswith("#"))
    return dict(line.split("=", 1) for line in lines)


def the_units_server(state, log):
    """As systemd would start it, with a passphrase filled in, but on a free port."""
    unit = settings_in(shipped("parlour.service").replace("%S", str(state)))
    edited = shipped("parlour.env").replace(
        '#PARLOUR_PASSPHRASE=""', f"PARLOUR_PASSPHRASE={PASSPHRASE}"
    )
    environment = settings_in(unit["Environment"]) | settings_in(edited)
    program, command, *options = shlex.split(Template(unit["ExecStart"]).substitute(environment))
    assert (program, command) == ("/opt/parlour/bin/parlour", "serve")
    database = environment["PARLOUR_DATABASE"]
    assert database.startswith(f"sqlite:///{state}/{unit['StateDirectory']}/")
    return Server(database=database, options=options, environment=environment, log=log)


class Site:
    def __init__(self, caddy, log):
        self.caddy, self.log = caddy, log

    def dial(self, source):
        tcp = socket.create_connection((HOST, self.caddy.https_port), PATIENCE, (source, 0))
        return self.caddy.tls.wrap_socket(tcp, server_hostname=DOMAIN)

    def request(self, path, body=None, source=HOST, headers=None):
        with closing(HTTPConnection(DOMAIN)) as connection:
            connection.sock = self.dial(source)
            headers = {"Origin": f"https://{DOMAIN}", **(headers or {})}
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def make_room(self, passphrase=PASSPHRASE, **options):
        return self.request("/api/rooms", {"game": "ludo", "passphrase": passphrase}, **options)

    def open_socket(self, path, source=HOST, headers=None):
        """The threaded client reads and writes TLS from two threads at once, and can hang."""
        return connect(
            f"wss://{DOMAIN}{path}",
            sock=socket.create_connection((HOST, self.caddy.https_port), None, (source, 0)),
            ssl=self.caddy.tls,
            origin=f"https://{DOMAIN}",
            additional_headers=headers,
            open_timeout=PATIENCE,
        )


async def exchange(connection, message):
    await connection.send(json.dumps(message))
    async with asyncio.timeout(PATIENCE):
        while (reply := json.loads(await connection.recv()))["type"] == "ping":
            await connection.send(PONG)
    return reply


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    with ExitStack() as stack:
        log = stack.enter_context((state / "log").open("w"))
        server = stack.enter_context(the_units_server(state, log))
        before, after = shipped("Caddyfile").split(f"{HOST}:{PORT}")
        caddy = stack.enter_context(Caddy(f"{before}{HOST}:{server.port}{after}"))
        yield Site(caddy, (state / "log").read_text)


def test_pages_come_over_tls_and_plain_http_leads_there(site):
    assert "<title>Ludo Loop</title>" in site.request("/ludo").text
    with closing(HTTPConnection(HOST, site.caddy.http_port, timeout=PATIENCE)) as connection:
        connection.request("GET", "/ludo", headers={"Host": DOMAIN})
        assert connection.getresponse().headers["Location"] == f"https://{DOMAIN}/ludo"


def test_the_tests_caddy_listens_on_loopback_alone(site):
    sockets = psutil.Process(site.caddy.pid).net_connections()
    own = {(HOST, site.caddy.http_port), (HOST, site.caddy.https_port)}
    assert {tuple(each.laddr) for each in sockets if not each.raddr} == own


@pytest.mark.anyio
async def test_a_room_needs_the_passphrase_and_its_https_link_does_not(site):
    assert site.make_room(None).status == 403
    room = json.loads(site.make_room().text)
    assert room["link"] == f"https://{DOMAIN}/r/{room['code']}"
    assert site.request(f"/r/{room['code']}").status == 200
    async with site.open_socket(f"/api/rooms/{room['code']}/socket") as connection:
        assert (await exchange(connection, Guest("Ann").join()))["room"]["code"] == room["code"]
    assert "au lait" not in site.log()


@pytest.mark.anyio
async def test_local_play_has_its_socket(site):
    async with site.open_socket("/socket") as connection:
        assert (await exchange(connection, hello()))["type"] == "sync"


@needs_addresses
@pytest.mark.anyio
async def test_the_server_sees_where_each_socket_comes_from_whatever_it_claims(site):
    code = json.loads(site.make_room().text)["code"]
    for name, source, headers in (("Ann", "127.0.0.2", None), ("Bob", "127.0.0.3", FORGED)):
        async with site.open_socket(f"/api/rooms/{code}/socket", source, headers) as connection:
            member = (await exchange(connection, Guest(name).join()))["member"]
            # The server reads this only after it has logged the join.
            await exchange(connection, {"type": "ask", "id": 1, "query": None})
        assert f"Room {code}: member {member} came from {source}\n" in site.log()


@needs_addresses
def test_a_limit_counts_by_client_and_a_forged_address_does_not_escape_it(site):
    # A slow machine earns a few more tries meanwhile.
    claims = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(100))
    answers = (site.make_room("wrong", source="127.0.0.4", headers=claim) for claim in claims)
    assert 429 in (answer.status for answer in answers)
    assert "Refused 127.0.0.4: Too many wrong passphrases" in site.log()
    assert site.make_room(source="127.0.0.5").status == 201
