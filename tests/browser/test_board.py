"""Placing Signal Zero's dice."""

from playwright.sync_api import expect

from tests.browser.screen import DESK, PUBLISHED_DICE, centre, published_roll


def on_own_board(master):
    master.waiting()
    master.press("Place dice")
    return master


def test_a_whole_roll_works_by_keyboard_and_is_announced_once(screen, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    ann.character("detective")
    gm.do("change_table", typed_dice=True)
    gm.do("signal_call", rollers=[{"seat": ann.id}], aspects=["Speed", "Size"])
    seen = screen(ann, size=DESK)
    keys = seen.page.keyboard

    def tab_to(control):
        expect(control).to_be_visible()
        for _ in range(30):
            keys.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        raise AssertionError("Tab does not reach it.")

    tab_to(seen.page.get_by_label("Binoculars 2"))
    keys.press("Space")
    tab_to(seen.page.get_by_label("Detective 3"))
    tab_to(seen.page.get_by_label("Your own dice"))
    keys.type("0 0 9 9 4 1\n")
    tab_to(seen.aspect("Speed").get_by_role("radio"))
    keys.type("091")
    keys.press("Backspace")
    keys.press("ArrowDown")
    keys.type("94")
    tab_to(seen.button("Confirm"))
    keys.press("Enter")
    expect(seen.page.locator("#result")).to_be_focused()
    gm.do("change_table", name="Later")
    expect(seen.page.locator("#announcer")).to_contain_text("name: Later")
    said = seen.page.locator("#announcer p").all_inner_texts()
    assert "Speed 19, Tier 2. 2 more for Tier 3." in said
    assert sum("Speed Tier 2, Size Tier 1" in line for line in said) == 1


def test_dice_drag_onto_between_and_off_aspects(screen, server):
    seen = screen(published_roll(server)[1], size=DESK)
    seen.group(9).drag_to(seen.aspect("Size"))
    expect(seen.aspect("Size").locator(".total")).to_have_text("total 9")
    seen.button("Take 9 back from Size").drag_to(seen.aspect("Accuracy"))
    expect(seen.aspect("Accuracy").locator(".total")).to_have_text("total 9")
    expect(seen.aspect("Size").locator(".total")).to_have_text("total 0")
    seen.button("Take 9 back from Accuracy").drag_to(seen.page.locator(".target"))
    expect(seen.group(9)).to_have_accessible_name("2×9, 2 left, free to keep")


def test_a_finger_taps_and_drags_and_a_swipe_moves_no_die(screen, server):
    seen = screen(published_roll(server)[1])
    seen.group(6).tap()
    expect(seen.aspect("Speed").locator(".total")).to_have_text("total 6")
    seen.swipe(centre(seen.group(9)), centre(seen.aspect("Accuracy")), hold=300)
    expect(seen.aspect("Accuracy").locator(".total")).to_have_text("total 9")
    for held in (seen.group(7), seen.button("Take 9 back from Accuracy")):  # these only scroll
        seen.swipe(centre(held), centre(seen.aspect("Speed")), hold=50)
    expect(seen.page.locator(".held")).to_have_text(["6", "9"])
    expect(seen.aspect("Speed").locator(".total")).to_have_text("total 6")


def test_the_board_follows_the_limits_on_pay_that_the_gm_sets(screen, server):
    gm = server.table("signal")
    master = screen(gm, size=DESK)
    master.tab("Table", "House rules")
    master.press("Change house rules")
    master.fill("Most ¤ that one roll pays", 7)
    master.front.get_by_label("A roll that buys a group still pays").uncheck()
    master.submit("Save")
    master.sees("7 (usually none)")
    gm.do("change_table", typed_dice=True)
    ann = gm.join("Ann")
    ann.do("signal_roll", pool=3, aspects=["Speed"], dice="9 9 6")
    seen = screen(ann)
    seen.sees("A roll pays at most 7¤. A roll that buys a group pays nothing.")
    seen.place("Currency", 9)
    seen.sees("+7¤ pay")
    seen.place("Speed", 6)
    expect(seen.aspect("Currency")).to_contain_text("pays 0¤")
    expect(seen.page.locator(".money")).not_to_contain_text("pay")


def test_a_fifth_group_is_bought_and_a_sixth_is_past_the_purse(screen, server):
    seen = screen(published_roll(server, currency=1)[1])
    seen.place("Speed", 9, 6, 4, 3)
    expect(seen.group(7)).to_have_accessible_name("1×7, 1 left, unlock for 1¤")
    expect(seen.group(7)).to_contain_text("Unlock for 1¤")
    seen.group(7).click()
    seen.sees("4 free + 1 unlocked", "Purse 1¤ → −4¤")
    seen.group(1).click(force=True)
    seen.sees("That would cost 2¤ in all, and you have 1¤")
    seen.press("Undo")
    seen.sees("4 of 4 numbers used")


def test_a_refusal_that_quotes_the_purse_lasts_only_while_the_purse_holds_that(screen, server):
    gm, ann, roll = published_roll(server, currency=0)
    seen = screen(ann)
    seen.place("Speed", 9, 6, 4, 3)
    seen.group(7).click(force=True)
    gm.do("rename_seat", seat=ann.id, name="Anna")
    seen.sees("Anna", "and you have 0¤")
    gm.do("change_purse", character=roll["character"], amount=3)
    seen.sees("Purse 3¤")
    expect(seen.front.locator(".dock").get_by_text("and you have")).to_have_count(0)


def test_wants_give_the_published_play_and_marks_reach_the_sheet(screen, server):
    gm, ann, _ = published_roll(server)
    seen = screen(ann)
    seen.press("Other plays")
    seen.sees("Wins every Aspect")
    seen.front.get_by_text("Say what you want").click()
    wants = {"Speed": "no harm", "Accuracy": "Tier 2", "Size": "Tier 2", "Currency": "pays 6¤"}
    for aspect, want in wants.items():
        seen.front.get_by_role("combobox", name=aspect).select_option(label=want)
    best = seen.front.locator(".offer.best")
    expect(best).to_contain_text("Speed failure Accuracy Tier 2 Size Tier 2 Currency pays")
    expect(best).to_be_in_viewport(ratio=1)
    seen.page.reload()  # the wants are remembered
    seen.press("Other plays")
    expect(best).to_contain_text("Speed failure Accuracy Tier 2 Size Tier 2 Currency pays")
    best.click()
    expect(seen.aspect("Size")).to_contain_text("Tier 2")
    seen.press("Undo")
    seen.place("Reputation", 9, 9)
    seen.press("Confirm")
    seen.sees("Extra bad: Speed, Accuracy, Size.")
    seen.submit("Confirm anyway")
    seen.sees("2 marks on Seattle's Greatest Detective")
    master = screen(gm)
    master.tab("Characters", "The Detective")
    master.press("Turn into Ranks")
    master.submit("Turn them into Ranks")
    master.sees("Seattle's Greatest Detective 5")


def test_the_gm_amends_adds_a_trait_and_voids(screen, server):
    gm, ann, _ = published_roll(server, equipment={"Binoculars": 2, "Camera": 1})
    master, seen = screen(gm, size=DESK), screen(ann)
    seen.place("Size", 9)
    seen.place("Speed", 9)
    master.waiting()
    master.press("Amend", "Remove Size")
    master.submit("Amend")  # by itself, since one Aspect in another's place is a rename
    master.waiting()
    master.press("Amend", "+ Aspect")
    master.page.keyboard.type("Stealth")
    master.submit("Amend")
    expect(seen.aspect("Stealth")).to_be_visible()
    expect(seen.group(9)).to_have_accessible_name("2×9, 1 left, kept")
    master.waiting()
    master.press("Add a trait")
    master.fill("Your own dice", "0")
    master.submit("Add it")
    expect(seen.group(10)).to_be_visible()
    seen.sees("13 dice", "Purse 4¤")
    master.waiting()
    master.press("Void")
    master.submit("Void it")
    seen.sees("That roll was voided")
    seen.tab("Characters")
    seen.sees("5¤ in the purse")
    expect(seen.log.locator(".voided")).to_have_count(1)


def test_twenty_dice_and_six_aspects_fit_a_small_phone(screen, server):
    gm = server.table("signal")
    aspects = [{"name": letter * 80, "decides": "long " * 20} for letter in "ABCDEF"]
    dice = " ".join(f"2x{face}" for face in range(1, 11))
    gm.do("signal_roll", pool=20, skillset=9, aspects=aspects, dice=dice)
    seen = on_own_board(screen(gm))
    seen.place("F" * 80, *[face for face in range(1, 11) for _ in range(2)])
    for part in [*seen.page.locator(".aspect").all(), seen.button("Confirm")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    seen.is_sound()


def test_opposed_rolls_show_side_by_side_after_consent(screen, server):
    gm = server.table("signal")
    ann, bo = gm.join("Ann"), gm.join("Bo")
    ann.character("detective")
    bo.character("detective", name="The Rival", baggage={"Vain": 2})
    first, second = screen(ann), screen(bo)
    first.press("Make a roll")
    with first.terms():
        first.page.get_by_label("Pick an opponent's trait").select_option(label="The Rival: Vain 2")
    first.press("Ask to roll")
    first.sees("Your roll waits for Bo")
    second.sees("Ann asks to use your trait", "+2 dice from the opponent's Vain")
    second.waiting()
    second.press("Agree")
    first.sees("Approved", "6 dice")
    first.press("Roll")
    second.press("Oppose", "Roll")
    master = screen(gm, size=DESK)
    expect(master.log.locator(".contest").get_by_text("is placing")).to_have_count(2)
    for seen in (first, second):
        seen.press("Confirm")
        seen.submit("Confirm anyway")
    sides = second.page.locator("#result .contest thead th")
    expect(sides).to_have_text(["The Detective has finished", "The Rival has finished"])
    second.sees("Ahead on none of 3")
    second.is_sound()


def test_the_board_explains_itself_by_the_tables_own_rules(screen, server):
    gm = server.table("signal")
    rules = {"success_total": 10, "free_groups": 0, "standard_aspects": []}
    gm.do("change_table", rulings=rules)
    gm.do("signal_roll", pool=3, aspects=["Speed", "Size"], dice="9 9 4")
    seen = on_own_board(screen(gm))
    seen.sees("10 or more wins an Aspect", "No number is free")
    expect(seen.pane.locator(".harm, .standard")).to_have_count(0)
    seen.group(9).click()
    seen.page.keyboard.press("ArrowDown")
    seen.page.keyboard.press("9")
    expect(seen.aspect("Size").locator(".total")).to_have_text("total 9")
    seen.sees("0 free + 1 unlocked", "wins 0 of 2")
    seen.press("What the words mean")
    seen.sees("10–15 Tier 1", "Money, kept in your purse")
    seen.is_sound()


def test_harm_is_asked_about_only_in_a_play_that_was_not_suggested(screen, server):
    gm = server.table("signal")
    gm.do("signal_roll", pool=2, aspects=["Speed", "Size"], dice="7 1")
    seen = on_own_board(screen(gm))
    seen.place("Speed", 1)
    seen.press("Confirm")
    seen.sees("Extra bad: Speed, Size.", "or to try Suggest")
    seen.press("Close", "Suggest")
    expect(seen.page.locator(".held")).to_have_text(["7"])
    seen.press("Confirm")
    seen.sees("1 extra bad", "How it adds up")


def test_suggest_waits_for_a_slow_answer_unless_a_die_is_placed_meanwhile(screen, server):
    seen, held = screen(published_roll(server)[1]), []
    for die, placed in (None, 9), (7, 1):
        seen.page.route("**/advice", lambda route: held.append(route))
        seen.page.reload()
        seen.button("Suggest").click()
        expect(seen.button("Suggest")).to_have_attribute("aria-busy", "true")
        if die:
            seen.group(die).click()
        with seen.page.expect_response("**/advice"):
            seen.page.unroute("**/advice")
        seen.press("Other plays")
        seen.sees("Wins every Aspect")
        seen.press("Close")
        expect(seen.page.locator(".held")).to_have_count(placed)
        seen.press("Undo")


def test_an_aspect_that_is_added_out_of_sight_is_pointed_to(screen, server):
    gm, ann, roll = published_roll(server)
    seen = screen(ann)
    seen.sees("Rewards, safe to leave empty")
    gm.do("amend", roll=roll["id"], aspects=["Speed", "Accuracy", "Size", "Luck"])
    seen.press("↓ Make room for Luck")
    for aspect in seen.page.locator(".aspect").all():
        expect(aspect).to_be_in_viewport(ratio=0.99)


def test_a_tap_on_a_narrow_aspect_that_is_full_of_dice_picks_it(screen, server):
    seen = screen(published_roll(server)[1])
    seen.place("Advancement", 3, 3, 3, 4)
    seen.place("Speed")
    seen.page.touchscreen.tap(**centre(seen.page.locator(".held").first))
    seen.sees("Advancement 13: 3 more for Tier 2")
    seen.page.locator(".held").last.tap()
    seen.sees("Advancement 10")


def test_a_roll_with_no_purse_is_offered_a_purchase_only_on_request(screen, server):
    gm = server.table("signal")
    gm.do("signal_roll", pool=12, aspects=["Speed", "Size"], dice=PUBLISHED_DICE)
    seen = on_own_board(screen(gm))
    seen.press("Other plays")
    offers = seen.front.locator(".offer")
    expect(offers.first).to_be_visible()
    expect(offers.filter(has_text="costs")).to_have_count(0)
    seen.front.get_by_text("Say what you want").click()
    seen.front.get_by_label("Spend to unlock numbers").select_option(label="up to 1¤")
    offers.first.click()
    seen.sees("1 free + 1 unlocked")
