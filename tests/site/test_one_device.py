"""A table on one device: passed round, printed, and moved to a server and back."""

import json
import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.screen import DESK, published_roll
from tests.support.server import Server, ok

OTHER_DEVICES = re.compile("invite|link|shared screen|internet|network|blank sheet|report", re.I)
# An invite is its own on each host, and a PDF takes Typst.
NOT_COMPARED = {"/answer", "/invite", "/sheet"}
PRINT = """() => {
    window.print = () => {
        document.body.dataset.printed = document.querySelector("dialog[open]") ? "dialog" : "page";
    };
}"""


def pass_to(seen, name):
    seen.press("Pass")
    expect(seen.page.locator("main")).to_be_hidden()
    seen.press(f"I am {name}")
    expect(seen.page.locator(".titles")).to_contain_text(f"· {name}")


def said(answer, seat):
    text = answer.text.replace(seat.table, "").replace(seat.get()["incarnation"], "")
    return json.loads(text) if "json" in answer.headers["content-type"] else text


def test_a_group_passes_one_device_round_and_keeps_its_secrets(screen):
    seen = screen()
    seen.fill("Table name", "Kitchen")
    seen.tick("DoubleZero")
    seen.press("Start as the GM", "Add a player")
    seen.fill("Name", "Ann")
    seen.submit("Add")
    seen.tab("Table", "Seats")
    seen.press("Add a player")
    seen.fill("Name", "ann")
    seen.press("Add")
    expect(seen.front.get_by_role("alert")).to_contain_text(re.compile("ann", re.I))
    seen.fill("Name", "Bo")
    seen.submit("Add")
    seen.tab("Table", "Records")
    seen.sees("In this browser, on this device, and nowhere else")
    seen.is_sound()

    pass_to(seen, "Ann")
    seen.press("Make a roll")
    seen.fill("Base Chance", 14)
    seen.fill("What for", "Poison the wine")
    pass_to(seen, "Bo")
    seen.press("Make a roll")
    expect(seen.page.get_by_label("What for")).to_have_value("")
    pass_to(seen, "Ann")
    with seen.terms():
        seen.tick("Private")
    seen.press("Roll")
    expect(seen.page.locator("#result")).to_contain_text("Poison the wine")
    pass_to(seen, "Bo")
    assert "Poison" not in seen.page.content()
    pass_to(seen, "GM")
    expect(seen.log).to_contain_text("Poison the wine")

    seen.press("Roll yourself")  # the offer of a copy has to get past the GM's own result
    seen.fill("Base Chance", 9)
    seen.press("Roll")
    expect(seen.page.locator("#result")).to_be_visible()
    seen.tab("Table", "Game sessions")
    seen.press("End the game session")
    seen.submit("End it")
    seen.sees("Keep a copy")
    saved = json.loads(seen.download(seen.button("Save the campaign's file")).read_text())
    assert saved["events"][-1]["type"] == "session_ended"
    expect(seen.page.get_by_text("Keep a copy")).to_have_count(0)
    seen.page.get_by_role("link", name="Your tables").click()
    expect(seen.page.locator("#tables")).to_contain_text("Kitchen")


def test_controls_for_other_devices_are_absent_and_a_sheet_prints(screen, server):
    gm, ann, roll = published_roll(server)
    ann.do("confirm", roll=roll["id"], play={})
    gm.do("write_notes", character=roll["character"], notes="Owes rent", gm_notes="The killer")
    seen = screen(gm, size=DESK)

    def offers_no_other_device():
        controls = seen.page.locator("a, button, label, h2").all_text_contents()
        assert list(filter(OTHER_DEVICES.search, controls)) == []

    for tab in "Play", "Characters", "Table":
        seen.tab(tab)
        offers_no_other_device()
    pages = seen.page.locator(".page-list b").all_text_contents()
    assert {"Seats", "Records"} < set(pages)
    for page in pages:
        seen.tab("Table", page)
        offers_no_other_device()
    seen.details()
    seen.sees("How it adds up")
    offers_no_other_device()
    seen.press("Close")

    seen.tab("Characters", "The Detective")
    seen.sees("The killer")
    seen.page.evaluate(PRINT)
    seen.press("More…", "Print")
    expect(seen.page.locator("body")).to_have_attribute("data-printed", "page")
    paper, _ = PdfReader(BytesIO(seen.page.pdf())).pages
    text = paper.extract_text()
    assert "The Detective" in text and "Binoculars" in text and "Owes rent" in text
    assert "The killer" not in text and "Friday night" not in text


