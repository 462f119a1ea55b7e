"""Every screen passes axe in light, dark and forced colours, and none scrolls sideways."""

import pytest

from tests.browser.screen import DESK, PHONE, published_roll

sizes = pytest.mark.parametrize("size", [PHONE, DESK], ids=["phone", "desk"])


def sound(seen, *texts):
    seen.sees(*texts)
    seen.is_sound(forced_too=True)


def every_tab_is_sound(seen, size):
    for tab in ["Characters", "Table", *(["Log"] if size == PHONE else []), "Play"]:
        seen.tab(tab)
        sound(seen)


@sizes
def test_signal_zero(screen, server, size):
    gm, ann, roll = published_roll(server, name="W" * 80)
    bo = gm.join("Bo")
    bo.do("signal_roll", pool=3, aspects=["Speed"], opposes=roll["id"])
    seen = screen(ann, size=size)
    seen.place("Speed", 9, 9, 6, 4, 3)
    seen.place("Currency", 6)
    sound(seen)
    master = screen(gm, size=size)
    master.tick("Ann")
    with master.terms():
        master.press("+ Type one")
        sound(master)
    every_tab_is_sound(master, size)
    master.waiting()
    sound(master, "Opposed rolls")
    seen.press("Other plays")
    sound(seen, "Wins every Aspect")
    seen.front.locator(".offer.best").click()
    seen.press("Confirm")
    sound(seen, "Ahead on")
    seen.press("How it adds up")
    sound(seen)
    seen.press("Close", "Make a roll")
    sound(seen, "to win Speed")
    seen.press("Back")
    sound(seen, "You are Ann")


def test_each_page_of_the_table_tab(screen, server):
    gm = server.table("signal")
    gm.join("W" * 80)
    gm.do("signal_prepare", label="W" * 200, aspects=["Wit"])
    master = screen(gm)
    master.tab("Table")
    for page in master.page.locator(".page-list b").all_inner_texts():
        master.tab("Table", page)
        sound(master)


@sizes
def test_doublezero(screen, server, size):
    gm = server.table("doublezero", "W" * 80)
    ann = gm.join("W" * 80)
    ann.character("agent")
    for _ in range(25):  # enough for the statistics, and kept out of the player's log
        gm.do("doublezero_roll", base=14, visibility="private")
    for dice in ("01", "10", "30", "70", "00"):
        gm.do("doublezero_roll", base=14, dice=dice, label="W" * 200)
    gm.do("doublezero_call", seats=[ann.id], skill="Driving", label="W" * 200)
    seen = screen(ann, size=size)
    seen.sees("Target 70")
    every_tab_is_sound(seen, size)
    seen.press("Roll")
    sound(seen, "How it adds up")
    master = screen(gm, size=size)
    sound(master)
    master.press("Invite")
    sound(master, "Anyone who opens this invite")
    master.page.goto(f"{seen.root}t/{gm.table}/dice")
    sound(master, "52 dice in 26 rolls", "Typed dice")
    seen.page.goto(seen.root)
    sound(seen)
