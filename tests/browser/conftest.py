"""Real Chromium against the real server. Pages are opened by a name that is not localhost, over
plain HTTP, so they have no secure context: just as on a phone."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import HOST, Screen
from tests.support.parts import machine, need
from tests.support.server import NO_RATE_LIMITS, Server

expect.set_options(timeout=20_000)


def chromium_options(part="chromium"):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {
        "executable_path": need(part),
        "args": [rules, "--no-proxy-server"],
        "env": machine,
    }


# For each module only: while Playwright is open, nothing else can run an event loop.
@pytest.fixture(scope="module")
def browser():
    options = chromium_options("headless chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**options)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    flags = *NO_RATE_LIMITS, "--anyone-can-create"  # by that name, a page is not the host's
    with Server(tmp_path_factory.mktemp("browser") / "club.sqlite", *flags) as started:
        yield started


@pytest.fixture
def server(shared_server):
    if shared_server.process.poll() is not None:  # a test failed between a kill and a start
        shared_server.start()
    return shared_server


def seat_cookies(seat):
    """What the seat's link would leave in a browser. Opening the link takes one page more."""
    answer = seat.request("POST", f"/t/{seat.table}/sit", json={"token": seat.token})
    seat.server.http.cookies.clear()
    return [
        {"name": it.name, "value": it.value, "domain": HOST, "path": it.path, "httpOnly": True}
        for it in answer.cookies.jar
    ]


@pytest.fixture
def screen(browser, server):
    """Opens a browser of its own, on a seat or on the home page. No script on it may fail."""
    screens = []

    def open_screen(seat=None, *, at=None, **options):
        screens.append(Screen(browser, f"http://{HOST}:{server.port}/", **options))
        opened = screens[-1]
        if seat:
            opened.page.context.add_cookies(seat_cookies(seat))
            opened.page.goto(f"{opened.root}t/{seat.table}")
            opened.sees("Play")
        else:
            opened.page.goto(at or opened.root)
        return opened

    yield open_screen
    for opened in screens:
        opened.page.context.close()
    assert [fault for opened in screens for fault in opened.faults] == []
