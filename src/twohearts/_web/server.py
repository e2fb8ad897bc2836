"""Listening on a port and running the site."""

import contextlib
import os
import socket
import sys

import uvicorn
import websockets.http11

from twohearts._web.app import make_app
from twohearts._web.site import Site

DEFAULT_PORT = 8028

_PORTS_TRIED = 20
_BACKLOG = 2048
_PING_SECONDS = 10
_LONGEST_HEAD = 256 * 1024
# Up to this many times the limit, a message gets a refusal; past it the socket is closed unread.
_OVERSIZE_READ = 16


def listen(port: int | None, *, share: bool) -> socket.socket:
    """A socket on this port, or for None on the default or else a free one."""
    host = "0.0.0.0" if share else "127.0.0.1"
    if port is None:
        # The next ones first, so that a restart is likely to keep the address.
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED):
            with contextlib.suppress(OSError):
                return _bound(host, candidate)
    return _bound(host, port or 0)


def _bound(host: str, port: int) -> socket.socket:
    # asyncio turns Nagle's delay off only on sockets that name TCP as their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this would take a port that is in use.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(_BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def run(site: Site, listener: socket.socket) -> None:
    """Serve until interrupted."""
    _allow_many_sockets()
    # Cookies ignore ports, so other local programs' can push the header past the usual 8 KB.
    websockets.http11.MAX_LINE_LENGTH = _LONGEST_HEAD
    # A thread in Python code otherwise keeps the event loop waiting 5 ms at each system call.
    sys.setswitchinterval(0.0005)
    config = uvicorn.Config(
        make_app(site),
        ws="websockets-sansio",
        ws_max_size=site.limits.message_bytes * _OVERSIZE_READ,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        ws_per_message_deflate=False,
        h11_max_incomplete_event_size=_LONGEST_HEAD,
        backlog=_BACKLOG,
        lifespan="off",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    site.workers.warm_up(players=2)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files, or 256, is fewer than 500 tables need."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 10_000)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
