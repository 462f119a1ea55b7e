"""A quick tap is never lost, and the second half of a double tap does nothing."""

from playwright.sync_api import expect

from tests.browser.screen import DESK, centre, published_roll


def double_tap(seen, control, then):
    """The second tap comes once the first has brought up `then`."""
    spot = centre(control)
    seen.page.touchscreen.tap(**spot)
    expect(then).to_be_visible()
    with seen.hurried():
        seen.page.touchscreen.tap(**spot)


def test_taps_150_ms_apart_all_count_while_news_arrives(screen, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    ann.character("detective", equipment={"Binoculars": 2, "Map": 1})
    gm.do("change_table", typed_dice=True)
    call = {"rollers": [{"seat": ann.id}], "aspects": ["Speed", "Accuracy", "Size"]}
    gm.do("signal_call", **call)
    seen = screen(ann)
    seen.fill("Your own dice", "9 9 6 6 4 4 3 3 3 1 1")

    def tap(*controls):
        for control in controls:
            control.scroll_into_view_if_needed()
            spot = centre(control)  # the finger is on its way when the news comes
            note = gm.do("add_note", text=f"Note {len(gm.events())}")
            expect(seen.page.locator("#announcer")).to_contain_text(note["headline"])
            seen.page.touchscreen.tap(**spot)

    def aspect(name):
        return seen.aspect(name).locator("strong")

    with seen.hurried(150):
        traits = "Seattle's Greatest Detective 4", "Binoculars 2", "Map 1"
        tap(*map(seen.page.get_by_label, traits), seen.button("Roll"))
        gm.do("signal_call", **call)
        tap(seen.group(3), seen.group(3), seen.group(9), aspect("Accuracy"), seen.group(9))
        tap(seen.group(4), seen.group(4), seen.group(6), seen.button("Undo"), seen.button("Undo"))
        tap(aspect("Currency"), seen.group(6), aspect("Size"), seen.group(6), seen.group(4))
        tap(seen.group(3), seen.button("Confirm"))
        seen.sees("Every Aspect won")
        tap(seen.button("Log"), seen.button("Table"), seen.page.get_by_text("Seats", exact=True))
    seen.sees("Link for another device")
    result = next(it["roll"]["result"] for it in gm.events() if it["type"] == "roll_confirmed")
    play = {name: pile["dice"] for name, pile in result["aspects"].items() if pile["dice"]}
    assert play == {"Speed": [9, 3, 3], "Accuracy": [9, 4], "Size": [6, 4, 3], "Currency": [6]}


def test_a_game_that_is_picked_just_after_a_scroll_is_the_one_that_is_made(screen):
    seen = screen(size={"width": 1366, "height": 650})
    seen.fill("Table name", "Friday night")
    seen.page.evaluate("scrollTo(0, 1e4)")
    with seen.hurried(150):
        seen.tick("DoubleZero")
        seen.press("Start as the GM")
    seen.sees("DoubleZero · GM")


def test_a_double_tap_does_not_reach_what_its_first_half_brought_up(screen, server):
    gm, ann, _ = published_roll(server)
    gm.do("signal_call", rollers=[{"seat": ann.id}], aspects=["Wit"], label="Later on")
    seen = screen(ann)
    held = seen.page.locator(".held")
    seen.place("Speed", 3, 3)
    double_tap(seen, held.first, seen.aspect("Speed").get_by_text("extra bad").first)
    expect(held).to_have_count(1)
    seen.press("Suggest")
    seen.sees("Wins every Aspect")
    double_tap(seen, seen.button("Confirm"), seen.button("Next call"))
    expect(seen.page.locator("#result")).to_be_visible()
    double_tap(seen, seen.button("Next call"), seen.button("Roll"))
    seen.tab("Log")
    assert [event["type"] for event in gm.events()].count("rolled") == 1


def test_no_die_moves_while_confirm_is_on_its_way_and_the_wait_is_told(screen, server):
    gm, ann, _ = published_roll(server)
    seen, sent = screen(ann), []
    seen.page.route("**/commands", lambda route: sent.append(route))
    seen.press("Suggest")
    seen.sees("Wins every Aspect")
    held = seen.page.locator(".held")
    placed = held.all_inner_texts()
    with seen.hurried(0):  # a key is never too soon
        seen.button("Confirm").press("Enter")
    expect(seen.status).to_contain_text("No answer yet")
    held.first.tap()
    seen.button("Undo").tap()
    seen.page.keyboard.press("1")
    expect(held).to_have_text(placed)
    seen.page.unroute("**/commands")  # which lets the command go
    expect(seen.page.locator("#result")).to_be_visible()
    assert [event["type"] for event in gm.events()].count("roll_confirmed") == 1


def test_a_held_key_does_not_reach_the_card_that_moves_up(screen, server):
    gm = server.table("doublezero")
    gm.do("doublezero_call", seats=[gm.join(name).id for name in ("Ann", "Bo")])
    master = screen(gm, size=DESK)
    master.waiting()
    cards, keys = master.front.locator(".call"), master.page.keyboard
    master.button("Cancel").focus()
    keys.down("Enter")
    expect(cards).to_have_count(1)
    master.button("Cancel").focus()
    keys.down("Enter")
    master.press("Close")
    assert len(gm.get()["table"]["calls"]) == 1
