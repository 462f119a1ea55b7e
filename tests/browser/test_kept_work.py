"""What a person has typed outlasts Escape, Back, a reload, and other people's changes."""

from playwright.sync_api import expect

from tests.support.server import EXAMPLES


def test_a_character_outlasts_escape_back_and_a_reload_and_merges_with_an_edit(screen, server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    seen = screen(ann)
    page, dialog = seen.page, seen.page.locator("dialog[open]")
    name, tab = dialog.get_by_label("Name", exact=True), page.locator("nav [aria-current]")
    seen.tab("Characters")
    seen.press("New character")
    seen.fill("Name", "Ren")
    for leave in (lambda: page.keyboard.press("Escape"), page.go_back):
        leave()
        expect(dialog).to_have_count(0)
        seen.press("New character")
        expect(name).to_have_value("Ren")
    page.reload()
    expect(name).to_have_value("Ren")
    seen.press("Start again")
    expect(name).to_have_value("")
    seen.press("Close")
    expect(tab).to_have_text("Characters")
    page.go_back()
    expect(tab).to_have_text("Play")
    page.go_forward()

    seen.upload("Import a file", EXAMPLES / "agent.toml")
    seen.press("Edit")
    (sheet,) = gm.get()["table"]["characters"]
    skill, whose = next(iter(sheet["data"]["skills"])), {"character": sheet["id"]}
    seen.fill("Skill 1: Rating", 12)
    gm.do(
        "edit_character",
        **whose,
        renames={"skills": {skill: "Piloting"}},
        changes={"skills": {"Piloting": {"attribute": "Willpower"}}},
    )
    page.reload()
    seen.submit("Save")
    skills = gm.get()["table"]["characters"][0]["data"]["skills"]
    assert skills["Piloting"] == {"attribute": "Willpower", "rating": 12}

    seen.press("‹ All characters")
    seen.upload("Import a file", EXAMPLES / "agent.toml")
    seen.submit("Import")
    assert gm.get()["table"]["characters"] == [sheet]
    seen.tab("Characters", "The Agent")
    seen.press("Edit")
    gm.do("remove_character", **whose)
    expect(dialog).to_have_count(0)


def test_the_gms_forms_outlast_a_join_a_composition_and_a_later_change(screen, server, tmp_path):
    gm = server.table("signal")
    master = screen(gm)
    master.fill("What for", "Amb")
    gm.join("Ann")
    expect(master.pane.get_by_label("Ann", exact=True)).to_be_visible()
    master.page.keyboard.type("ush")
    expect(master.page.get_by_label("What for")).to_have_value("Ambush")

    with master.terms():
        master.press("Save as a set")
        box = master.page.get_by_label("The set's name")
        box.fill("待")
        box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
        box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
        box.fill("待ち伏せ")
        box.press("Enter")
        master.sees("待ち伏せ")
    assert list(gm.get()["table"]["setup"]["aspect_sets"]) == ["待ち伏せ"]

    master.tab("Table", "House rules")
    master.press("Change house rules")
    master.fill("Least total that succeeds", 12)
    gm.do("change_table", ruling_changes={"extra_trait_cost": 3})
    other = tmp_path / "other.toml"
    other.write_text("[doublezero]\n")
    master.upload("Read a rules file", other)
    expect(master.front.get_by_role("alert")).to_contain_text("other.toml")
    master.page.reload()
    expect(master.front.get_by_label("Least total that succeeds")).to_have_value("12")
    master.submit("Save")
    rulings = gm.get()["table"]["setup"]["rulings"]
    assert (rulings["success_total"], rulings["extra_trait_cost"]) == (12, 3)
