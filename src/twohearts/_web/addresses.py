"""The addresses that the server answers to, and the one that a friend is given."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import idna
import ifaddr

_LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
_DEFAULT_PORTS = {"http": 80, "https": 443}
# Containers, virtual machines and tunnels have addresses that a phone cannot reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


@dataclass(frozen=True)
class Addresses:
    port: int
    share: bool = False
    public_origin: str | None = None

    @property
    def local_origin(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def friends_origin(self) -> str | None:
        """Where another device finds this server; None if it cannot."""
        if self.public_origin:
            return self.public_origin
        found = network_addresses() if self.share else []
        return f"http://{found[0]}:{self.port}" if found else None

    def allows_host(self, host: str) -> bool:
        """Whether a Host header is ours, and not a stranger's name pointed at this machine."""
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        if name in _LOOPBACK_NAMES:
            return True
        if self.public_origin and name == urlsplit(self.public_origin).hostname:
            return True
        if not self.share:
            return False
        machine = socket.gethostname().lower()
        return name in (machine, f"{machine.partition('.')[0]}.local", *network_addresses())

    def allows_origin(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host.lower()}", self.public_origin)


def read_origin(url: str) -> str:
    """A public address in the form that browsers send as Origin."""
    parts = urlsplit(url.strip())
    bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
    if parts.scheme not in _DEFAULT_PORTS or not parts.hostname or not bare:
        raise ValueError(f"give an address like https://hearts.example.org, not {url!r}")
    # The standard library's IDNA of 2003 would turn ß into ss, which browsers no longer do.
    name = parts.hostname
    name = name if name.isascii() else idna.encode(name, uts46=True).decode()
    host = f"[{name}]" if ":" in name else name
    port = "" if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL_ADAPTERS) or "virtual" in name
        for entry in adapter.ips:
            if isinstance(entry.ip, str):
                address = ipaddress.ip_address(entry.ip)
                if not address.is_loopback:
                    found.append((address.is_link_local, virtual, not address.is_private, entry.ip))
    return [ip for *_, ip in sorted(found, key=lambda entry: entry[:-1])]
