"""A roll's form sends what it shows, and belongs to what it answers."""

from playwright.sync_api import expect

from tests.browser.screen import imported, published_roll
from tests.support.server import example_sheet
from zerotable import names, notation


def last_roll(seat):
    return [event["roll"] for event in seat.events() if event.get("roll")][-1]


def aspects(subject):
    return [aspect["name"] for aspect in subject["aspects"]]


def call_on(gm, seat, **terms):
    return gm.do("signal_call", rollers=[{"seat": seat.id}], **terms)["call"]["id"]


def test_the_last_rolls_traits_are_kept_and_shown_and_a_called_roll_is_three_taps(screen, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    character = ann.character("detective", equipment={"Binoculars": 2, "Map": 1})
    seen = screen(ann)
    dock = seen.page.locator(".dock")
    seen.press("Make a roll")
    expect(seen.page.get_by_label("Detective 3")).to_be_checked()
    seen.tick("Seattle's Greatest Detective 4", "Binoculars 2", "Map 1")
    with seen.terms():
        seen.fill("Aspect 1", 'Hit and Run，"Slow, steady", and Luck')
        seen.sees("3 Aspects: Hit and Run · Slow, steady · Luck")
    seen.press("Roll")
    expect(seen.page.locator("#board")).to_be_focused()
    first = last_roll(gm)
    assert aspects(first) == ["Hit and Run", "Slow, steady", "Luck", "Accuracy", "Size"]
    ann.do("confirm", roll=first["id"], play={})
    seen.press("Go on")
    expect(seen.page.locator("#result")).to_be_visible()

    seen.page.goto("about:blank")
    call_on(gm, ann, aspects=["Speed"], standard=False)
    gm.do("change_table", ruling_changes={"extra_bad_below": 0})
    seen.page.go_back()
    expect(seen.page.locator("#called")).to_be_focused()
    expect(dock.locator(".dock-row p")).to_have_text("10 dice")  # and no price
    for trait in "Seattle's Greatest Detective 4", "Binoculars 2", "Detective 3":
        expect(seen.page.get_by_label(trait)).to_be_checked()
        expect(seen.pane.locator("label", has_text=trait)).to_be_in_viewport()
    seen.is_sound()
    seen.press("Roll", "Suggest", "Confirm", "Make a roll")
    assert last_roll(gm)["sources"] == [s for s in first["sources"] if not s["cost"]]
    expect(seen.pane.locator("button.terms")).to_have_text("Aspects: Speed Change")
    seen.tick("Map 1")
    gm.do("edit_character", character=character, renames={"equipment": {"Map": "Atlas"}})
    seen.sees("not in this roll: Map")
    expect(dock.locator(".dock-row p")).to_have_text("10 dice")


def test_nothing_private_fills_a_public_form(screen, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    gm.character("detective", name="Decoy")
    gm.character("detective", name="The Count", reputations={"Vampire": 2})
    hidden = ann.do("signal_roll", pool=3, aspects=["Poison"], visibility="private")["roll"]
    master = screen(gm)
    master.waiting()
    master.press("Oppose")
    master.sees("in private too")
    master.page.get_by_label("Roll as").select_option(label="The Count")
    master.tick("Vampire 2")
    master.page.reload()
    with master.terms():
        expect(master.page.get_by_label("Aspect 1", exact=True)).to_have_value("Poison")
        expect(master.page.get_by_label("Public")).to_have_count(0)
    master.press("Roll", "Later")
    made = last_roll(gm)
    assert (made["visibility"], made["contest"]) == ("private", hidden["id"])
    assert (aspects(made), made["sources"][-1]["name"]) == (["Poison"], "Vampire")
    master.press("Roll yourself")
    for _ in range(2):
        expect(master.pane.locator("button.terms")).to_have_text(
            "Aspects: Speed, Accuracy, Size Change"
        )
        expect(master.page.get_by_label("Vampire 2")).not_to_be_checked()
        master.page.reload()

    master.press("Back")
    master.tick("Ann")
    with master.terms():
        master.tick("Private")
        master.fill("Aspect 1", "Ambush")
    master.press("Call for it")
    terms = master.pane.locator("button.terms")
    expect(terms).to_have_text("private · Aspects: Speed, Accuracy, Size Change")


def test_a_call_or_a_request_that_ends_leaves_a_way_on_and_loses_nothing(screen, server):
    gm = server.table("signal")
    gm.do("change_table", typed_dice=True)
    ann = gm.join("Ann")
    character = ann.character("detective")
    call = call_on(gm, ann, aspects=["Poison"], visibility="private")
    seen = screen(ann)
    seen.fill("Your own dice", "1 2 3 4")
    gm.do("cancel_call", call=call)
    seen.sees("That call was cancelled")
    expect(seen.button("Roll")).to_have_count(0)
    seen.press("Go on", "Make a roll")
    expect(seen.page.get_by_label("Your own dice")).to_have_value("")

    seen.fill("What for", "Bluff")
    seen.fill("Your own dice", "9 9 9 9 9")
    with seen.terms():
        seen.press("+ Type one")
        seen.fill("The opponent's trait", "Vain")
        seen.fill("Its Rank", 1)
    seen.sees("Your dice (9 9 9 9 9) are set aside")

    def ask():
        seen.press("Ask to roll")
        seen.sees("Your roll waits for GM")
        return gm.get()["table"]["calls"][0]["id"]

    gm.do("cancel_call", call=ask())
    expect(seen.pane.locator(".call")).to_have_count(0)
    seen.press("Make a roll")
    expect(seen.page.get_by_label("What for")).to_have_value("Bluff")
    gm.do("approve", call=ask())
    expect(seen.page.get_by_label("Your own dice")).to_have_value("9 9 9 9 9")
    gm.do("remove_character", character=character)
    seen.press("Give up this roll")
    expect(seen.page.get_by_label("What for")).to_have_value("Bluff")
    seen.fill("Dice in the pool", "12d10")
    seen.sees("13 dice")


def test_each_side_is_told_of_the_other_and_can_go_on_after_a_void(screen, server):
    gm, ann, roll = published_roll(server)
    bo = gm.join("Bo")
    seen = screen(bo)
    ann.do("confirm", roll=roll["id"], play={})
    gm.do("signal_roll", pool=2, aspects=["Luck"], visibility="private")
    own = bo.do("signal_roll", pool=3, aspects=["Speed"])["roll"]
    seen.press("Place your dice")
    rival = ann.do("signal_roll", pool=4, aspects=["Speed"], opposes=own["id"])["roll"]
    expect(seen.status).to_contain_text("Ann opposes your roll")
    expect(seen.page.locator("#board")).to_contain_text("against Ann")
    gm.do("void", roll=own["id"])
    seen.press("Go on")
    seen.details("The Detective")
    expect(seen.button("Oppose")).to_be_visible()  # an older roll's
    seen.press("Close")
    seen.waiting()
    seen.press("Oppose", "Roll")
    expect(seen.page.locator("#board")).to_contain_text("against Ann")
    again = last_roll(gm)
    assert again["contest"] == rival["contest"]

    gm.do("void", roll=again["id"])
    seen.waiting()
    seen.press("Oppose")
    gm.do("void", roll=rival["id"])
    seen.sees("so this one stands alone")
    seen.press("Roll")
    expect(seen.page.locator("#board")).to_be_visible()
    assert last_roll(gm)["contest"] is None
    gm.do("void", roll=last_roll(gm)["id"])
    sides = [{"seat": ann.id}, {"seat": bo.id}]
    gm.do("signal_call", rollers=sides, aspects=["Speed"], opposed=True)
    expect(seen.page.locator("#called")).to_contain_text("against Ann")


def test_a_skill_is_found_as_in_the_terminal_and_the_one_in_sight_is_rolled(screen, server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    skills = ["Équitation", "Schießen", *(f"Lore {n}" for n in range(16))]
    rated = {name: {"attribute": "Dexterity", "rating": 3} for name in skills}
    ann.do("create_character", sheet=example_sheet("agent", skills=rated))
    seen = screen(ann)
    seen.press("Make a roll")
    seen.tick("Lore 1 3")
    seen.fill("Find a Skill", "equitation")
    seen.sees("Équitation", "Lore 1")
    seen.fill("Find a Skill", "schiessen")
    seen.page.keyboard.press("Enter")
    with seen.terms():
        seen.tick("Blind")
    seen.press("Roll")
    seen.sees("for the GM's eyes only")
    made = last_roll(gm)
    assert made["working"]["skill"] == "Schießen"
    gm.do("reveal", roll=made["id"])
    seen.press("How it adds up")
    seen.sees("Schießen")
    seen.press("Close", "Make a roll")
    seen.fill("Or type a Base Chance", "9+5")
    seen.sees("Target 70")

    def in_browser(function, texts):
        module = imported("core/names.js")
        return seen.page.evaluate(f"async texts => texts.map({module}.{function})", texts)

    typed = [
        "STRAẞE",
        " Łódź  Œuvre",
        "O’Neil–Smith",
        "ΟΔΟΣ",
        "İıI",
        "ｆｕｌｌ ﬁ",
        "so\u00adft",
        "한글",
    ]
    assert in_browser("fold", typed) == [names.fold(text) for text in typed]
    lists = [
        "A，B",
        "A, B, and C",
        "A; B & C",
        "A; B, C",
        "“A, B”, & C",
        '"A ""B"""',
        "and A",
        " ,",
    ]
    assert in_browser("namesIn", lists) == [notation.names_in(text) for text in lists]


def test_a_lost_answer_uses_up_its_form_and_an_outage_ends_with_its_notice(screen, server):
    gm = server.table("doublezero")
    seen = screen(gm.join("Ann"))
    seen.press("Make a roll")
    seen.lose_answers(gm)
    seen.fill("Base Chance", 14)
    seen.fill("What for", "Jump")
    seen.press("Roll", "Make a roll")
    expect(seen.page.get_by_label("What for")).to_have_value("")

    with seen.terms():
        seen.tick("Blind")  # of which the log tells its roller nothing
    seen.press("Roll")
    seen.sees("The server is not answering")
    seen.page.unroute("**/commands")
    gm.join("Bo")
    seen.press("Make a roll", "Roll")  # its key shows that it arrived
    seen.sees("for the GM's eyes only")
    rolls = [event["roll"] for event in gm.events() if event.get("roll")]
    assert [roll["label"] for roll in rolls] == ["Jump", "", ""]
