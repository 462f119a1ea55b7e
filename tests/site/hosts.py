"""The built site on a plain static host, and a `Server` that is the site in a browser."""

import base64
import functools
import http.server
import json
import threading
from pathlib import Path

import httpx

from tests.support.server import Server

BUILD = Path(__file__).parents[2] / "site" / "build.py"
SUB_PATH = "club/zerotable"
FIRST_VISIT_MS = 180_000  # it imports all of the Python

ASK = """async ({ root, target, method, headers, body }) => {
    const { request } = await import(root + "site/network.js");
    const answer = await request(root + target, { method, headers, body });
    const bytes = new Uint8Array(await answer.arrayBuffer());
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return { status: answer.status, headers: [...answer.headers], body: btoa(text) };
}"""


class StaticHost:
    """Serves the folder's `SUB_PATH` on loopback, and notes what it is asked for."""

    def __init__(self, folder):
        self.site, self.asked, self.online = folder / SUB_PATH, [], True
        self.stalls_at, self._closed = None, threading.Event()
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def do_GET(self):
                if host.online:
                    host.asked.append(self.path.partition("?")[0])
                    super().do_GET()

            def copyfile(self, source, connection):
                if host.stalls_at and host.stalls_at in self.path:
                    connection.write(source.read(1000))
                    host._closed.wait()
                else:
                    super().copyfile(source, connection)

            def log_message(self, *_):
                pass

        class Listener(http.server.ThreadingHTTPServer):
            request_queue_size = 200

        self._listener = Listener(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.root = f"http://127.0.0.1:{self._listener.server_port}/{SUB_PATH}/"

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._listener.shutdown()
        self._listener.server_close()


class InBrowser(Server):
    """Its requests travel as a page's do. `run` evaluates a promise in one of the site's pages."""

    def __init__(self, root, run):
        self._root, self._run = root, run
        self.http = httpx.Client(base_url="http://site", transport=httpx.MockTransport(self._ask))

    @property
    def url(self):
        return self._root.rstrip("/")

    def _ask(self, request):
        named = ("authorization", "content-type", "idempotency-key")
        asked = {
            "root": self._root,
            "target": request.url.raw_path.decode()[1:],
            "method": request.method,
            "headers": {name: request.headers[name] for name in named if name in request.headers},
            "body": request.read().decode(),
        }
        answer = self._run(f"({ASK})({json.dumps(asked)})")
        body = base64.b64decode(answer["body"])
        return httpx.Response(answer["status"], headers=answer["headers"], content=body)


class Tabs:
    """Stands in for the browser that a `Screen` takes, so that each is a tab of one device."""

    def __init__(self, context):
        self._context = context

    def new_context(self, viewport, **_):
        self._page = self._context.new_page()
        self._page.set_viewport_size(viewport)
        self.add_init_script = self._page.add_init_script
        return self

    def new_page(self):
        return self._page


def started(page):
    """Wait until Python has answered for the page."""
    page.wait_for_selector("#starting:not(.bad)", state="detached", timeout=FIRST_VISIT_MS)
    assert page.locator("#starting").all_inner_texts() == []
