"""A roll of each game, with a reload in the middle, and the lab, in the other engines."""

import json
import time

import pytest

from tests.browser.engines import Firefox, WebKit, eventually

# The middle of the first control that is shown, fits the selector and begins with the words.
SPOT = """((selector, words) => {
    const front = document.querySelector("dialog[open]") ?? document;
    const found = [...front.querySelectorAll(selector)].find(
        (one) => one.offsetWidth && !one.disabled && one.textContent.trim().startsWith(words));
    found?.scrollIntoView({ block: "center" });
    const box = found?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
})"""


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def engine(request, tmp_path_factory):
    with request.param.started(tmp_path_factory.mktemp("home")) as started:
        yield started


def spot(engine, selector, words=""):
    return engine.run(f"{SPOT}({json.dumps(selector)}, {json.dumps(words)})")


def tap(engine, selector, words="", *, until):
    """The control may not be there yet, and a tap in the place of the last may be dropped."""

    def landed():
        if not until() and (point := spot(engine, selector, words)):
            engine.tap(*point)
            time.sleep(0.7)
        return until()

    eventually(landed)


def sit(engine, seat):
    engine.open(f"{seat.server.url}/t/{seat.table}/join#seat={seat.token}")
    eventually(lambda: spot(engine, "button", "Play"))


def reload(engine, seat):
    engine.open(f"{seat.server.url}/t/{seat.table}")


def test_a_signal_zero_roll(engine, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    ann.character("detective")
    gm.do("signal_call", rollers=[{"seat": ann.id}], aspects=["Speed"], expenses=1)
    sit(engine, ann)
    tap(engine, "button.primary", "Roll", until=lambda: spot(engine, "[data-face]"))
    tap(engine, "[data-face]", until=lambda: ann.get()["drafts"])
    reload(engine, ann)
    eventually(lambda: spot(engine, '[data-aspect="Speed"] .die'))
    assert engine.run("document.documentElement.scrollHeight <= innerHeight")
    tap(engine, "button", "Other plays", until=lambda: spot(engine, "dialog *"))
    tap(engine, ".offer", until=lambda: not spot(engine, "dialog *"))
    tap(engine, "button", "Confirm", until=lambda: not ann.get()["table"]["open_rolls"])
    done = ann.events()[-1]
    assert (done["type"], done["entry"]["amounts"]["expenses"]) == ("roll_confirmed", -1)
    net = done["roll"]["result"]["net"]
    eventually(lambda: spot(engine, "#result .outcome"))
    money = f"{'Earned' if net > 0 else 'Cost'} {abs(net)}¤"
    assert not net or spot(engine, "#result .settled", money)


def test_a_doublezero_roll(engine, server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    ann.character("agent")
    gm.do("doublezero_call", seats=[ann.id], edge=3)
    sit(engine, ann)
    tap(engine, "label", "Driving", until=lambda: spot(engine, "b", "Target 42"))
    reload(engine, ann)
    eventually(lambda: spot(engine, "b", "Target 42"))
    tap(engine, "button.primary", "Roll", until=lambda: not ann.get()["table"]["calls"])
    (done,) = (event for event in ann.events() if "roll" in event)
    assert done["roll"]["target"] == 42
    eventually(lambda: spot(engine, "#result span", done["words"]["result"]))


def test_the_lab_draws_a_preset_over_the_pinned_rules(engine, server):
    engine.open(f"{server.url}/lab?pay_cap=6")
    eventually(lambda: spot(engine, "p", "With Skillset 3"))
    tap(engine, "button", "The rules", until=lambda: spot(engine, "button", "Open money"))
    tap(
        engine,
        "button",
        "Open money",
        until=lambda: engine.run('!!document.querySelector(".twin")'),
    )
    assert engine.run('document.querySelector(".twin").getBoundingClientRect().width') > 100
