"""A browser with no room left. It is apart from the other tests, since it restarts the browser."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import chromium_options
from tests.browser.screen import PHONE, Screen
from tests.site.hosts import InBrowser, Tabs, started


def test_a_roll_that_finds_no_room_is_never_shown_and_play_goes_on_later(
    chromium, profile, static_host
):
    def launch():
        return chromium.launch_persistent_context(profile, **chromium_options(), viewport=PHONE)

    with launch() as context:
        page = context.new_page()
        page.goto(static_host.root)
        started(page)
        gm = InBrowser(static_host.root, page.evaluate).table("doublezero")
        gm.get()  # which stores the seat's token

    # For 30 seconds after a write, Chromium counts on the room that it found. A restart ends that.
    with launch() as context:
        seen = Screen(Tabs(context), static_host.root)
        origin = {"origin": "/".join(static_host.root.split("/")[:3])}
        browser = context.new_cdp_session(seen.page)
        browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
        seen.page.goto(f"{static_host.root}t/{gm.table}")
        seen.press("Roll yourself")
        seen.fill("Base Chance", 14)
        seen.press("Roll")
        seen.sees("storage is full, so that was not saved")
        expect(seen.page.locator(".roll")).to_have_count(0)

        def saved_rolls():
            seen.page.reload()
            seen.tab("Table", "Records")
            saved = seen.download(seen.button("Save the campaign's file"))
            return [it for it in json.loads(saved.read_text())["events"] if it.get("roll")]

        assert saved_rolls() == []
        browser.send("Storage.overrideQuotaForOrigin", origin)
        seen.tab("Play")
        seen.press("Roll")
        expect(seen.page.locator("#result")).to_be_visible()
        assert len(saved_rolls()) == 1
        assert seen.faults == []
