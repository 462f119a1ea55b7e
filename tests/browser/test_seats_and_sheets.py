"""Seats, characters, settings and records, through the pages."""

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.screen import DESK, HOST, published_roll
from tests.support.server import EXAMPLES
from zerotable import files


def test_a_seat_survives_a_closed_browser_and_is_listed_at_home(screen, server):
    ann = server.table("doublezero", "Nightjar").join("Ann")
    first = screen(at=f"http://{HOST}:{server.port}/t/{ann.table}/join#seat={ann.token}")
    first.sees("DoubleZero · Ann")
    cookies = first.page.context.cookies()
    assert all(cookie["httpOnly"] and cookie["expires"] > 0 for cookie in cookies)
    again = screen()
    again.page.context.add_cookies(cookies)
    again.page.reload()
    again.page.get_by_role("link", name="Nightjar").click()
    again.sees("DoubleZero · Ann")


def test_a_new_link_moves_a_lost_seat_and_closes_the_old_one(screen, server):
    gm = server.table("doublezero")
    lost, master = screen(gm.join("Ann")), screen(gm)
    master.tab("Table", "Seats")
    master.press("New link")
    master.front.get_by_label("Close the seat's old links").check()
    master.press("Make the link")
    link = master.front.get_by_label("Link", exact=True).input_value()
    lost.sees("This seat is closed")
    found = screen(at=link)
    found.sees("DoubleZero · Ann")

    master.page.goto(link)
    master.sees("switching gives up the GM's")
    master.page.get_by_role("link", name="Stay as GM").click()
    master.tab("Table", "Seats")
    master.press("Remove")
    master.submit("Remove")
    found.sees("This seat is closed")
    found.page.reload()
    found.sees("You have no seat here")
    found.is_sound()


def test_a_replaced_invite_and_a_taken_name_say_what_to_do(screen, server):
    gm = server.table("signal")
    gm.join("Ann")
    master = screen(gm)
    master.press("Invite")
    field = master.front.get_by_label("Link", exact=True)
    old = field.input_value()
    master.press("Replace the invite")
    expect(field).not_to_have_value(old)
    screen(at=old).sees("Ask the GM for a new one")
    late = screen(at=field.input_value())
    late.fill("Your name", "ann ")
    late.press("Take a seat")
    late.sees("already has a seat")
    late.is_sound()


