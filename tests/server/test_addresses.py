import ifaddr
import pytest

from parlour.server.addresses import on_the_network, tidy_public_url


def adapter(name, *addresses):
    ips = [ifaddr.IP((each, 0, 0) if ":" in each else each, 24, name) for each in addresses]
    return ifaddr.Adapter(name, name, ips)


@pytest.mark.parametrize(
    ("host", "expected"),
    [("0.0.0.0", ["192.0.2.7", "198.51.100.1"]), ("::", ["2001:db8::7"]), ("127.0.0.1", [])],
)
def test_the_networks_address_comes_before_a_virtual_adapters(monkeypatch, host, expected):
    adapters = [
        adapter("lo", "127.0.0.1", "::1"),
        adapter("docker0", "198.51.100.1"),
        adapter("wlan0", "192.0.2.7", "fe80::7", "2001:db8::7"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert on_the_network(host) == expected


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Games.Example:443/ ", "https://games.example"),
        ("games.example", "https://games.example"),
        ("http://games.example:8080", "http://games.example:8080"),
        ("https://spiele.bücher.example", "https://spiele.xn--bcher-kva.example"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(typed, url):
    assert tidy_public_url(typed) == url


@pytest.mark.parametrize(
    "typed",
    ["https://games.example/parlour", "ftp://games.example", "https://", "games.example:port"],
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(ValueError, match="with no path"):
        tidy_public_url(typed)
