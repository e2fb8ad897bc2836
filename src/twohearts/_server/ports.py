"""Taking a port to listen on."""

import contextlib
import os
import socket
import sys
from collections.abc import Awaitable, Callable

DEFAULT_PORT = 8028
BACKLOG = 2048

_PORTS_TRIED = 20
_LOOPBACK, _EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


def listen(port: int | None, *, share: bool) -> socket.socket:
    """A socket on this port, or for None on the default or else a free one."""
    if port is None:
        # The next ones first, so that a restart is likely to keep the address.
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED):
            with contextlib.suppress(OSError):
                return listen(candidate, share=share)
    host, other = (_EVERY_ADDRESS, _LOOPBACK) if share else (_LOOPBACK, _EVERY_ADDRESS)
    if port and not sys.platform.startswith("linux"):
        # macOS and Windows would let a loopback server and a shared one have the same port.
        _bound(other, port).close()
    return listen_at(host, port or 0)


def listen_at(host: str, port: int) -> socket.socket:
    listener = _bound(host, port)
    try:
        listener.listen(BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def _bound(host: str, port: int) -> socket.socket:
    # asyncio turns Nagle's delay off only on sockets that name TCP as their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this would take a port that is in use.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except OSError:
        listener.close()
        raise
    return listener


class Listening:
    accept: Callable[[socket.socket], Awaitable[Callable[[], None]]]
    """Set by the server: it serves one more socket, and returns what drops all on that one."""
