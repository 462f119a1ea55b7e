"""A placing is not thrown away, and can be made without sight or a digit row."""

import json
import re

from playwright.sync_api import expect

from tests.browser.screen import DESK, published_roll


def test_a_placing_outlasts_a_reload_and_gives_way_only_to_a_newer_one(screen, server):
    gm, ann, roll = published_roll(
        server, reputations={"Seattle's Greatest Detective": 4, "Sly": 1}
    )
    phone, laptop = screen(ann), screen(ann, size=DESK)
    here, there = phone.page.locator(".held"), laptop.page.locator(".held")

    phone.page.route("**/draft", lambda route: route.abort())
    phone.place("Size", 9)
    phone.place("Reputation", 9, 7)
    phone.page.get_by_label("Marks go to").select_option(label="Sly")
    phone.page.reload()
    expect(here).to_have_text(["9", "9", "7"])
    phone.page.unroute("**/draft")
    expect(there).to_have_text(["9", "9", "7"])

    gm.do("amend", roll=roll["id"], aspects=["Speed", "Accuracy", "Depth"])
    expect(phone.aspect("Depth").locator(".held")).to_have_text(["9"])

    phone.page.route_web_socket("**/live*", lambda _: None)  # it hears nothing from now on
    phone.page.reload()
    expect(here).to_have_count(3)
    laptop.place("Speed", 6)
    newer = {"Speed": [6], "Depth": [9], "Reputation": [9, 7]}
    with ann.live() as live:
        while json.loads(live.recv(30)).get("drafts", {}).get(str(roll["id"])) != newer:
            pass
    phone.place("Speed", 3)
    phone.sees("moved on another screen")
    assert ann.get()["drafts"] == {str(roll["id"]): newer}
    phone.page.reload()
    expect(here).to_have_text(["6", "9", "9", "7"])
    phone.press("Confirm")
    phone.submit("Confirm anyway")
    phone.sees("marks on Sly")


def test_keys_reach_every_aspect_that_is_offered_and_each_move_is_told(screen, server):
    gm = server.table("signal")
    character = gm.character("detective", reputations={})
    aspects, use = list("ABCDEFGH"), ["Cunning", "Wealth"]
    gm.do("signal_roll", character=character, use=use, aspects=aspects, dice="9 9 2 0")
    seen = screen(gm)
    seen.waiting()
    seen.press("Place dice")
    keys, said = seen.page.context.new_cdp_session(seen.page), seen.page.locator("#announcer p")
    seen.aspect("A").get_by_role("radio").focus()
    for name in [*aspects[1:], "Currency", "Advancement", "A"]:
        seen.page.keyboard.press("ArrowDown")
        expect(seen.aspect(name).get_by_role("radio")).to_be_focused()
        box, tray = (
            part.bounding_box() for part in (seen.aspect(name), seen.page.locator(".tray"))
        )
        assert 0 <= box["y"] <= tray["y"] - box["height"], name

    for key, code in ("ç", "Digit9"), ("à", "Digit0"):  # as a French keyboard has them
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(said.last).to_contain_text("A 19, Tier 2. 2 more for Tier 3. Unlocked for 1¤")
    seen.page.keyboard.press("Backspace")
    expect(said.last).to_contain_text(re.compile("Undone. A 9, failure.* 1¤ back"))
