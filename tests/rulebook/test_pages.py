"""The lesson and the rulebook from a real server, under an address's rules and a table's."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.store.club import run_sql
from tests.support.server import Lab, Server, refused
from zerotable.files import parse_rules

QUERY = "game=signal&success_total=11&pool=8&edition.title=Harbor+Nights&edition.notes=a%0Ab"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rulebook") / "club.sqlite") as started:
        yield started


def text_of(answer):
    assert answer.is_success, answer.text
    if answer.headers["content-type"] != "application/pdf":
        return answer.text
    return PdfReader(BytesIO(answer.content)).pages[0].extract_text()


PATHS = ["learn", "rulebook", "rulebook.html", "rulebook.md", "rulebook.pdf"]


@pytest.mark.parametrize("path", PATHS)
def test_an_address_holds_the_rules_and_the_edition(server, path):
    text = text_of(server.http.get(f"/{path}?{QUERY}&fbclid=IwAR0"))
    assert "Harbor Nights" in text and "11 or more succeeds" in text


def test_the_lab_by_itself_has_them_too():
    with Lab() as lab:
        for path in PATHS:
            assert "11 or more succeeds" in text_of(lab.http.get(f"/{path}?{QUERY}"))


def test_the_rules_file_has_the_edition(server):
    answer = server.http.get(f"/rulebook.toml?{QUERY}")
    rules = parse_rules(answer.content)
    assert (rules.edition.notes, rules.signal.success_total) == ("a\nb", 11)
    assert answer.headers["content-disposition"].endswith("harbor-nights.toml")


def test_a_tables_pages_follow_its_rules_take_a_seat_and_store_nothing(server):
    gm = server.table("signal")
    ann = gm.join("Ann")
    gm.do(
        "change_table", ruling_changes={"success_total": 9}, was={"rulings": {"success_total": 13}}
    )
    before = gm.events()
    for path in PATHS:
        text = text_of(server.http.get(f"/t/{gm.table}/{path}", headers=ann.headers))
        assert "Friday night" in text and "9 or more succeeds" in text
        refused(server.http.get(f"/t/{gm.table}/{path}"), 401)
    assert gm.events() == before


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sucess_total=11", 'Did you mean "success_total"'),
        ("success_total=40", "cannot be above"),
        (f"edition.title={'x' * 81}", "80 characters"),
    ],
)
def test_a_wrong_address_teaches_no_rules_in_its_place(server, query, cause):
    assert cause in refused(server.http.get(f"/learn?{query}"), 422)


def test_the_address_of_a_stored_practice_table_leads_to_the_lesson(tmp_path):
    with Server(tmp_path / "db") as server:
        gm = server.table("doublezero")
    changed = """replace(body, '"practice":false', '"practice":true')"""
    for table in "events", "snapshots":
        run_sql(str(tmp_path / "db"), f"UPDATE {table} SET body = {changed}")
    with Server(tmp_path / "db") as server:
        page = server.http.get(f"/t/{gm.table}", headers=gm.headers, follow_redirects=True)
        assert page.url.path == "/learn" and "Find the Target" in page.text
