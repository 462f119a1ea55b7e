"""News reaches the eyes without moving anything under a finger."""

from playwright.sync_api import expect

from tests.browser.screen import published_roll


def top(locator):
    return round(locator.bounding_box()["y"])


def test_a_call_a_request_and_a_refusal_are_pointed_out_on_another_tab(screen, server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    gm.do("change_table", approval=True)
    seen, master = screen(ann), screen(gm)
    seen.fill("Base Chance", 10)
    master.tab("Table")
    seen.press("Ask the GM")
    seen.sees("Your roll waits for GM")
    expect(seen.button("Ask the GM")).to_have_count(0)  # or a second tap would ask again
    seen.tab("Log")
    expect(master.toast).to_contain_text("Ann asks to roll")
    master.press("Show", "Refuse")
    expect(seen.toast).to_contain_text("GM")
    master.tick("Ann")
    master.fill("What for", "Jump")
    master.press("Call for it")
    expect(master.button("Call for it")).to_be_disabled()  # or a second tap would call again
    expect(seen.toast).to_contain_text("The GM calls for a roll")
    seen.is_sound()
    seen.press("Show")
    expect(seen.page.get_by_role("heading", name="Jump")).to_be_in_viewport()
    expect(seen.button("Show")).to_have_count(0)


def test_a_form_in_use_is_neither_moved_nor_replaced_by_a_call(screen, server):
    gm = server.table("doublezero")
    ann, bo = gm.join("Ann"), gm.join("Bo")
    ann.character("agent")
    seen = screen(ann)
    seen.page.evaluate("performance.now = () => 0")  # however slow the test, the tap is recent
    chip = seen.page.get_by_label("Driving 5")
    chip.tap()
    seen.sees("Target 70")
    seen.page.evaluate("scrollTo(0, 0)")
    before = top(chip)
    gm.do("doublezero_call", seats=[bo.id, ann.id], edge=1)
    expect(seen.pane.locator(".call")).to_have_count(2)
    assert abs(top(chip) - before) <= 1
    seen.press("Roll")
    expect(seen.page.locator("#result")).to_contain_text("Target 70")
    seen.press("Roll it")
    seen.sees("Target 14")


def test_ticking_a_trait_or_picking_an_aspect_moves_nothing(screen, server):
    gm, ann, roll = published_roll(server, equipment={"Binoculars": 2, "Map": 1, "Gum": 1})
    gm.do("amend", roll=roll["id"], aspects=[{"name": n, "decides": "long " * 9} for n in "ABC"])
    seen = screen(ann)

    def layout(selector):
        offsets = "all => all.map(e => [e.offsetLeft, e.offsetTop, e.offsetWidth, e.offsetHeight])"
        expect(seen.page.locator(selector).first).to_be_visible()
        return seen.page.locator(selector).evaluate_all(offsets)

    before = layout(".aspect, .group")
    seen.place("Advancement")
    seen.place("B", 9, 9)
    assert layout(".aspect, .group") == before
    gm.do("void", roll=roll["id"])
    expect(seen.toast).to_contain_text("voided")
    before = layout(".chips label")
    seen.tick("Binoculars 2", "Map 1", "Detective 3")
    assert layout(".chips label") == before


def test_a_finished_roll_shows_to_its_player_and_on_the_gms_phone(screen, server):
    gm, ann, roll = published_roll(server)
    seen, master = screen(ann), screen(gm)
    master.sees("is placing dice")
    ann.do("confirm", roll=roll["id"], play={"Speed": [9, 9]})  # on her other device
    expect(seen.page.locator("#result")).to_contain_text("Tier 2")
    recent = master.page.get_by_role("region", name="Just rolled")
    expect(recent.get_by_text("Tier 2")).to_be_in_viewport()
    master.press("Clear")
    expect(recent).to_have_count(0)


def test_a_call_waits_behind_an_open_roll_and_stale_suggestions_close(screen, server):
    gm, ann, roll = published_roll(server)
    gm.do("signal_roll", pool=3, aspects=["Luck"])
    seen = screen(ann)
    seen.press("Suggest")
    gm.do("amend", roll=roll["id"], aspects=["Stealth"])
    expect(seen.page.locator("dialog[open]")).to_have_count(0)
    expect(seen.toast).to_contain_text("Stealth")
    gm.do("signal_call", rollers=[{"seat": ann.id}], aspects=["Speed"])
    seen.sees("Confirm your open roll first")
    expect(seen.button("Roll it").or_(seen.button("Oppose"))).to_have_count(0)


def test_a_dialog_that_the_browser_closes_stays_closed(screen, server):
    gm = server.table("signal")
    master = screen(gm)
    master.press("What the words mean")
    master.page.locator("dialog").evaluate("dialog => dialog.close()")  # as a Back gesture can
    expect(master.page.locator("dialog")).to_be_empty()
    for name in ("Ann", "Bo", "Cy"):
        gm.join(name)
    master.press("All players")
    master.sees("3 rolls")


def test_a_suggestion_leaves_the_aspects_in_sight(screen, server):
    gm, ann, _ = published_roll(server)
    gm.do("signal_roll", pool=3, aspects=["Luck"])  # a card under the board, to scroll on to
    seen = screen(ann)
    seen.button("Suggest").focus()
    seen.page.keyboard.press("Enter")
    seen.front.locator(".offer.best").click()
    expect(seen.aspect("Speed")).to_be_in_viewport(ratio=1)


def test_a_new_row_takes_the_cursor_in_its_first_field(screen, server):
    gm = server.table("signal")
    gm.join("Ann")
    master = screen(gm)
    master.press("+ Type one")
    expect(master.page.get_by_label("The opponent's trait")).to_be_focused()


def test_what_was_just_turned_to_is_in_sight_above_the_calls_that_wait(server, screen):
    gm, ann, roll = published_roll(server)
    for _ in range(3):
        gm.do("signal_call", rollers=[{"seat": ann.id}], aspects=["Wit"], label="Later on")
    master, phone = screen(gm), screen(ann)
    master.tick("Ann", "Private")
    master.sees("1 roll, 1 Aspect, private")
    ann.do("confirm", roll=roll["id"], play={"Speed": [9, 9]})
    expect(phone.page.locator("#result .settled")).to_be_in_viewport()
    master.press("Oppose")
    expect(master.pane.get_by_text("Opposing the roll of")).to_be_in_viewport()


def test_an_alert_covers_none_of_the_board_on_a_phone(screen, server):
    gm, ann, roll = published_roll(server)
    seen = screen(ann)
    expect(seen.aspect("Speed")).to_be_visible()
    gm.do("amend", roll=roll["id"], expenses=1)
    expect(seen.toast).to_be_in_viewport(ratio=1)
    alert, board = seen.toast.bounding_box(), seen.page.locator("#board").bounding_box()
    assert alert["y"] + alert["height"] <= board["y"]
    expect(seen.button("Confirm")).to_be_in_viewport(ratio=1)
