"""Seeded random hands on the real pages, while a GM acts and answers get lost."""

import os
import random
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error as PageError

from tests.browser.engines import eventually
from tests.support.server import ok

STEPS = 120
SEEDS = range(int(os.environ.get("ZEROTABLE_EVENINGS", 1)))
# These end the evening, leave the page, or tell a secret on purpose.
SPARED = "^(Delete|Remove|Reveal|Name the|New link|Link for|Print|Download|Hand to|Invite)"

# Scrolls to one of the controls in front, most often one that takes a roll onward.
PICK = """([share, spared]) => {
    const front = document.querySelector("dialog[open]") ?? document;
    const all = [...front.querySelectorAll("button, summary, label:not(.upload)")]
        .filter((one) => one.checkVisibility() && !new RegExp(spared).test(one.textContent))
        .flatMap((one) => Array(one.matches(".primary, .offer, .tab-play") ? 8 : 1).fill(one));
    const one = all[Math.floor(share * all.length)];
    one?.scrollIntoView({ block: "center" });
    const box = one?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# A tap can land on a spared control that covers the one picked, as the tabs do.
SPARE = f"""addEventListener("click", (event) => {{
    const control = event.target.closest("a, button, label");
    if (!control?.matches("a, .upload") && !/{SPARED}/.test(control?.textContent)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
}}, true)"""
SHOWN = """() => document.documentElement.outerHTML
    + [...document.querySelectorAll("input")].map((input) => input.value)"""


class Evening:
    def __init__(self, server, screen, game, seed):
        self.game, self.chance, self.gm = game, random.Random(f"{game} {seed}"), server.table(game)
        self.gm.do("change_table", typed_dice=True)
        self.players = {name: self.gm.join(name) for name in ("Ann", "Bo")}
        kit = {"equipment": {"Binoculars": 2, "Camera": 1}}
        for seat in self.players.values():
            seat.character("detective", **kit) if game == "signal" else seat.character("agent")
        self.screens = {
            name: screen(seat) for name, seat in {"GM": self.gm, **self.players}.items()
        }
        for opened in self.screens.values():
            opened.page.add_init_script(SPARE)
            opened.page.evaluate(SPARE)

    def step(self):
        name = self.chance.choice(["Ann", "Ann", "Bo", "Bo", "GM"])
        moves = {self.tap: 12, self.double_tap: 4, self.gm_acts: 4, self.reload: 1, self.lose: 1}
        (move,) = self.chance.choices(list(moves), list(moves.values()))
        move(name)
        self.check_secrets()

    def check_secrets(self):
        for other in self.players:
            marks = re.findall(r"SECRET(\w+)", self.screens[other].page.evaluate(SHOWN))
            assert set(marks) <= {other}, f"{other} is shown {marks}"

    def tap(self, name, times=1):
        screen = self.screens[name]
        if point := screen.page.evaluate(PICK, [self.chance.random(), SPARED]):
            screen.page.touchscreen.tap(*point)
            with screen.hurried(self.chance.randint(100, 350)):
                for _ in range(times - 1):
                    screen.page.touchscreen.tap(*point)

    def double_tap(self, name):
        self.tap(name, 2)

    def reload(self, name):
        self.screens[name].page.reload()

    def lose(self, name):
        page, server = self.screens[name].page, self.gm.server

        def lost(route):
            request = route.request
            headers = {key: request.header_value(key) for key in ("cookie", "idempotency-key")}
            path = f"/api/tables/{self.gm.table}/commands"
            server.http.post(path, json=request.post_data_json, headers=headers)
            with suppress(PageError):
                route.abort()

        page.route("**/commands", lost, times=1)

    def gm_acts(self, name):
        """From another device, so any of it may be refused."""
        gm, chance, table = self.gm, self.chance, self.gm.get()["table"]
        call, roll, sheet = (
            chance.choice(table[part] or [{"id": 1}])["id"]
            for part in ("calls", "open_rolls", "characters")
        )
        call_for = self.call_for(name, name == "GM" or chance.random() < 0.5)
        others = [("undo", {"roll": gm.get()["seq"]})]
        if self.game == "signal":
            others += [("void", {"roll": roll}), ("amend", {"roll": roll, "expenses": 2})]
            others += [("change_purse", {"character": sheet, "amount": chance.choice([-6, 3])})]
        others += [("cancel_call", {"call": call}), ("approve", {"call": call})]
        others += [("change_table", {"approval": chance.random() < 0.3})]
        few = len(table["calls"]) < 3
        kind, fields = chance.choice([(f"{self.game}_call", call_for)] * 6 * few + others)
        assert gm.send(kind, **fields).status_code < 500

    def call_for(self, name, private):
        seat, word = self.players.get(name, self.gm), f"SECRET{name}" if private else "Plain"
        terms = {"label": word, "visibility": "private" if private else "public"}
        if self.game == "doublezero":
            return terms | {"seats": [seat.id]}
        return terms | {"rollers": [{"seat": seat.id}], "aspects": [word, "Wit"], "expenses": 1}

    def roll_after_a_secret(self, name):
        """The likeliest way for one to stray: a private call, and then a roll of one's own."""
        self.gm.do("change_table", approval=False)
        self.gm.do(f"{self.game}_call", **self.call_for(name, private=True))
        self.finish(name)
        self.reload(name)
        self.finish(name, rolls=self.rolls_made() + 1)

    def rolls_made(self):
        return sum(event["type"] == "rolled" for event in self.gm.events())

    def finish(self, name, rolls=0):
        """A calm player ends their open roll and answers their calls, on the page alone."""
        seat, screen = self.players[name], self.screens[name]
        screen.page.unroute_all(behavior="ignoreErrors")

        def is_done():
            table = self.gm.get()["table"]
            for call in table["calls"]:
                if call["waiting_for"]:
                    self.gm.send("approve", call=call["id"])
            waiting = [held["seat"] for held in table["calls"] + table["open_rolls"]]
            if seat.id not in waiting and self.rolls_made() >= rolls:
                return True
            with suppress(PageError):  # the page can move on between the look and the tap
                calmly(screen, own=seat.id not in waiting)
            return False

        try:
            eventually(is_done, 180)
        except AssertionError:
            pytest.fail(f"{name} is stuck at:\n{screen.front.inner_text()}")


def calmly(screen, own):
    """One round of whatever is on offer to take a roll onward, or to make one's `own`."""
    front = screen.front
    form = front.get_by_role("form", name="The next roll")
    calls = ("Confirm anyway", "Close", "Play", "Go on", "Place your dice", "Next call")
    for control in (
        *(front.get_by_role("button", name=re.compile(f"^{name}")) for name in calls),
        *([front.get_by_role("button", name="Make a roll")] if own else []),
        form.locator(".chips input[type=checkbox]:checked"),
        form.locator(".chips:not(:has(:checked)) input[type=radio]"),
        form.get_by_role("button", name="Give up this roll"),
        form.locator("button.primary:enabled")
        if own
        else front.locator("#called .primary:enabled"),
        front.get_by_role("button", name="Suggest"),
    ):
        if control.count():
            control.first.click(timeout=5_000)
    if front.locator("#board").count():
        screen.press("Confirm")
    elif not own and form.get_by_role("button", name="Back").count():
        screen.press("Back")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["signal", "doublezero"])
def test_purses_add_up_no_roll_is_stuck_and_no_secret_strays(server, screen, game, seed):
    evening = Evening(server, screen, game, seed)
    for _ in range(STEPS):
        evening.step()
    assert evening.rolls_made(), "the random taps made no roll"
    for name in evening.players:
        evening.finish(name)
        evening.roll_after_a_secret(name)
    for name in evening.players:
        evening.reload(name)
    evening.check_secrets()
    for sheet in evening.gm.get()["table"]["characters"] if game == "signal" else ():
        lines = ok(evening.gm.request("GET", f"/characters/{sheet['id']}/ledger"))["events"]
        moved = sum(sum(line["entry"]["amounts"].values()) for line in lines)
        assert sheet["data"]["currency"] == lines[0]["entry"]["balance"] == moved
