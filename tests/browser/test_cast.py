"""Non-player characters, notes, first characters and what results mean, through the pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import published_roll
from tests.support.server import ok


def make_guard(master, game):
    master.tab("Characters")
    master.press("New character")
    master.fill("Name", "Guard")
    if game == "signal":
        master.fill("Attribute 1: name", "Perception")
    master.fill("Attribute 1: Rank" if game == "signal" else "Attribute 4: Rating", 9)
    master.is_sound()
    master.submit("Save")


def test_a_guard_is_made_from_one_rating_and_his_copy_rolls(screen, server):
    master = screen(server.table("doublezero"))
    make_guard(master, "doublezero")
    master.press("More…", "Duplicate")
    master.sees("Guard 2")
    master.tab("Characters", "Guard")
    master.press("Edit")
    master.fill("Attribute 2: Rating", 4)
    master.submit("Save")
    master.sees("Strength")
    master.tab("Play")
    master.press("Roll yourself")
    master.front.get_by_label("Roll as").select_option(label="Guard 2")
    master.sees("Tap an Attribute")
    master.tick("Perception 9")
    master.press("Roll", "How it adds up")
    master.sees("Perception 9 without a Skill")


def test_the_gm_makes_a_character_for_a_player_and_keeps_what_was_typed(screen, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    master = screen(gm)
    master.tab("Characters")
    master.press("New character")
    master.fill("Name", "Mara")
    master.fill("Attribute 1: name", "Cunning")
    master.fill("Attribute 1: Rank", 3)
    master.front.get_by_role("combobox", name="For").select_option(label="Ann")
    master.fill("Behavior 1: name", "Wealth")
    master.fill("Behavior 1: Rank", 1)
    master.submit("Save")
    (sheet,) = ann.get()["table"]["characters"]
    assert (sheet["seat"], sheet["data"]["attributes"]) == (ann.id, {"Cunning": 3})


def test_a_guard_with_one_trait_opposes_a_roll(screen, server):
    gm, _, roll = published_roll(server)
    gm.do("confirm", roll=roll["id"], play={"Speed": [9, 9, 6, 6]})
    master = screen(gm)
    make_guard(master, "signal")
    master.details()
    master.press("Oppose", "Roll")
    master.sees("Guard · 9 dice", "against The Detective")


def test_notes_written_at_once_both_hold_and_the_gms_are_not_the_players(screen, server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    ann.character("detective")
    master, player = screen(gm), screen(ann)
    for seen, line in (master, "Wounded"), (player, "Owes <b>Bo</b>\nTall"):
        seen.tab("Characters", "The Detective")
        seen.press("Notes")
        seen.fill("Notes", line)
    master.fill("GM's notes", "Doomed")
    master.page.reload()
    master.sees("This is as you left it")
    master.is_sound()
    player.submit("Save")
    master.submit("Save")
    expect(player.pane.locator(".written")).to_have_text(["Owes <b>Bo</b>\nTall\nWounded"])
    master.sees("Doomed")


@pytest.mark.parametrize(
    ("game", "example", "name", "meaning"),
    [
        ("doublezero", "agent", "The Agent", "An 8 alone succeeds 40%"),
        ("signal", "detective", "The Detective", "Each Rank is a die"),
    ],
)
def test_a_first_character_starts_from_the_example_or_the_gms_offer(
    screen, server, game, example, name, meaning
):
    gm = server.table(game)
    gm.character(example, name="Rookie", notes="Keen")
    master, player = screen(gm), screen(gm.join("Ann"))
    master.tab("Characters", "Rookie")
    master.press("More…", "Offer…")
    master.submit("Offer")
    player.press("Make a roll", "Make your character")
    player.sees(meaning)
    player.tick(f"{name} (example)")
    expect(player.front.get_by_label("Name", exact=True)).to_have_value(name)
    player.fill("Name", "Renée")
    player.tick("Rookie (from the GM)")
    player.is_sound()
    player.submit("Save")
    offered, made = (sheet["data"] for sheet in gm.get("")["table"]["characters"])
    assert made == offered | {"name": "Renée"}


def test_the_form_suggests_the_names_that_were_rolled_in_public(screen, server):
    gm, *_ = published_roll(server, attributes={"Cunning": 3, "Unrolled": 1})
    player = screen(gm.join("Bo"))
    player.press("Make a roll", "Make your character")
    cell = player.front.get_by_label("Attribute 1: name")
    options = player.front.locator(f"#{cell.get_attribute('list')} option")
    expect(options).to_have_count(1)
    expect(options).to_have_attribute("value", "Cunning")


def test_a_result_says_what_it_means_in_the_story(screen, server):
    gm, ann, roll = published_roll(server)
    gm.do("confirm", roll=roll["id"], play={"Speed": [9, 9, 6, 6], "Size": [4, 4]})
    agency = server.table("doublezero")
    agency.do("doublezero_roll", base=14, dice="12")
    for seat, game, had in (
        (ann, "signal", ["Tier 3 and up", "Extra bad", "Failure"]),
        (agency, "doublezero", ["Very Good"]),
    ):
        lines = ok(server.http.get(f"/api/games/{game}"))["results"]["lines"]
        meanings = {line["name"]: line["meaning"] for line in lines}
        seen = screen(seat)
        seen.details()
        expect(seen.front.locator(".meaning")).to_have_text([meanings[name] for name in had])
        seen.is_sound()
