import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from tests.rulebook.editions import HARBOR, random_rulings
from zerotable.cli import main
from zerotable.files import Edition, HouseRules, dump_rules
from zerotable.signalzero import Rulings

TITLE = "</title><b>A</b> *b* #pagebreak() $x$"
BY = "[me](https://example.org) | `c` @d \\ &amp;"
NOTES = "# Head\n- item\n1. one\n</script><img src=x>\n![p](q)\n==="


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, _):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data if self.lasttag not in ("script", "style") else ""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("harbor.toml").write_text(HARBOR)


def written(game, ending, rules, *flags):
    Path("rules.toml").write_text(dump_rules(rules), "utf-8")
    assert main(["rulebook", game, "--rules", "rules.toml", "--out", f"b.{ending}", *flags]) == 0
    return Path(f"b.{ending}")


@pytest.mark.parametrize("ending", ["md", "html"])
def test_an_edition_stays_text(ending):
    def read(edition, aspect):
        rules = HouseRules(edition=edition, signal=Rulings(standard_aspects=[aspect]))
        text = written("signal", ending, rules).read_text("utf-8")
        return Read(
            MarkdownIt("js-default", {"html": True}).render(text) if ending == "md" else text
        )

    odd = read(Edition(title=TITLE, by=BY, notes=NOTES), "<i>Luck</i> | *x*")
    plain = read(Edition(title="T", by="B", notes="a\nb\nc\nd\ne\nf"), "Luck")
    assert odd.tags == plain.tags
    for text in TITLE, BY, *NOTES.splitlines(), "<i>Luck</i> | *x*":
        assert text in odd.text


def test_an_edition_stays_text_in_a_pdf():
    rules = HouseRules(edition=Edition(title=TITLE, by=BY, notes=NOTES))
    pdf = PdfReader(written("doublezero", "pdf", rules))
    text = "".join(pdf.pages[0].extract_text().split())
    assert (pdf.metadata.title, len(pdf.pages)) == (TITLE, 3)
    for typed in TITLE, BY, NOTES:
        assert "".join(typed.split()) in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game", "seed"), [("doublezero", 0), *(("signal", n) for n in range(3))])
def test_a_pdf_with_the_longest_notes_has_at_most_four_pages_and_ends_on_its_reference(
    game, seed, paper
):
    edition = Edition(title="Long " * 16, by="W" * 80, notes="Some notes. " * 166)
    rules = HouseRules(edition=edition, signal=random_rulings(seed))
    pages = PdfReader(written(game, "pdf", rules, "--paper", paper)).pages
    assert 2 <= len(pages) <= 4
    assert ": reference" in pages[-1].extract_text().splitlines()[0]
    assert round(pages[0].mediabox.width) == {"a4": 595, "letter": 612}[paper]


def test_json_has_the_lessons_steps(capsys):
    args = ["rulebook", "Signal Zero", "--rules", "harbor.toml", "--out", "Book.HTML", "--json"]
    assert main(args) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["edition"]["title"] == "Harbor Nights"
    assert answer["rulings"]["success_total"] == 11
    placing = [step for step in answer["lesson"] if "dice" in step]
    assert len(placing) == 6
    assert all({"skillset", "aspects", "wants", "solution"} < set(step) for step in placing)
    assert [step["purse"] for step in placing if "purse" in step] == [2]
    assert "Harbor Nights" in Path("Book.HTML").read_text("utf-8")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("signal --out book.docx", "End its name in .html, .pdf or .md"),
        ("chess --out old.md", 'No game "chess"'),
        ("signal --rules gone.toml --out old.md", "Cannot read gone.toml"),
        ("signal --rules old.md --out old.md", "would overwrite old.md"),
        ("signal --rules typo.toml --out old.md", 'Did you mean "title"'),
        ("signal --paper a3 --out new.pdf", 'No paper size "a3"'),
        ("signal --out no/folder.md", "Cannot write no/folder.md"),
    ],
)
def test_a_refusal_changes_no_file(capsys, args, cause):
    Path("old.md").write_text("old")
    Path("typo.toml").write_text('[edition]\ntitel = "A"')
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert main(["rulebook", *args.split()]) != 0
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
