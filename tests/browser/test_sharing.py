"""The host's buttons, and a friend far away. Cloudflare's names lead to the stand-in."""

import os
import re
import signal

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import chromium_options
from tests.browser.screen import DESK, Screen
from tests.faults.evening import until
from tests.hosting.home import WIFI, Home, linux
from tests.support.postgres import free_port

pytestmark = linux


@pytest.fixture
def evening(tmp_path):
    """A host's computer, and a way to open a browser of one's own at an address."""
    port, screens = free_port(), []
    rules = f"MAP *.trycloudflare.com 127.0.0.1:{port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    launch = chromium_options("headless chromium")
    launch["args"] = [f"--host-resolver-rules={rules}", "--no-proxy-server"]

    def visit(url, **options):
        screens.append(Screen(chromium, url, ignore_https_errors=True, **options))
        screens[-1].page.goto(url)
        return screens[-1]

    with Home(tmp_path, EDGE_HTTPS=port) as home, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch)
        yield home, visit
    assert [fault for screen in screens for fault in screen.faults] == []


def at_the_invite(host):
    host.fill("Table name", "Friday night")
    host.press("Start as the GM", "Invite players")
    return host


def link(screen, start):
    box = screen.front.get_by_label("Link", exact=True)
    expect(box).to_have_value(re.compile(f"^{re.escape(start)}"))
    return box.input_value()


def share(host, home):
    host.press("Share over the internet")
    host.sees("On the internet, through Cloudflare")
    return link(host, home.edge.root)


def test_a_friend_joins_through_the_tunnel_and_has_their_seat_back_at_its_next_address(evening):
    home, visit = evening
    host = at_the_invite(visit(home.opened, size=DESK))
    friend = visit(share(host, home))
    host.is_sound()
    friend.fill("Your name", "Ann")
    friend.press("Take a seat")
    host.sees("At the table: GM, Ann")
    friend.tab("Table", "House rules")
    friend.sees("Least total that succeeds")
    expect(friend.page.get_by_text("in the lab")).to_have_count(0)
    assert [cookie["secure"] for cookie in friend.page.context.cookies()] == [True]
    friend.page.goto(home.edge.root)
    friend.page.get_by_role("link", name="Friday night").click()
    friend.sees("Signal Zero · Ann")

    host.press("Stop sharing", "Keep sharing", "Stop sharing", "Cut them off")
    host.sees("Only this computer can reach the table")
    friend.sees("Reconnecting")
    friend.page.goto(share(host, home))
    friend.page.get_by_text("I already have a seat here").click()
    friend.press("Ann")
    host.press("Admit")
    friend.sees("Signal Zero · Ann")

    host.press("Close")
    os.kill(home.edge.pid, signal.SIGKILL)
    host.status.get_by_role("button", name="The table is not on the internet").click()
    host.sees("The table is not on the internet")
    host.press("Close")
    expect(host.page.get_by_text("not on the internet")).to_have_count(0)
    until(lambda: not host.page.request.get(f"{home.url}/sharing").json()["problem"], 20)


def test_the_invite_follows_the_buttons_which_another_browser_lacks(evening):
    home, visit = evening
    host = at_the_invite(visit(home.opened))
    host.press("Let in phones on this network")
    link(host, f"http://{WIFI}:{home.port}/")
    home.set_mode("offline")
    host.press("Share over the internet")
    host.sees("no such host")
    host.is_sound()
    host.press("Shut them out")
    host.sees("Only this computer can reach the table")
    other = at_the_invite(visit(home.opened))
    other.sees(
        "works only on this computer",
        "--lan for phones on this network",
        "--share for friends far away",
    )
    expect(other.page.get_by_role("group", name="Who can join")).to_have_count(0)
