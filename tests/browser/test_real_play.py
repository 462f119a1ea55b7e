from axe_playwright_python.sync_playwright import Axe

from tests.table.playing import PLAY, stakeout

NAME = "<img src=x onerror=alert(1)> $\\frac$"


def test_the_gm_opens_the_report_on_real_play_from_the_table(server, screen):
    gm = server.table("signal")
    ann = gm.join(NAME)
    assert "no finished roll" in gm.request("GET", f"/t/{gm.table}/report").text
    ann.do("confirm", roll=stakeout(gm, ann, ann.character("detective")), play=PLAY)
    assert ann.request("GET", f"/t/{gm.table}/report").status_code == 403
    phone = screen(gm)
    phone.tab("Table", "Records")
    page = phone.page
    page.get_by_role("link", name="See the report").click(timeout=90_000)
    assert "1 traded some of that for pay or marks" in page.inner_text("#plays")
    assert NAME in page.inner_text("#plays")
    page.wait_for_selector("figure svg .bar", state="attached")
    assert "0.2" not in page.locator("figure svg text").all_text_contents()  # rolls are whole
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    page.get_by_role("link", name="Back to the table").click()
    phone.sees("Play")
