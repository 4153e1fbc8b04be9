"""The addresses at which other people reach this server."""

import ipaddress
import re
from typing import Final
from urllib.parse import urlsplit

import ifaddr

EVERYWHERE: Final = ("0.0.0.0", "::")

_VIRTUAL: Final = re.compile(r"docker|br-|veth|virbr|vmnet|vbox|bridge|u?tun|.*virtual", re.I)
_DEFAULT_PORTS: Final = {"http": 80, "https": 443}


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def on_the_network(host: str) -> list[str]:
    """This machine's addresses, likeliest first, if `host` means all of them.

    They are read from its adapters, so nothing is sent.
    """
    if host not in EVERYWHERE:
        return []
    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            is_served = address.version == ipaddress.ip_address(host).version
            if is_served and not (address.is_loopback or address.is_link_local):
                rank = bool(_VIRTUAL.match(adapter.nice_name)), not address.is_private
                found.append((rank, str(address)))
    return [address for _, address in sorted(found, key=lambda pair: pair[0])]


def on_a_private_network() -> str | None:
    """The likeliest of this machine's addresses that the internet can't reach."""
    found = on_the_network(EVERYWHERE[0])
    return next((each for each in found if not ipaddress.ip_address(each).is_global), None)


def tidy_public_url(typed: str) -> str:
    """As a browser writes it in Origin. Raises ValueError."""
    text = typed.strip().lower()
    try:
        url = urlsplit(text if "//" in text else f"https://{text}")
        name, port = (url.hostname or "").encode("idna").decode(), url.port
        if not name or url.scheme not in _DEFAULT_PORTS or url.path.strip("/") or url.query:
            raise ValueError
    except ValueError:
        raise ValueError(
            "the public URL should be like https://games.example.org, with no path."
        ) from None
    name = f"[{name}]" if ":" in name else name
    suffix = "" if port in (None, _DEFAULT_PORTS[url.scheme]) else f":{port}"
    return f"{url.scheme}://{name}{suffix}"
