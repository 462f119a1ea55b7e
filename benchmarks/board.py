"""How soon a tap on the board is drawn, in frames of the same run, with the processor slowed.

    python -m benchmarks.board [TAPS]

A player places dice at a table whose log is full. Each tap is timed in the page, from the finger
lifting to the end of the first frame that shows its result.
"""

import statistics
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import chromium_options
from tests.browser.screen import centre
from tests.support.server import NO_RATE_LIMITS, Server

SLOWDOWN = 4
PRESS_MS, BETWEEN_MS = 60, 150
EARLIER_ROLLS = 200
SIZES = {"Phone, 360×640": (360, 640), "Desk with the log, 1440×900": (1440, 900)}
ROLLS = {12: ("2x1 3x3 2x4 2x6 1x7 2x9", 3), 30: (" ".join(f"3x{n}" for n in range(1, 11)), 8)}

FRAME = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, at) => time - times[at]).sort((a, b) => a - b)[30];
}"""
# A message that is posted in a frame's callback arrives once that frame has been painted.
TIMING = """() => {
    window.taken = [];
    const board = () => document.querySelector("#board").textContent;
    addEventListener("pointerup", ({ timeStamp }) => {
        const before = board();
        const look = () => {
            if (board() === before) return requestAnimationFrame(look);
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => taken.push(performance.now() - timeStamp);
            port2.postMessage(0);
        };
        requestAnimationFrame(look);
    });
}"""


def player_with_a_long_log(server):
    gm = server.table("signal")
    gm.do("change_table", typed_dice=True)
    for number in range(EARLIER_ROLLS):
        roll = gm.do("signal_roll", pool=3, aspects=list("ABC"), dice="9 9 4", label=f"{number}")
        gm.do("confirm", roll=roll["seq"], play={"A": [9, 9]})
    return gm, gm.join("Ann")


def frames_for_taps(page, taps):
    tools = page.context.new_cdp_session(page)
    page.wait_for_selector(".group")
    page.wait_for_timeout(2000)  # for the dice to land, and the advice to come
    frame = page.evaluate(FRAME)
    page.evaluate(TIMING)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    aspects, undo = page.locator(".aspect strong"), page.get_by_role("button", name="Undo")
    nine, three = (page.locator(f'[data-face="{face}"]') for face in (9, 3))
    spots = [centre(it) for it in (aspects.nth(1), nine, aspects.nth(2), three, undo, undo)]
    spots.append(centre(aspects.first))
    for done, spot in enumerate(islice(cycle(spots), taps)):
        tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
        page.wait_for_timeout(PRESS_MS)
        tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(BETWEEN_MS)
        assert page.evaluate("taken.length") >= done, "A tap was lost."
    return [milliseconds / frame for milliseconds in page.evaluate("taken")]


def main(taps=140):
    print("| Screen | Dice | Aspects | Median, frames | 95th percentile |\n|---|--:|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "club.sqlite", *NO_RATE_LIMITS) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium_options())
        gm, ann = player_with_a_long_log(server)
        for name, (width, height) in SIZES.items():
            for pool, (dice, aspects) in ROLLS.items():
                names = [f"Aspect {number}" for number in range(aspects)]
                roll = ann.do("signal_roll", pool=pool, skillset=3, aspects=names, dice=dice)
                page = browser.new_page(viewport={"width": width, "height": height}, has_touch=True)
                page.goto(f"{server.url}/t/{ann.table}/join#seat={ann.token}")
                frames = frames_for_taps(page, taps)
                median, slow = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
                print(f"| {name} | {pool} | {aspects} | {median:.2f} | {slow:.2f} |", flush=True)
                page.close()
                gm.do("void", roll=roll["seq"])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
