"""Real Chromium against the real server. Pages are opened by a name that is not localhost, over
plain HTTP, so they have no secure context: just as on a phone."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import HOST, Screen
from tests.support.parts import machine, need
from tests.support.server import NO_RATE_LIMITS, Server

expect.set_options(timeout=20_000)


def chromium_options():
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {
        "executable_path": need("chromium"),
        "args": [rules, "--no-proxy-server"],
        "env": machine,
    }


# For each module only: while Playwright is open, nothing else can run an event loop.
@pytest.fixture(scope="module")
def browser():
    options = chromium_options()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    flags = *NO_RATE_LIMITS, "--anyone-can-create"  # by that name, a page is not the host's
    with Server(tmp_path_factory.mktemp("browser") / "club.sqlite", *flags) as started:
        yield started


@pytest.fixture
def screen(browser, server):
    """Opens a browser of its own, on a seat or on the home page. No script on it may fail."""
    screens = []

    def open_screen(seat=None, *, at=None, **options):
        screens.append(Screen(browser, f"http://{HOST}:{server.port}/", **options))
        opened = screens[-1]
        if seat:
            opened.page.goto(f"{opened.root}t/{seat.table}/join#seat={seat.token}")
            opened.sees("Play")
        else:
            opened.page.goto(at or opened.root)
        return opened

    yield open_screen
    for opened in screens:
        opened.page.context.close()
    assert [fault for opened in screens for fault in opened.faults] == []
