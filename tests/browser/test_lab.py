"""The lab, as a designer on a laptop and a GM on a phone use it."""

import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.screen import DESK, HOST, centre
from tests.support.server import Lab
from zerotable.files import load_rules
from zerotable.signalzero import Rulings
from zerotable.signalzero.presets import PRESETS

SUCCESS = "Least total that succeeds"
BEST = f'The best is "{SUCCESS}" = 14 and "Free groups, before a Skillset" = 2'
SVG = "{http://www.w3.org/2000/svg}"


def settles(screen, *texts):
    screen.sees(*texts)
    expect(screen.page.locator("[data-working], .outdated")).to_have_count(0, timeout=90_000)


def slide(screen, label, key, times=1):
    for _ in range(times):
        screen.page.get_by_role("slider", name=label, exact=True).press(key)


def test_a_designer_compares_tunes_shares_and_keeps_rules(screen, tmp_path):
    (tmp_path / "mine.toml").write_text("format = 1\n[signal]\nsuccess_total = 14\n")
    with Lab("--rules", str(tmp_path / "mine.toml")) as lab:
        root = f"http://{HOST}:{lab.port}/"
        ann = screen(at=root, size=DESK)
        settles(ann, "83.6% of 12")
        ann.press("Pin these rules")

        held = []
        ann.page.route("**/lab/answer", lambda route: held.append(route))
        slide(ann, SUCCESS, "ArrowRight")
        expect(ann.page.locator(".answer .outdated")).to_contain_text("83.6% of 12")
        expect(ann.page.locator(".method")).to_have_text("Working…")
        with ann.page.expect_event("requestfailed"):
            slide(ann, SUCCESS, "ArrowRight", 2)
        ann.page.unroute("**/lab/answer")
        slide(ann, SUCCESS, "ArrowLeft", 4)
        settles(ann, "89.2% of 12", "up 5.7 points", f"{SUCCESS}: was 14, now 13.")
        expect(ann.page.locator(".twin")).to_have_count(1)
        ann.page.get_by_text("The numbers").press("Enter")
        row = ann.page.get_by_role("row", name=re.compile("^12 ")).first
        expect(row).to_contain_text(re.compile("89.2%.*83.6%$"))
        ann.is_sound()

        picture = ElementTree.parse(ann.download(ann.page.get_by_label("Download as SVG")))
        words = [it.text for it in picture.iter(f"{SVG}text")]
        assert {
            "Skillset 3",
            "Pinned rules",
            f"Against the pinned rules. {SUCCESS}: was 14, now 13.",
        } <= set(words)
        on_page = ann.page.locator(".chart > svg text").all_text_contents()
        assert set(on_page) <= {"".join(it.itertext()) for it in picture.iter(f"{SVG}text")}
        numbers = ann.download(ann.page.get_by_label("Download as CSV")).read_text("utf-8-sig")
        assert '12,"Skillset 3, pinned",0.83' in numbers
        rules = load_rules(ann.download(ann.button("Download the rules")))
        assert rules.signal == Rulings()

        ann.fill(f"{SUCCESS}, typed", "lots")
        ann.sees(f'"{SUCCESS}" must be a whole number from 1 to 1,000, not "lots".')
        expect(ann.page.locator(".answer .outdated")).to_have_count(1)
        ann.press("Back to the defaults", "tuner")
        ann.press("Vary another ruling")
        ann.page.get_by_label("Ruling 3").select_option(label="An empty Aspect is extra bad")
        ann.fill("Aim 2: Chance", "14%")
        settles(ann, BEST)
        ann.is_sound()
        expect(ann.page).to_have_url(re.compile("question=tuner.*chance=14"))
        bob = screen(at=ann.page.url)
        settles(bob, BEST)
        bob.press("Try candidate 1")
        settles(bob, "95.9% of 12", "Free groups, before a Skillset: was 1, now 2.")

        bob.page.goto(f"http://127.0.0.1:{lab.port}/")
        bob.press("Share")
        bob.sees("This link works only on this computer.")

        for nonsense, message in {
            "pool=%3Cb%3Elots": 'not "<b>lots"',
            "sucess_total=3": 'Did you mean "success_total"?',
            "question=luck": 'No question "luck"',
        }.items():
            bob.page.goto(f"{root}lab?{nonsense}")
            bob.sees("The lab cannot open this link", message)
        bob.page.goto(f"{root}lab?game=doublezero&question=all&pinned.quality_bands=rounded")
        settles(bob, "Who does better, of two characters?")
        expect(bob.button("all")).to_be_in_viewport()
        bob.is_sound()


