import json
import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from tests.faults.evening import until
from tests.support.server import NO_RATE_LIMITS, Server

MORE_THAN_SELECT_TAKES = 600


@pytest.mark.skipif(sys.platform == "darwin", reason="platform: limits a running process's files")
def test_connections_past_the_limit_are_refused_and_play_goes_on(tmp_path):
    with Server(tmp_path / "db", *NO_RATE_LIMITS) as server:
        if psutil.LINUX:
            psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE, (256, 256))
        gm = server.table("doublezero")
        with gm.live(after=1) as live, ExitStack() as crowd:
            live.recv(30)
            address = "127.0.0.1", server.port
            first, *_, last = [
                crowd.enter_context(socket.create_connection(address, 60))
                for _ in range(MORE_THAN_SELECT_TAKES)
            ]
            head, _, body = last.recv(1_000).partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 503")
            assert json.loads(body)["error"]["code"] == "unavailable"
            roll = '{"type": "doublezero_roll", "base": 14}'
            first.sendall(
                f"POST /api/tables/{gm.table}/commands HTTP/1.1\r\nHost: localhost\r\n"
                f"Authorization: Bearer {gm.token}\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(roll)}\r\n\r\n{roll}".encode()
            )
            assert first.recv(12) == b"HTTP/1.1 200"
            until(lambda: json.loads(live.recv(30))["events"])

        def is_let_in():
            with suppress(httpx.TransportError):
                return server.http.get("/healthz").is_success

        until(is_let_in)