def test_a_printed_doublezero_sheet_has_both_tables(screen, server):
    gm = server.table("doublezero")
    gm.character("agent")
    seen = screen(gm, size=DESK)
    seen.tab("Characters", "The Agent")
    seen.page.evaluate(PRINT)
    seen.press("More…", "Print")
    expect(seen.page.locator("body")).to_have_attribute("data-printed", "page")
    expect(seen.page.locator("#reference")).to_be_hidden()
    sheet, tables = (page.extract_text() for page in PdfReader(BytesIO(seen.page.pdf())).pages)
    assert "The Agent" in sheet
    assert "14 14 28 42 56 70 84 98 112 126 140" in tables and "70 01–06 07–13 14–34" in tables


def test_the_site_makes_an_editions_file_and_prints_its_booklet(screen):
    seen = screen(at="rulebook/?game=signal&success_total=11&edition.title=Harbor")
    seen.sees("Harbor", "11 or more succeeds")
    assert 2 <= len(PdfReader(BytesIO(seen.page.pdf())).pages) <= 4
    expect(seen.button("Print")).to_be_visible()
    saved = seen.download(seen.button("Download with the lesson"))
    seen.page.get_by_role("link", name="Learn it by playing").click()
    seen.sees("1 of 7", "11 or more succeeds")
    seen.page.goto(f"{saved.rename(saved.with_suffix('.html')).as_uri()}#lesson")
    seen.press("Hint", "Solution", "Check")
    seen.sees("Goal met")


def test_a_table_goes_to_the_site_and_back_and_every_read_answers_alike(screen, server, tmp_path):
    """The reads are taken from the API's description, so a new one is compared too."""
    with Server(tmp_path / "club.sqlite") as club:
        gm, ann, first = published_roll(club)
        gm.do("end_session", title="Één nacht")
        gm.do("signal_roll", pool=3, aspects=["Luck"], visibility="private")
        ok(ann.request("PUT", f"/rolls/{first['id']}/draft", json={"play": {"Size": [9]}}))
        export = gm.request("GET", "/export").content
        here = server.seated(server.http.post("/api/imports", content=export))

        paths = ok(club.http.get("/api/openapi.json"))["paths"]
        reads = {it.partition("{table}")[2] for it in paths if "get" in paths[it] and "{t" in it}
        assert {"", "/export", "/recap", "/rolls"} < reads
        reads |= {"/export?format=markdown&zone=Europe/Oslo", "/rolls?q=detective"}
        twin = club.seated(club.http.post("/api/imports", content=export))
        for read in reads - NOT_COMPARED:
            path, _, query = read.format(roll=first["id"], character=first["character"]).partition(
                "?"
            )
            ours, theirs = (it.request("GET", path, params=query) for it in (here, twin))
            assert ours.status_code == theirs.status_code != 404, read
            assert said(ours, here) == said(theirs, twin), read

        (tmp_path / "there.json").write_bytes(export)
        seen = screen()
        seen.upload("Import a table", tmp_path / "there.json")
        pass_to(seen, "Ann")
        expect(seen.aspect("Size").locator(".held")).to_have_text(["9"])
        seen.press("Confirm")
        seen.submit("Confirm anyway")
        pass_to(seen, "GM")
        seen.tab("Table", "Records")
        saved = seen.download(seen.button("Save the campaign's file")).read_bytes()
        back = club.seated(club.http.post("/api/imports", content=saved)).get("/export")
    before = json.loads(export)["events"]
    assert back == json.loads(saved)
    assert back["events"][: len(before)] == before
    assert back["events"][-1]["type"] == "roll_confirmed"


def test_a_link_opens_the_lesson_and_a_wrong_address_says_so(screen):
    seen = screen(at="#practice=doublezero")
    seen.sees("Find the Target")
    seen.page.goto(f"{seen.root}t/0123456789ab")
    seen.sees("Nothing here")