def test_a_first_visit_on_a_phone_loses_nothing_and_keeps_what_matters_in_sight(screen):
    ann = screen()
    ann.page.goto(f"{ann.root}lab?game=signal&pool=12.&fbclid=abc")
    settles(ann, "89.2% of 12")
    expect(ann.page.get_by_text("Change a ruling to compare.")).to_be_in_viewport()
    caption = ann.page.locator("caption").first.bounding_box()
    assert caption["x"] + caption["width"] <= 360
    ann.page.touchscreen.tap(**centre(ann.button("The rules")))  # a click would scroll first
    slide(ann, SUCCESS, "ArrowLeft")
    settles(ann, f"{SUCCESS}: was 13, now 12.")
    expect(ann.page.locator(".twin")).to_be_in_viewport(ratio=0.99)
    expect(ann.button("Open money")).to_have_attribute("aria-pressed", "true")
    ann.press("Tight money")
    settles(ann, "one roll pays: was none, now 6.", f"{SUCCESS}: was 13, now 12.")
    expect(ann.button("Tight money")).to_have_attribute("aria-pressed", "true")
    picture = ann.download(ann.page.get_by_label("Download as SVG")).read_text()
    assert "A roll that buys a group still pays: no." in picture

    ann.press("Open money")
    expect(ann.page.locator(".pinned li")).to_have_text([f"{SUCCESS}: was 13, now 12."])
    ann.press("Unpin")
    slide(ann, SUCCESS, "ArrowRight")
    ann.sees("Pin these rules, then change a ruling")

    ann.press("The rules", "tuner")
    settles(ann, BEST, "Worst miss")
    for game, tab in (
        ("DoubleZero", "[aria-current=page]"),
        ("Signal Zero", ".questions >> text=tuner"),
    ):
        ann.page.get_by_role("radio", name=game).check()
        expect(ann.page.locator(tab)).to_be_in_viewport(ratio=0.9)
    first = ann.page.locator(".candidates li").first
    first.evaluate("it => it.scrollIntoView({block: 'center'})")
    for part in first.get_by_text("Worst miss"), first.get_by_role("button"):
        expect(part).to_be_in_viewport(ratio=0.99)
    ann.press("Try candidate 1")
    expect(ann.button("success")).to_be_in_viewport(ratio=0.99)
    ann.press("Share", "Copy")
    ann.sees("Copied")
    link = f"{ann.root}lab?game=signal&success_total=14&free_groups=2&pinned=true"
    expect(ann.page.get_by_label("Link", exact=True)).to_have_value(link)
    expect(ann.page.get_by_text("only on this computer")).to_have_count(0)

    ann.page.goto(f"{ann.root}lab?success_total=17&pool=999&tier_two_total=19&question=luck")
    ann.sees('"Dice" must be from 1 to 60', "That leaves out pool=999, question=luck")
    ann.page.get_by_role("link", name="Open the rest of the link").click()
    expect(ann.page).to_have_url(f"{ann.root}lab?game=signal&success_total=17&tier_two_total=19")


def test_a_gm_picks_tight_money_and_applies_other_rules_from_a_phone(screen):
    gm = screen()
    gm.fill("Table name", "Club")
    gm.press("Start as the GM")
    gm.tab("Table", "House rules")
    gm.press("Change house rules")
    gm.sees(*(preset.sentence for preset in PRESETS.values()))
    gm.page.get_by_role("radio", name="Tight money").check()
    gm.submit("Save")
    gm.page.get_by_role("link", name="Try other rules in the lab").click()
    gm.press("Apply to the table…")
    gm.sees("The table already has these rules.")
    gm.press("Close", "profit", "The rules")
    expect(gm.button("Tight money")).to_have_attribute("aria-pressed", "true")
    gm.press("Open money")
    gm.fill("Standard Aspects, with commas between", 'Currency, "Luck, or fate"')
    settles(gm, "Most ¤ that one roll pays: was 6, now none.", "Under the pinned rules")
    expect(gm.page.locator(".method")).to_contain_text("simulated")
    expect(gm.page.locator(".chart .interval").first).to_be_in_viewport()
    gm.is_sound()

    gm.press("Apply to the table…")
    gm.sees("A roll that buys a group still pays: was no, now yes.")
    gm.press("Apply")
    gm.sees("The table has these rules now.")
    address = gm.page.url
    gm.page.goto(address.partition("?")[0])
    gm.press("The rules")
    expect(gm.page.get_by_label("Most ¤ that one roll pays, typed")).to_have_value("none")
    expect(gm.page.get_by_label("Standard Aspects")).to_have_value('Currency, "Luck, or fate"')

    stranger = screen()
    stranger.page.get_by_role("link", name="Open the lab").click()
    stranger.sees("89.2% of 12")
    stranger.page.goto(address)
    stranger.sees("Most ¤ that one roll pays: was 6, now none.")
    expect(stranger.page.get_by_text(re.compile("Club|Apply"))).to_have_count(0)


