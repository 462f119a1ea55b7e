"""Getting to a seat, and back to it."""

from playwright.sync_api import expect

from tests.store.club import run_sql
from tests.support.server import EXAMPLES, Server, ok


def at_the_door(screen, gm):
    seen = screen()
    seen.page.goto(f"{seen.root}t/{gm.table}/join#invite={gm.invite}")
    return seen


def ask_for(seen, name):
    seen.press(name)
    seen.sees("Tell the GM this code")
    return seen.page.locator("#code").inner_text()


def test_the_gm_tells_two_claimants_apart_and_admits_one_with_a_tap(screen, server):
    gm = server.table("signal")
    gm.join("Ann").character("detective")
    master, real, rival = screen(gm), at_the_door(screen, gm), at_the_door(screen, gm)
    real.fill("Your name", "ann")
    real.press("Take a seat")  # which is refused, and offers the seats
    expect(real.page.locator("#players button")).to_have_text(["Ann"])
    rival.page.get_by_text("I already have a seat here").click()
    code, other = ask_for(real, "Ann"), ask_for(rival, "Ann")
    real.page.reload()
    real.sees(code)
    real.is_sound()
    master.sees("Someone asks for the seat of Ann")
    master.waiting()
    master.sees(code, other)
    master.is_sound()
    master.front.locator(".claim", has_text=other).get_by_text("Refuse").click()
    rival.sees("The GM did not admit you")
    master.press("Close", "Invite")
    master.press("Admit")
    real.sees("Signal Zero · Ann")
    real.tab("Characters")
    real.sees("Binoculars")
    assert real.page.evaluate("Object.keys(localStorage).filter(k => k.startsWith('door'))") == []
    expect(master.page.locator(".claim")).to_have_count(0)
    assert rival.page.context.cookies() == []


def test_a_claimant_cancels_and_can_ask_again(screen, server):
    gm = server.table("signal")
    gm.join("Ann")
    master, seen = screen(gm), at_the_door(screen, gm)
    master.waiting()
    seen.page.get_by_text("I already have a seat here").click()
    master.sees(ask_for(seen, "Ann"))
    seen.sees("ends after 10 minutes")
    seen.press("Cancel")
    seen.sees("Your name")
    expect(seen.page.locator("#problem")).to_be_empty()
    expect(master.page.locator(".claim")).to_have_count(0)
    master.sees(ask_for(seen, "Ann"))


def test_a_claim_that_expires_leaves_both_pages(screen, server):
    gm = server.table("signal")
    gm.join("Ann")
    master, seen = screen(), at_the_door(screen, gm)
    master.page.clock.install()
    master.page.goto(f"{master.root}t/{gm.table}/join#seat={gm.token}")
    master.waiting()
    seen.page.get_by_text("I already have a seat here").click()
    master.sees(ask_for(seen, "Ann"))
    seen.page.clock.set_fixed_time(gm.get()["door"]["claims"][0]["expires"])
    past = "UPDATE credentials SET expires = 1 WHERE kind = 'claim'"
    run_sql(server.database, f"{past} AND table_id = '{gm.table}'")
    seen.sees("The GM did not answer in time", "Your name")
    master.page.clock.run_for(20_000)
    expect(master.page.locator(".claim")).to_have_count(0)


def test_a_link_opens_with_its_sentences_punctuation(screen, server):
    gm = server.table("signal")
    seen, shown = screen(), ok(gm.request("POST", "/screens"))
    table = f"{seen.root}t/{gm.table}"
    for link, text in (
        (f"join#invite={gm.invite}.", "Your name"),
        (f"screen#screen={shown['token']}).", "Friday night"),
        (f"join#invite={gm.invite}_", "Your name"),
        (f"join#seat={gm.token}”,", "Invite players"),
    ):
        seen.page.goto("about:blank")  # or a change of fragment alone would load nothing
        seen.page.goto(f"{table}/{link}")
        seen.sees(text)


def test_the_home_page_asks_for_a_key_once_one_is_wanted_and_keeps_what_was_typed(screen, tmp_path):
    with Server(tmp_path / "db") as server:
        seen = screen(at=f"{server.url}/")
        expect(seen.page.get_by_label("The host's key")).to_be_hidden()
        seen.fill("Table name", "Club")
        seen.tick("DoubleZero")
        server.stop()
        server.flags = "--create-key", "sesame"
        server.start()
        seen.press("Start as the GM")
        expect(seen.page.get_by_label("The host's key")).to_be_focused()
        seen.fill("The host's key", "guess")
        seen.press("Start as the GM")
        seen.sees("That is not the host's key")
        seen.is_sound()
        seen.fill("The host's key", "sesame")
        seen.press("Start as the GM")
        seen.sees("Club", "DoubleZero · GM")


def test_a_seat_whose_answer_is_lost_is_still_entered(screen, server):
    gm = server.table("doublezero")

    def lose(route):
        ok(gm.request("POST", "/seats", json=route.request.post_data_json))
        route.abort()

    for name, carry_on in ("Ann", "tap"), ("Bo", "reload"):
        seen = at_the_door(screen, gm)
        seen.page.route("**/seats", lose, times=1)
        seen.fill("Your name", name)
        seen.press("Take a seat")
        seen.sees("not answering")
        seen.press("Take a seat") if carry_on == "tap" else seen.page.reload()
        seen.sees(f"DoubleZero · {name}")
    assert [seat["name"] for seat in gm.get()["table"]["seats"]] == ["GM", "Ann", "Bo"]


def test_a_bad_an_imported_and_a_deleted_table_each_say_what_they_are(screen, server, tmp_path):
    gm = server.table("doublezero")
    seen, master = screen(gm.join("Ann")), screen()
    export = gm.request("GET", "/export").content
    for name, content in ("cut.json", export[:-20]), ("whole.json", export):
        (tmp_path / name).write_bytes(content)
    master.upload("Import a table", tmp_path / "cut.json")
    master.sees("The export is cut short, or is not JSON, after event 1.")
    master.upload("Import a table", tmp_path / "whole.json")
    master.sees("Friday night (imported)", "The players need new links")
    master.tab("Table", "Seats")
    expect(master.pane.get_by_role("listitem").filter(has_text="no link")).to_contain_text("Ann")
    gm.request("DELETE")
    seen.sees("This table has been deleted")


def test_the_invite_offers_the_computers_other_addresses(screen, server):
    gm = server.table("signal")
    master = screen(gm)
    addresses = [master.root, "http://other.test:8700/"]

    def with_addresses(route):
        invite = ok(gm.request("GET", f"/invite?{route.request.url.partition('?')[2]}"))
        route.fulfill(json=invite | {"addresses": addresses})

    master.page.route("**/invite?*", with_addresses)
    master.press("Invite")
    master.front.get_by_label("try another address").select_option(label="other.test")
    link = f"{addresses[1]}t/{gm.table}/join#invite={gm.invite}"
    expect(master.front.get_by_label("Link", exact=True)).to_have_value(link)


def test_a_character_file_that_is_imported_as_a_table_says_what_it_is(screen):
    seen = screen()
    seen.upload("Import a table", EXAMPLES / "agent.toml")
    seen.sees("It is TOML. For a character or house rules file, start a table")
