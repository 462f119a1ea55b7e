"""Other scripts, forced colours, paper, a translated page and motion."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.screen import DESK, imported, published_roll

# Where each of some texts begins, from the left.
LEFTS = """(element, texts) => texts.map((text) => {
    const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!nodes.nextNode().data.includes(text));
    const [range, at] = [new Range(), nodes.currentNode.data.indexOf(text)];
    range.setStart(nodes.currentNode, at);
    range.setEnd(nodes.currentNode, at + text.length);
    return range.getBoundingClientRect().left;
})"""

# As Chrome's translator does it: each text node gives way to a <font>.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.querySelector(".frame"), NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    for (const text of all) {
        const textContent = `«${text.data}»`;
        text.replaceWith(Object.assign(document.createElement("font"), { textContent }));
    }
}"""


def test_our_words_keep_their_order_and_a_users_keep_their_direction(screen, server):
    gm = server.table("signal")
    sara = gm.join("سارا")
    character = sara.character("detective", name="کارآگاه", attributes={"زیرکی": 3})
    gm.do("signal_roll", pool=2, aspects=["Wit"], label="فرار کن: زود!")
    sara.do("edit_character", character=character, changes={"attributes": {"زیرکی": 5}})
    master = screen(gm, size={"width": 1440, "height": 900})
    master.log.get_by_text("1 change").click()
    line = master.log.locator(".folded .line > span").first
    line.evaluate("line => { line.style.whiteSpace = 'nowrap' }")
    lefts = line.evaluate(LEFTS, ["سارا", "کارآگاه", "زیرکی", "3", "5"])
    assert lefts == sorted(lefts)
    theirs = master.log.locator(".label").evaluate(LEFTS, ["فرار", "زود", "!"])
    assert theirs == sorted(theirs, reverse=True)


def test_what_is_chosen_stands_out_under_forced_colours(screen, server):
    seen = screen(published_roll(server)[1], forced_colors="active")
    seen.place("Accuracy")
    seen.page.locator("#board").focus()
    look = """it => { const style = getComputedStyle(it);
        return [style.backgroundColor, style.outlineStyle].join() }"""
    pairs = (
        (seen.aspect("Accuracy"), seen.aspect("Size")),
        (seen.page.locator(".tab-play"), seen.button("Log")),
    )
    for chosen, other in pairs:
        assert chosen.evaluate(look) != other.evaluate(look)
    face = seen.group(9).locator(".die").last
    assert face.evaluate(look) != seen.group(9).evaluate(look)


def test_a_long_recap_prints_whole_and_dark_on_light_from_the_dark_theme(screen, server):
    gm = server.table("doublezero")
    for number in range(40):
        gm.do("doublezero_roll", base=14, label=f"Scene {number:02}")
    master = screen(gm, size=DESK, color_scheme="dark")
    master.tab("Table", "This device")
    master.tick("Dark")
    master.tab("Table", "Game sessions")
    master.press("Recap")
    master.sees("Scene 39")
    pages = PdfReader(io.BytesIO(master.page.pdf())).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert [text.count(f"Scene {number:02}") for number in range(40)] == [1] * 40
    master.page.emulate_media(media="print")
    ink = master.front.get_by_text("Scene 00").evaluate("it => getComputedStyle(it).color")
    assert max(map(int, ink.removeprefix("rgb(").removesuffix(")").split(","))) < 64


def test_a_translation_stays_and_text_that_changes_is_still_right(screen, server):
    gm, ann, _ = published_roll(server)
    seen = screen(ann)
    seen.sees("Tap dice onto")
    seen.page.evaluate(TRANSLATE)
    gm.do("add_note", text="Rain sets in")
    seen.sees("Rain sets in")
    seen.group(9).click()
    expect(seen.aspect("Speed").locator(".total")).to_have_text("« total »9")
    seen.sees("«Confirm»", "«Accuracy»", "«Characters»")


def test_a_roll_lands_in_under_a_second_and_a_tap_or_reduced_motion_skips_it(screen, server):
    gm = server.table("signal")
    seen = screen(gm)
    moving = """() => document.querySelector(".view").getAnimations({ subtree: true })
        .filter((it) => it.playState !== "finished" && it instanceof CSSAnimation)
        .map((it) => it.effect.getComputedTiming().endTime)"""
    # Time stands still, so that the moment lasts until it is looked at.
    tools = seen.page.context.new_cdp_session(seen.page)
    tools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    seen.page.evaluate("performance.now = () => 0")
    seen.page.emulate_media(reduced_motion="no-preference")
    seen.press("Roll yourself")
    seen.fill("Dice in the pool", 12)
    seen.press("Roll")
    seen.sees("Tap dice onto")
    assert 0 < max(seen.page.evaluate(moving)) < 1000
    seen.page.locator(".group").first.click()
    expect(seen.page.locator(".held")).to_have_count(1)  # the tap that skips it counts too
    assert seen.page.evaluate(moving) == []
    seen.press("Confirm")
    seen.submit("Confirm anyway")
    seen.sees("How it adds up")
    assert 0 < max(seen.page.evaluate(moving)) < 1000
    seen.page.emulate_media(reduced_motion="reduce")
    assert seen.page.evaluate(moving) == []


def test_a_doublezero_roll_lands_on_its_band_under_the_tables_rules(screen, server):
    gm = server.table("doublezero")
    gm.do("change_table", ruling_changes={"quality_bands": "rounded"})
    seen = screen(gm)
    seen.press("Roll yourself")
    seen.fill("Base Chance", 14)
    seen.fill("Your own dice", "14")
    seen.press("Roll")
    expect(seen.page.locator("#result .bands [aria-current]")).to_have_text("Very Good 08–14")
    seen.sees("You do it with room to spare")


def test_the_board_is_played_on_a_page_with_no_table_and_asks_for_nothing(screen, server):
    _, ann, roll = published_roll(server)
    lookups, seen, asked = ann.get(f"/rolls/{roll['id']}/lookups"), screen(), []
    seen.page.evaluate(
        f"""async ([roll, lookups]) => {{
            const {{ render, h }} = {imported("core/dom.js")};
            const {{ blankPlacing, drawBoard }} = {imported("board/board.js")};
            const placing = blankPlacing();
            const onchange = (moved) => {{
                if (moved) window.reported = placing.placed;
                const drawn = drawBoard({{ roll, lookups, placing, purse: 0, key: "", onchange }});
                const frame = h("div.frame", h("p"), h("main", drawn));
                render(document.body, [frame, h("p", {{ id: "announcer" }})]);
            }};
            onchange(false);
        }}""",
        [roll, lookups],
    )
    seen.page.on("request", lambda it: it.resource_type == "image" or asked.append(it.url))
    seen.place("Size", 9, 4)
    expect(seen.aspect("Size")).to_contain_text("Tier 1")
    assert seen.page.evaluate("reported") == [{"aspect": "Size", "face": n} for n in (9, 4)]
    assert asked == []
