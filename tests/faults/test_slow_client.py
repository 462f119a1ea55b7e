import json
import socket
from contextlib import ExitStack

import psutil

from tests.support.server import NO_RATE_LIMITS, Server

STALLED = 15
EDITS = 120


def stalled(seat, after):
    """A live connection with a tiny window, which reads only when it is asked to."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.connect(("127.0.0.1", seat.server.port))
    return seat.live(after, sock=link, max_queue=1, close_timeout=0.1, ping_interval=None)


def test_clients_that_stop_reading_hold_nobody_up_and_have_nothing_queued(new_database):
    with Server(new_database("sqlite"), *NO_RATE_LIMITS) as server:
        gm = server.table("signal")
        long_winded = [{"name": f"Aspect {n}", "decides": "x" * 2000} for n in range(8)]
        for number in range(4):  # these ride on each change, and make its message 130 kB
            start = gm.do("save_aspects", name=f"Set {number}", aspects=long_winded)["seq"]
        process = psutil.Process(server.process.pid)
        with ExitStack() as stack:
            sleepers = [stack.enter_context(stalled(gm, start)) for _ in range(STALLED)]
            awake = stack.enter_context(gm.live(start))
            awake.recv(30)
            before, sent = process.memory_info().rss, 0
            for number in range(EDITS):
                event = gm.do("change_table", name=f"Night {number}")
                message = awake.recv(20)
                sent += len(message)
                assert json.loads(message)["events"] == [event]
            assert process.memory_info().rss - before < sent * STALLED / 8

            caught_up = []
            while len(caught_up) < EDITS:
                caught_up += [e["seq"] for e in json.loads(sleepers[0].recv(30))["events"]]
            assert caught_up == list(range(start + 1, start + 1 + EDITS))
