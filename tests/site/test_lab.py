"""The lab on the site: a table's lab can be sent to a friend, and any link applied to a table."""

import httpx
from playwright.sync_api import expect

from tests.browser.test_lab import SUCCESS, link, success_total


def test_the_address_of_a_tables_lab_is_a_page_that_the_static_host_has(screen, server):
    seat = server.table("signal", name="Friday")
    seat.do("change_table", ruling_changes={"success_total": 12})
    gm = screen(seat)
    gm.tab("Table", "House rules")
    link(gm, "Try other rules in the lab").click()
    gm.sees("Back to Friday", "94.6% of 12")
    address = gm.page.url
    assert "success_total=12" in address
    assert httpx.get(address, follow_redirects=True, trust_env=False).status_code == 200
    gm.page.reload()
    gm.sees("Back to Friday", "94.6% of 12")

    friend = screen(at=address.removeprefix(gm.root).replace(seat.table, "unknown"))
    friend.sees("94.6% of 12")
    expect(friend.page.get_by_text("Back to Friday")).to_have_count(0)
    link(friend, "Try it").click()
    friend.sees("12 or more succeeds")


def test_a_shared_link_applies_to_a_table_only_while_the_device_is_its_gms(screen, server):
    mine, passed = (server.table("signal", name=name) for name in ("Mine", "Passed"))
    screen(passed.join("Ann"))
    server.table("signal", name="Other")
    gm = screen(at="lab?success_total=11")
    gm.press("Apply…")
    tables = gm.front.get_by_label("To the table")
    tables.select_option(label="Mine")
    assert "Passed" not in tables.locator("option").all_text_contents()
    gm.sees(f"{SUCCESS}: was 13, now 11.")
    gm.press("Apply")
    link(gm, "Open the table").click()
    gm.sees("Play")
    assert success_total(mine) == 11
