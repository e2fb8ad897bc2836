"""How long a connection is kept."""

import contextlib
import http.client
import time

from tests.harness.in_process import InProcessServer

CADDY_IDLE_SECONDS = 120


def test_an_idle_connection_outlasts_a_proxys_but_a_stalled_head_does_not(tmp_path):
    with InProcessServer(tmp_path, request_seconds=1) as server:
        assert server._server.config.timeout_keep_alive > CADDY_IDLE_SECONDS
        proxy = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
        for idle_seconds in (0, 1.5):
            time.sleep(idle_seconds)
            proxy.request("GET", "/healthz")
            assert proxy.getresponse().read() == b"ok\n"
        with proxy.sock as stalled:
            stalled.sendall(b"GET /healthz HTTP/1.1\r\nAccept: ")
            with contextlib.suppress(ConnectionResetError):
                assert stalled.recv(1) == b""
