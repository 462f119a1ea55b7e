"""What people really type and upload, all the way through a page."""

from tests.support.server import EXAMPLES


def test_a_sum_with_a_narrow_no_break_space_reaches_the_purse(screen, server):
    gm = server.table("signal")
    gm.character("detective", currency=0)
    seen = screen(gm)
    seen.tab("Characters")
    seen.press("Grant or charge")
    seen.fill("Amount in ¤", "1\u202f20")
    seen.press("Put it in the ledger")
    seen.sees('not "1 20"')
    seen.fill("Amount in ¤", "1\u202f200")
    seen.submit("Put it in the ledger")
    assert gm.events()[-1]["entry"]["balance"] == 1200


def test_a_character_file_that_is_imported_as_a_table_says_what_it_is(screen):
    seen = screen()
    seen.upload("Import a table", EXAMPLES / "agent.toml")
    seen.sees("It is TOML. For a character or house rules file, start a table")
