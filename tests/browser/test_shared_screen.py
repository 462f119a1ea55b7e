"""A TV in the room and an overlay on a stream, as the GM sets them up and the group sees them."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.api.test_screens import add_screen
from tests.browser.screen import DESK, HOST, published_roll
from tests.support.server import ok

TV = {"width": 1920, "height": 1080}

# The smallest type in sight, and whatever is cut off by the stage's edge or runs out of its card.
READING = """stage => {
    const shown = [...stage.querySelectorAll("article, article *")]
        .filter((one) => one.checkVisibility() && !one.closest(".unseen"));
    const within = (one, outer) => {
        const [a, b] = [one, outer].map((box) => box.getBoundingClientRect());
        return a.top > b.top - 2 && a.bottom < b.bottom + 2 && a.right < b.right + 2;
    };
    return {
        smallest: Math.min(...shown.map((one) => parseFloat(getComputedStyle(one).fontSize))),
        cut: shown.filter((one) => !within(one, stage) || !within(one, one.closest("article")))
            .map((one) => one.textContent),
    };
}"""


@pytest.fixture
def tv(screen, server):
    def turn_on(shared):
        link = f"http://{HOST}:{server.port}/t/{shared.table}/screen#screen={shared.token}"
        opened = screen(at=link, size=TV)
        opened.page.wait_for_selector(".screen, .ended", state="attached")
        return opened

    return turn_on


def place(seat, roll, play):
    ok(seat.request("PUT", f"/rolls/{roll['id']}/draft", json={"play": play}))


def painted(shown):
    """The rows of pixels that are not wholly transparent."""
    alpha = Image.open(io.BytesIO(shown.page.screenshot(omit_background=True))).getchannel("A")
    return [row for row, is_painted in enumerate(alpha.getprojection()[1]) if is_painted]


def test_a_screen_in_the_gms_own_browser_has_no_secret_and_leaves_the_seat_alone(screen, server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    gm.do("doublezero_roll", base=14, label="SECRET", visibility="private")
    desk = screen(gm, size=DESK)
    desk.fill("What for", "Half typed")
    desk.tab("Table", "Shared screens")
    desk.press("Add a screen")
    with desk.page.context.expect_page() as opened:
        desk.front.get_by_role("link", name="Open it here").click()
    wall = opened.value
    desk.press("Close")
    expect(wall.get_by_text("GM · Ann")).to_be_visible()
    call = gm.do("doublezero_call", seats=[ann.id], label="Pick the lock")["seq"]
    expect(wall.get_by_text("Waiting for Ann to roll")).to_be_visible()
    gm.do("doublezero_roll", base=14, label="SECRET", visibility="blind")
    gm.do("add_note", text="SECRET", visibility="private")
    ann.do("doublezero_roll", call=call, base=14)
    expect(wall.get_by_text("Target 70").first).to_be_visible()
    assert "SECRET" not in wall.content()

    link = wall.url
    for fragment in f"screen={gm.token}", "":  # neither a seat's token nor its cookie will do
        wall.goto("about:blank")
        wall.goto(f"{link.partition('#')[0]}#{fragment}")
        expect(wall.get_by_text("This screen has ended")).to_be_visible()
    wall.goto(link)
    expect(wall.get_by_text("Pick the lock")).to_be_visible()

    desk.page.reload()
    desk.tab("Play")
    expect(desk.page.get_by_label("What for", exact=True)).to_have_value("Half typed")
    desk.tab("Table", "Shared screens")
    desk.is_sound()
    desk.press("End")
    desk.submit("End it")
    expect(wall.locator("main")).to_have_text(
        "This screen has endedThe GM can add another, under Table."
    )


def test_a_tv_follows_a_contest_through_a_restart_to_the_end_of_the_evening(tv, server):
    gm, ann, roll = published_roll(server)
    shown = tv(add_screen(gm))
    place(ann, roll, {"Speed": [9, 4]})
    speed = shown.page.locator(".piles li", has_text="Speed")
    expect(speed).to_contain_text("13Tier 1")
    server.kill()
    shown.sees("Reconnecting…")
    server.start()
    gm.do("signal_roll", pool=3, aspects=["Speed"], opposes=roll["id"], label="Slip away")
    ann.do("confirm", roll=roll["id"], play={"Speed": [9, 4, 4]})
    gm.do("add_note", text="<b>Rain</b> sets in")
    shown.sees("Opposed rolls", "Tier 2", "<b>Rain</b> sets in")
    expect(shown.page.locator(".contest tr", has_text="Speed")).to_contain_text("17 ahead")
    expect(shown.page.locator("#stage").get_by_role("button")).to_have_count(0)
    shown.is_sound()
    gm.do("end_session", title="The ferry")
    shown.sees("The end of game session 1", "The ferry")


def test_a_crowd_of_rolls_stays_readable_and_takes_turns_where_it_cannot_fit(tv, server):
    gm = server.table("signal")
    shown = tv(add_screen(gm))
    shown.page.clock.install(time=0)
    shown.page.clock.pause_at(60)
    shown.page.reload()  # so that all of its timers are this clock's
    aspects = [f"{'Keeping very quiet ' * (n == 3)}Aspect {n}" for n in range(8)]

    dice = " ".join(f"3x{face}" for face in range(1, 11))
    gm.do("change_table", typed_dice=True)

    def roll(number):
        player = gm.join(f"{number} {'Wolfeschlegelstein ' * 4}")
        made = player.do(
            "signal_roll", pool=30, dice=dice, aspects=aspects, label="Break in. " * 100
        )["roll"]
        place(player, made, {name: made["dice"][n:16:8] for n, name in enumerate(aspects)})
        expect(shown.page.locator(".piles .die")).to_have_count(16 * number)

    for number in 1, 2, 3:
        roll(number)
        reading = shown.page.locator("#stage").evaluate(READING)
        assert reading["smallest"] >= 25 and reading["cut"] == []
    roll(4)
    cards = shown.page.locator("article")
    for card in cards.last, cards.first, cards.last:
        expect(card).to_be_in_viewport(ratio=0.99)
        shown.page.clock.fast_forward(8_000)


def test_the_invite_shows_only_while_the_gm_wants_it_there(screen, tv, server):
    gm = server.table("signal")
    shown, phone = tv(add_screen(gm)), screen(gm)
    code = shown.page.get_by_alt_text("The invite as a QR code")
    expect(code).to_have_count(0)
    phone.tab("Table", "Shared screens")
    phone.press("Show the invite")
    phone.submit("Show it")
    root = f"http://{HOST}:{server.port}/"
    expect(code).to_have_attribute("src", gm.get("/invite", base=root)["qr"])
    phone.press("Hide the invite")
    expect(code).to_have_count(0)


def test_an_overlay_covers_a_stream_only_low_down_and_for_a_while(tv, server):
    gm = server.table("doublezero")
    overlay = add_screen(gm, overlay=True)
    shown = tv(overlay)
    shown.page.clock.install()
    assert painted(shown) == []
    gm.do("doublezero_roll", base=14, label="Pick the lock")
    expect(shown.page.locator(".screen")).to_have_css("opacity", "1")
    assert min(painted(shown)) > TV["height"] / 2
    shown.page.clock.fast_forward(20_000)
    expect(shown.page.locator(".screen")).to_be_hidden()
    gm.do("doublezero_roll", base=14, label="Run")
    shown.sees("Run")
    gm.request("DELETE", f"/screens/{overlay.id}")
    expect(shown.page.locator(".screen")).to_have_count(0)
    assert painted(shown) == []
