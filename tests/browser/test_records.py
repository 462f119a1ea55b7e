"""The log, the ledger, the results and the exports say what is so."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.screen import published_roll


def test_news_of_an_old_roll_is_a_line_and_the_roll_keeps_its_place(screen, server):
    gm = server.table("doublezero")
    ann = gm.join("Ann")
    told, undone = (ann.do("doublezero_roll", base=9, label=name)["roll"] for name in "AB")
    hidden = gm.do("doublezero_roll", base=9, label="C", visibility="private")["roll"]
    newest_first = [f"Roll {number}" for number in range(60, 0, -1)]
    for label in reversed(newest_first):
        gm.do("doublezero_roll", base=9, label=label)
    ann.do("tell_story", roll=told["id"], story="It creaked")
    seen = screen(ann)
    gm.do("undo", roll=undone["id"])
    gm.do("reveal", roll=hidden["id"])
    expect(seen.log).to_contain_text("GM revealed the roll")
    seen.tab("Log")
    lines = ["GM revealed the roll", "GM undid the roll", "Ann told what"]
    expect(seen.log.locator(".line")).to_contain_text(lines)
    old = seen.log.locator(".line ~ .roll")
    expect(old.locator(".label")).to_have_text(["C", "B", "A"])
    expect(old.locator("time")).to_have_count(0)
    for cards in (30, 60):
        expect(seen.log.locator(".roll")).to_have_count(cards)
        seen.press("Show earlier")
    expect(seen.log.locator(".label")).to_have_text(["C", *newest_first, "B", "A"])
    seen.log.locator(".folded summary").last.click()
    seen.sees("GM set up the table")


def test_a_phone_shows_a_whole_groups_results_and_a_blind_one_once_revealed(screen, server):
    gm = server.table("doublezero")
    ann, *others = (gm.join(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed"))
    seen, master = screen(ann), screen(gm)
    gm.do("doublezero_call", seats=[seat.id for seat in (ann, *others)])
    calls = {call["seat"]: call["id"] for call in gm.get()["table"]["calls"]}
    for seat in others[:2]:
        seat.do("doublezero_roll", base=9, call=calls[seat.id])
    seen.fill("Base Chance", 9)
    seen.press("Roll")
    expect(seen.page.locator("#result")).to_be_visible()
    for seat in others[2:]:
        seat.do("doublezero_roll", base=9, call=calls[seat.id])
    told = master.pane.locator(".party li", has=master.page.locator(".stamp"))
    expect(told.locator("label")).to_have_text(["Ann", "Bo", "Cy", "Di", "Ed"])
    rollers = ".pane .roll-head strong"
    expect(seen.page.locator(rollers)).to_have_text(["Ann", "Ed", "Di", "Cy", "Bo"])
    seen.page.reload()
    expect(seen.page.locator(rollers)).to_have_text(["Ann", "Ed", "Di", "Cy", "Bo"])

    gm.do("doublezero_call", seats=[ann.id], visibility="blind", label="Listen")
    expect(seen.page.locator(rollers)).to_have_count(0)
    seen.fill("Base Chance", 9)
    seen.press("Roll")
    seen.sees("for the GM's eyes only")
    gm.do("reveal", roll=max(event["roll"]["id"] for event in gm.events() if "roll" in event))
    expect(seen.page.locator("#result")).to_contain_text("Listen")


def test_the_ledger_says_when_it_is_out_of_reach_and_follows_an_undo(screen, server):
    gm, ann, roll = published_roll(server)
    done = ann.do("confirm", roll=roll["id"], play={"Speed": [9, 9]})
    master = screen(gm)
    master.details()
    master.press("Undo")
    master.sees(*done["words"]["undoing"] or ["something to undo"])
    master.press("Close")
    master.tab("Characters", "The Detective")
    master.page.route("**/ledger", lambda route: route.abort())
    master.press("Ledger")
    master.sees("not answering")
    expect(master.front.get_by_role("table")).to_have_count(0)
    master.page.unroute("**/ledger")
    master.sees("opening")
    undo = gm.do("undo", roll=roll["id"])
    expect(master.front.locator("tbody th").first).to_contain_text(undo["ledger"])
    master.press("Close")
    master.tab("Log")
    expect(master.log.locator(".line").first).to_contain_text(undo["headline"])


def test_an_export_is_named_for_its_table_and_the_readers_day(screen, server):
    gm = server.table("doublezero")
    gm.do("change_table", name="Vol. 2")
    for zone in "Pacific/Kiritimati", "Pacific/Pago_Pago":  # never on the same day
        master = screen(gm, timezone_id=zone)
        master.tab("Table", "Records")
        before = datetime.now(ZoneInfo(zone))
        with master.page.expect_download() as started:
            master.press("JSON")
        names = {f"vol-2-{now.date()}.json" for now in (before, datetime.now(ZoneInfo(zone)))}
        assert started.value.suggested_filename in names


def test_exports_are_in_the_browsers_zone_or_else_in_utc(screen, server):
    gm = server.table("doublezero")
    gm.do("doublezero_roll", base=9)
    master = screen(gm, timezone_id="Europe/Berlin")
    master.tab("Table", "Records")
    heads = master.download(master.button("CSV with semicolons")).read_text("utf-8").split("\n")[0]
    assert ";" in heads and "Europe/Berlin" in heads
    master.page.evaluate(
        "() => { Intl.DateTimeFormat.prototype.resolvedOptions = () => ({timeZone: 'Atlantis'}) }"
    )
    assert "UTC" in master.download(master.button("Markdown")).read_text("utf-8")
