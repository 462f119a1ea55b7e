"""The GM's first page does one job, and shows the table's play."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESK, PHONE, PUBLISHED_DICE, published_roll

CONTROLS = "a, button, input, select, textarea, summary"


@pytest.mark.parametrize("size", [PHONE, DESK], ids=["phone", "desk"])
@pytest.mark.parametrize(("game", "example"), [("signal", "detective"), ("doublezero", "agent")])
def test_a_table_of_three_has_at_most_20_controls_and_a_call_is_three_steps(
    screen, server, game, example, size
):
    gm = server.table(game)
    for name in "Ann", "Bo", "Cy":
        gm.join(name).character(example, name=f"{name}'s own")
    master = screen(gm, size=size)
    controls = master.page.locator(CONTROLS).filter(visible=True)
    assert 10 < controls.count() <= 20
    for control in controls.all():
        expect(control).to_be_in_viewport(ratio=0.99)
    master.tick("Bo")
    master.fill("What for", "Jump")
    master.press("Call for it")
    expect(master.page.locator(".party li").nth(1)).to_contain_text("Yet to roll Jump")


def test_terms_that_are_set_show_on_the_first_page(screen, server):
    gm = server.table("signal")
    gm.join("Ann")
    master = screen(gm)
    with master.terms():
        master.fill("Aspect 1", "Stealth")
        master.fill("Expenses in ¤", 4)
        master.tick("Private")
    terms = master.page.locator("button.terms")
    expect(terms).to_contain_text("private · 4¤ expenses · Aspects: Stealth, Accuracy, Size")


def test_one_list_shows_who_is_waited_for_who_is_placing_and_who_asks(screen, server):
    gm, _, _ = published_roll(server)
    bo, cy = gm.join("Bo"), gm.join("Cy")
    master = screen(gm)
    gm.do("signal_call", rollers=[{"seat": bo.id}], aspects=["Wit"])
    cy.do("signal_roll", pool=3, aspects=["Wit"], against=[{"name": "Vain", "rank": 1}])
    rows = master.page.locator(".party button")
    expect(rows).to_contain_text(["Placing dice", "Yet to roll", "Needs your answer"])
    rows.last.click()
    master.press("Approve", "Close")
    expect(rows.last).to_contain_text("Yet to roll")


def test_a_contest_says_who_is_ahead_on_each_aspect(screen, server):
    gm, ann, roll = published_roll(server)
    ann.do("confirm", roll=roll["id"], play={"Speed": [9, 9], "Accuracy": [6], "Size": [4, 4]})
    aspects, bo = ["size", "Speed", "Accuracy", "Luck"], gm.join("Bo")
    gm.do("change_table", typed_dice=True)
    rival = bo.do(
        "signal_roll", pool=4, skillset=3, aspects=aspects, dice="8 7 7 5", opposes=roll["id"]
    )
    play = {"size": [8], "Speed": [7], "Accuracy": [7], "Luck": [5]}
    bo.do("confirm", roll=rival["roll"]["id"], play=play)
    master = screen(gm, size=DESK)
    expect(master.page.locator(".party button")).to_contain_text(["on 1 of 3", "on 1 of 4"])
    rows = master.log.locator(".contest tr")
    expect(rows).to_have_count(5)
    assert [
        [" ".join(cell.split()) for cell in row.locator("> *").all_inner_texts()]
        for row in rows.all()
    ] == [
        ["", "The Detective has finished", "Bo has finished"],
        ["Speed", "18 ahead Tier 2", "7 failure"],
        ["Accuracy", "6 failure", "7 ahead failure"],
        ["size", "8 level failure", "8 level failure"],
        ["Luck", "–", "5 failure"],
    ]


def test_the_gms_own_side_has_a_row_and_its_board_shows_what_to_beat(screen, server):
    gm = server.table("signal")
    gm.do("change_table", typed_dice=True)
    ann, master = gm.join("Ann"), screen(gm)
    master.tick("Ann")
    with master.terms():
        master.tick("I roll too")
    master.press("Call for it")
    own = master.page.locator(".party li", has_text="You").get_by_role("button")
    own.click()
    master.press("Roll it")
    master.fill("Dice in the pool", 3)
    master.press("Roll")
    master.sees("Tap dice onto")
    roll = ann.do("signal_roll", call=gm.get()["table"]["calls"][-1]["id"], pool=2, dice="9 9")
    ann.do("confirm", roll=roll["roll"]["id"], play={"Speed": [9, 9]})
    master.sees("Speed: Ann has 18")


def test_the_log_shows_play_and_folds_the_upkeep(screen, server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    ann.character("agent")
    gm.do("change_table", approval=True)
    call = gm.do("doublezero_call", seats=[ann.id], label="Jump")["call"]["id"]
    ann.do("doublezero_roll", call=call, base=14)
    master = screen(gm, size=DESK)
    expect(master.log.locator(".entries > *")).to_contain_text(["Jump", "4 changes to settings"])
    expect(master.log.locator(".entries > *")).to_have_count(2)
    expect(master.log.get_by_text("Ann took a seat")).to_be_hidden()
    master.log.get_by_text("4 changes").click()
    master.sees("Ann took a seat")


def test_the_first_profit_from_bought_groups_points_to_the_money_rules_once(screen, server):
    gm = server.table("signal")
    master, tip = screen(gm), "That roll made a profit"

    def roll(play):
        made = gm.do("signal_roll", pool=12, aspects=["Speed"], dice=PUBLISHED_DICE)["roll"]
        master.sees("Your dice wait")
        gm.do("confirm", roll=made["id"], play=play)
        expect(master.status).not_to_contain_text("Your dice wait")

    roll({"Currency": [9]})
    roll({"Speed": [9, 6]})
    expect(master.page.get_by_text(tip)).to_have_count(0)
    roll({"Speed": [9], "Currency": [6]})
    master.sees(tip, "spent 1¤ to unlock numbers, and was paid 6¤")
    master.press("See the money rules", "Close")
    master.page.reload()
    roll({"Speed": [9], "Currency": [7]})
    expect(master.page.get_by_text(tip)).to_have_count(0)

    gm.do("change_table", ruling_changes={"success_total": 12})
    master.tab("Table", "House rules")
    master.press("Change house rules")
    master.front.get_by_label("Tight money").check()
    expect(master.front.get_by_text("was none, now 6")).to_be_in_viewport()
    master.submit("Save")
    rulings = gm.get()["table"]["setup"]["rulings"]
    kept = {"pay_cap": 6, "pay_with_bought_groups": False, "success_total": 12}
    assert kept.items() <= rulings.items()
