"""Firefox and WebKit as Debian builds them, which Playwright cannot drive.

Debian has no geckodriver, so Firefox is spoken to in WebDriver BiDi, which it serves itself.
"""

import itertools
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.support.parts import machine, need

# Firefox looks up no name, so it reaches nothing but the address that it is given.
PREFERENCES = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


def eventually(attempt, seconds=90):
    """The first true thing that `attempt` gives."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(ConnectionError, httpx.TransportError):
            if found := attempt():
                return found
        time.sleep(0.2)
    raise AssertionError(f"{attempt} never held")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


@contextmanager
def _running(command, home):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    plain = {key: value for key, value in machine.items() if "proxy" not in key.lower()}
    env = plain | {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _tap(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "finger", "actions": steps}]


class Firefox:
    def __init__(self, wire):
        self._wire, self._ids = wire, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    @classmethod
    @contextmanager
    def started(cls, home):
        (home / "user.js").write_text(PREFERENCES)
        port = _free_port()
        command = [need("firefox"), "--headless", "--profile", home]
        with _running([*command, "--remote-debugging-port", str(port)], home):
            address = f"ws://127.0.0.1:{port}/session"
            with eventually(lambda: connect(address, proxy=None, open_timeout=60)) as wire:
                yield cls(wire)

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, script):
        """None while the page is being replaced."""
        given = {"target": {"context": self._tab}, "awaitPromise": False}
        found = self._ask("script.evaluate", expression=f"JSON.stringify({script})", **given)
        return json.loads(found.get("result", {}).get("value", "null"))

    def tap(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_tap(x, y))

    def _ask(self, method, **params):
        self._wire.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        return json.loads(self._wire.recv(90)).get("result", {})


class WebKit:
    def __init__(self, http):
        self._http = http
        made = eventually(lambda: http.post("/session", json={"capabilities": {}})).json()
        self._session = f"/session/{made['value']['sessionId']}"

    @classmethod
    @contextmanager
    def started(cls, home):
        port = _free_port()
        command = [need("xvfb"), "-a", need("webkit"), f"--port={port}"]
        address = f"http://127.0.0.1:{port}"
        with (
            _running(command, home),
            httpx.Client(base_url=address, timeout=90, trust_env=False) as http,
        ):
            yield cls(http)

    def open(self, url):
        self._ask("url", url=url)

    def run(self, script):
        """None while the page is being replaced."""
        return self._ask("execute/sync", script=f"return {script}", args=[])

    def tap(self, x, y):
        self._ask("actions", actions=_tap(x, y))

    def _ask(self, path, **body):
        answer = self._http.post(f"{self._session}/{path}", json=body)
        return answer.json()["value"] if answer.is_success else None
