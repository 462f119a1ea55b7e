"""A shared screen's memory over a long evening, as a ratio of its end to its start.

    python -m benchmarks.screen [ROLLS]

It plays each game against a real server, with a screen open in Chromium that draws every call,
placing and result. The first reading comes once the page holds as many events as it ever keeps.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import chromium_options
from tests.support.server import NO_RATE_LIMITS, Server, ok

WARM_UP = 200
READINGS = {"JSHeapUsedSize": "Heap, kB", "Nodes": "DOM nodes", "JSEventListeners": "Listeners"}


def doublezero(gm, player, label, drawn):
    call = gm.do("doublezero_call", seats=[player.id], label=label)["seq"]
    drawn(".call")
    player.do("doublezero_roll", call=call, base=14, dice="40")


def signal(gm, player, label, drawn):
    call = gm.do("signal_call", rollers=[{"seat": player.id}], aspects=["Speed"], label=label)
    roll = player.do("signal_roll", call=call["seq"], pool=5, dice="9 9 4 2 1")["seq"]
    play = {"Speed": [9, 9]}
    ok(player.request("PUT", f"/rolls/{roll}/draft", json={"play": play}))
    drawn(".watched .won")
    player.do("confirm", roll=roll, play=play)


def evening(server, browser, play, rolls):
    """The page's readings after the warm-up, half way and at the end."""
    gm = server.table(play.__name__)
    gm.do("change_table", typed_dice=True)
    players = [gm.join(name) for name in ("Ann", "Bo", "Cy", "Dee")]
    page = browser.new_page(viewport={"width": 1920, "height": 1080}, reduced_motion="reduce")
    page.goto(ok(gm.request("POST", "/screens"))["url"])
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")

    def drawn(selector):
        page.wait_for_function("it => !!document.querySelector(it)", arg=selector, polling=5)

    for number in range(1, WARM_UP + rolls + 1):
        play(gm, players[number % 4], f"Roll {number:05}", drawn)
        drawn(".done")
        if number % 10 == 0:
            gm.do("add_note", text=f"Note {number:05}")
            drawn(".told")
        if number - WARM_UP in (0, rolls // 2, rolls):
            page.screenshot()  # the last painted frame holds on to its nodes
            tools.send("HeapProfiler.collectGarbage")
            found = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
            yield found | {"JSHeapUsedSize": found["JSHeapUsedSize"] / 1000}
    page.close()


def main(rolls=400):
    counts = " | ".join(f"{WARM_UP + more:,} rolls" for more in (0, rolls // 2, rolls))
    print(f"| Game | Reading | {counts} | Ratio |\n|---|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "club.sqlite", *NO_RATE_LIMITS) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium_options())
        for play in doublezero, signal:
            found = list(evening(server, browser, play, rolls))
            for key, name in READINGS.items():
                cells = " | ".join(f"{reading[key]:,.0f}" for reading in found)
                ratio = found[-1][key] / found[0][key]
                print(f"| {play.__name__} | {name} | {cells} | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