def test_live_updates_leave_typing_alone_and_both_changes_hold(screen, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    character = ann.character("detective")
    seen = screen(ann, size=DESK)
    seen.press("Make a roll")
    seen.page.get_by_label("What for").press_sequentially("Tail the")
    gm.do("signal_roll", pool=3, aspects=["Luck"])
    expect(seen.log).to_contain_text("Placing dice")
    seen.page.keyboard.type(" suspect")
    expect(seen.page.get_by_label("What for")).to_have_value("Tail the suspect")

    seen.tab("Characters")
    seen.press("Edit")
    seen.fill("Skillset 1: Rank", 4)
    seen.fill("Skillset 1: name", "Private")
    gm.do("change_purse", character=character, amount=2)
    gm.do("edit_character", character=character, changes={"equipment": {"Binoculars": 3}})
    expect(seen.pane).to_contain_text("Binoculars 3")
    seen.page.keyboard.type(" eye")
    seen.submit("Save")
    seen.sees("Private eye 4", "7¤ in the purse", "Binoculars 3")


def test_a_refused_character_keeps_what_was_typed(screen, server):
    seen = screen(server.table("doublezero").join("Ann"))
    seen.press("Make a roll", "Make your character")
    seen.fill("Name", "Renée")
    for place in range(1, 6):
        seen.fill(f"Attribute {place}: Rating", place + 11)
    seen.fill("Skill 1: name", "Sailing")
    seen.fill("Skill 1: Rating", 2)
    seen.front.get_by_label("Skill 1: Attribute").select_option(label="Willpower")
    seen.press("Save")
    seen.sees('"Intelligence" must be from 1 to 15, not 16')
    seen.is_sound()
    seen.fill("Attribute 5: Rating", 15)
    seen.submit("Save")
    seen.tab("Characters")
    seen.press("Edit")
    seen.fill("Attribute 3: name", "Grit")
    seen.submit("Save")
    seen.press("More…")
    saved = files.load_character(seen.download(seen.button("Export")))
    assert (saved.name, saved.base_chance(skill="Sailing").attribute) == ("Renée", "Grit")
    assert saved.base_chance(skill="Sailing").value == 16


def test_house_rules_come_from_a_file_and_reach_the_printed_sheet(screen, server):
    gm = server.table("signal")
    gm.character("detective")
    master = screen(gm)
    master.tab("Table", "House rules")
    master.press("Change house rules")
    master.upload("Read a rules file", EXAMPLES / "house-rules.toml")
    expect(master.front.get_by_label("Least total that succeeds")).to_have_value("12")
    master.is_sound()
    master.submit("Save")
    master.sees("12 (usually 13)")
    master.tab("Characters")
    master.upload("Import a file", EXAMPLES / "agent.toml")
    master.sees("agent.toml is a DoubleZero character")
    master.tab("Characters", "The Detective")
    master.press("More…", "Print")
    pages = PdfReader(master.download(master.button("Download the PDF"))).pages
    text = " ".join(page.extract_text() for page in pages)
    assert "The Detective" in text and "12–15" in text


def test_a_ruling_is_explained_typed_as_a_list_and_refused_by_its_label(screen, server):
    gm = server.table("signal")
    rulings = {one["key"]: one for one in server.http.get("/api/games/signal").json()["rulings"]}
    names, least = rulings["standard_aspects"], rulings["success_total"]
    master = screen(gm)
    master.tab("Table", "House rules")
    master.press("Change house rules")
    master.sees(names["meaning"])
    master.front.get_by_label(names["label"]).fill("")
    master.front.get_by_label(names["label"]).press_sequentially("Currency, Luck")
    master.fill(least["label"], "many")
    master.press("Save")
    expect(master.front.get_by_role("alert")).to_contain_text(least["label"])
    master.fill(least["label"], 12)
    master.submit("Save")
    assert gm.get()["table"]["setup"]["rulings"]["standard_aspects"] == ["Currency", "Luck"]


def test_the_gm_approves_a_roll_with_another_edge_factor(screen, server):
    gm = server.table("doublezero")
    master, seen = screen(gm), screen(gm.join("Ann"))
    master.tab("Table", "Settings")
    master.page.get_by_label("wait for approval").check()
    seen.press("Make a roll")
    seen.fill("Base Chance", 10)
    seen.tick("10")
    seen.press("Ask the GM")
    master.waiting()
    master.press("Change…")
    master.tick("2")
    master.submit("Approve")
    seen.sees("Approved", "Target 20")
    seen.press("Roll")
    master.sees("against 20")
    master.details()
    expect(master.front).to_contain_text("Base Chance 10 × Edge Factor 2 = Target 20")


def test_the_gm_saves_aspects_and_keeps_the_ledger(screen, server):
    gm = server.table("signal")
    gm.join("Ann").character("detective")
    master = screen(gm)
    with master.terms():
        master.fill("Aspect 1", "Silence")
        master.press("Save as a set")
        master.fill("The set's name", "Burglary")
        master.press("Save set")
        master.sees("Burglary")
        master.fill("Aspect 1", "Noise")
    master.page.reload()
    with master.terms():
        master.press("Burglary")
        expect(master.page.get_by_label("Aspect 1", exact=True)).to_have_value("Silence")
    master.tab("Characters", "The Detective")
    master.press("Grant or charge")
    master.tick("Charge")
    master.fill("Amount in ¤", 7)
    master.fill("What for", "Rent")
    master.submit("Put it in the ledger")
    master.sees("−2¤ in debt")
    master.press("Ledger")
    expect(master.front.locator("tbody td")).to_have_text(["−7¤", "−2¤", "+5¤", "5¤"])
    master.is_sound()


def test_an_export_with_a_roll_open_imports_and_the_roll_is_finished(screen, server):
    gm, ann, roll = published_roll(server)
    ann.request("PUT", f"/rolls/{roll['id']}/draft", json={"play": {"Speed": [9, 9]}})
    master = screen(gm)
    master.tab("Table", "Records")
    export = master.download(master.button("JSON"))
    master.tab("Table", "Settings")
    master.press("Delete the table")
    master.fill('Type "delete"', "delete")
    master.press("Delete it for good")
    master.upload("Import a table", export)
    master.waiting()
    master.press("Place for them")
    expect(master.aspect("Speed")).to_contain_text("Tier 2")
    master.place("Accuracy", 6)
    master.place("Size", 6)
    master.press("Confirm")
    expect(master.page.locator("#result")).to_contain_text("Tier 2")
    assert gm.request("GET").status_code == 404


def test_a_lost_answer_and_a_double_tap_roll_once(screen, server):
    gm = server.table("doublezero")
    seen = screen(gm.join("Ann"))
    seen.lose_answers(gm, times=1)
    seen.press("Make a roll")
    seen.fill("Base Chance", 14)
    seen.button("Roll").evaluate("button => { button.click(); button.click(); }")
    seen.sees("How it adds up")
    assert [event["type"] for event in gm.events()].count("rolled") == 1


def test_names_and_labels_stay_text(screen, server):
    gm = server.table("signal", "</script><i>x</i>")
    forger = gm.join("<b>GM</b>")
    forger.do(
        "signal_roll", pool=2, aspects=["__proto__", "<i>a</i>"], label="a\nrolled 01", skillset=1
    )
    seen = screen(forger, size=DESK)
    seen.page.locator("[data-face]").first.click()
    expect(seen.aspect("__proto__").locator(".held")).to_have_count(1)
    master = screen(gm, size=DESK)
    master.sees("</script><i>x</i>", "<b>GM</b>", "a rolled 01")
    master.waiting()
    expect(master.front.locator(".watched li .die")).to_have_count(1)
    expect(master.page.locator("i")).to_have_count(0)


def test_a_sum_with_a_narrow_no_break_space_reaches_the_purse(screen, server):
    gm = server.table("signal")
    gm.character("detective", currency=0)
    seen = screen(gm)
    seen.tab("Characters", "The Detective")
    seen.press("Grant or charge")
    seen.fill("Amount in ¤", "1\u202f20")
    seen.press("Put it in the ledger")
    seen.sees('not "1 20"')
    seen.fill("Amount in ¤", "1\u202f200")
    seen.submit("Put it in the ledger")
    assert gm.events()[-1]["entry"]["balance"] == 1200