def test_back_closes_what_is_open_then_retraces_the_questions_and_keeps_the_rules(screen):
    ann = screen()
    ann.page.get_by_role("link", name="Open the lab").click()
    tab = ann.page.locator("[aria-current=page]")
    ann.press("difficulty", "The rules")
    slide(ann, SUCCESS, "ArrowLeft")
    ann.page.go_back()
    expect(ann.button("The rules")).to_have_attribute("aria-expanded", "false")
    ann.press("Share")
    ann.page.go_back()
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    expect(tab).to_have_text("difficulty")

    ann.page.get_by_role("radio", name="DoubleZero").check()
    expect(ann.page).to_have_url(re.compile("game=doublezero"))
    ann.page.reload()
    expect(tab).to_have_text("qualities")
    ann.page.go_back()
    expect(tab).to_have_text("difficulty")
    ann.page.go_back()
    expect(tab).to_have_text("success")
    settles(ann, f"{SUCCESS}: was 13, now 12.")
    expect(ann.page).to_have_url(re.compile("success_total=12.*question=success"))
    ann.page.go_forward()
    expect(tab).to_have_text("difficulty")
    ann.page.reload()
    expect(tab).to_have_text("difficulty")
    ann.page.go_back()
    expect(tab).to_have_text("success")
    ann.page.go_back()
    ann.sees("Start a table")


def test_a_reading_and_a_refusal_go_with_the_question_that_they_came_under(screen, tmp_path):
    ann = screen()
    ann.page.goto(f"{ann.root}lab?game=signal&pool=9")
    settles(ann, "Dice in the pool: 9")
    reading = ann.page.locator(".axes text").last
    for drawer, label, pool in ("The roll", "Dice", 8), ("The rules", SUCCESS, 8):
        ann.page.locator(".chart > svg").first.tap(position={"x": 250, "y": 40})
        expect(reading).to_have_text(re.compile(r"Dice in the pool: \d\d"))
        ann.press(drawer)
        slide(ann, label, "ArrowLeft")
        expect(reading).to_have_text(f"Dice in the pool: {pool}")
        settles(ann, f"of {pool}")

    (tmp_path / "bad.toml").write_text("[signal]\nsuccess_total = 'lots'")
    ann.upload("Read a rules file", tmp_path / "bad.toml")
    refusal = ann.page.get_by_text('not "lots"')
    expect(refusal).to_be_visible()
    slide(ann, SUCCESS, "ArrowLeft")
    expect(refusal).to_have_count(0)


def test_a_slider_gives_back_what_it_pushed_but_not_what_was_set_since(screen):
    ann = screen(size=DESK)
    ann.page.goto(f"{ann.root}lab?game=signal")
    bad, two = "Extra bad below", "Least total for Tier 2"

    def holds(*totals):
        for label, total in zip((bad, SUCCESS, two), totals, strict=True):
            expect(ann.page.get_by_label(f"{label}, typed")).to_have_value(str(total))

    slider = ann.page.get_by_role("slider", name=two, exact=True)
    slider.hover()
    box, mouse = slider.bounding_box(), ann.page.mouse
    mouse.down()
    mouse.move(box["x"], centre(slider)["y"], steps=20)
    holds(1, 1, 1)
    mouse.move(box["x"] + box["width"], centre(slider)["y"], steps=20)
    mouse.up()
    holds(5, 13, 36)

    ann.press("Back to the defaults")
    slide(ann, SUCCESS, "ArrowRight", 5)
    slide(ann, "Free groups, before a Skillset", "ArrowRight")
    holds(5, 18, 18)
    slide(ann, SUCCESS, "ArrowLeft")
    holds(5, 17, 17)
    slide(ann, SUCCESS, "ArrowLeft", 4)
    holds(5, 13, 16)

    slide(ann, SUCCESS, "ArrowRight", 5)
    ann.fill(f"{two}, typed", 20)
    slide(ann, SUCCESS, "ArrowLeft", 5)
    holds(5, 13, 20)


def test_the_tuner_lists_rules_without_tier_one_last_and_says_so(screen):
    ann = screen()
    search = "vary=success_total=14-16&aim=pool=12,skillset=3,aspects=3,chance=50%25"
    ann.page.goto(f"{ann.root}lab?game=signal&question=tuner&{search}")
    settles(ann, "Ranked last, for abolishing Tier 1")
    ends = [f"{SUCCESS} 15.*points$", f"{SUCCESS} 14.*points$", f"{SUCCESS} 16.*Abolishes Tier 1$"]
    expect(ann.page.locator(".candidates p")).to_have_text(list(map(re.compile, ends)))
    ann.is_sound()


def test_a_wide_table_keeps_its_headings_and_a_campaign_reads_out_its_last_purses(screen):
    ann = screen()
    ann.page.goto(f"{ann.root}lab?game=signal&question=campaign")
    expect(ann.page.locator(".chart > svg")).to_contain_text(
        re.compile("Rolls played: 40.*buys ?5¤")
    )
    ann.press("success")
    ann.page.get_by_text("The numbers").click()
    numbers = ann.page.locator("details .grid").first
    numbers.evaluate("it => { it.scrollIntoView(); it.scrollTo(1000, 2000) }")
    for role, name in ("columnheader", "Skillset 5"), ("rowheader", "30"):
        expect(numbers.get_by_role(role, name=name)).to_be_in_viewport(ratio=0.9)
