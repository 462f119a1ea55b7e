from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from zerotable.cli import main

NAME = "<img src=x onerror=alert(1)> $\\frac$ & 漢"
CHARACTERS = {
    "signal": "attributes = { A = 5 }\nbehaviors = { B = 5 }\nskillsets = { LONG = 2 }",
    "doublezero": "attributes = { A = 1, B = 2, C = 3, D = 4, E = 5 }\n"
    'skills = { LONG = { attribute = "A", rating = 9 } }',
}


@pytest.fixture(scope="module", params=CHARACTERS)
def report(request, tmp_path_factory):
    game, folder = request.param, tmp_path_factory.mktemp("report")
    traits = CHARACTERS[game].replace("LONG", "W" * 80)
    files = {
        "character": f"game = '{game}'\nname = '{NAME}'\n{traits}",
        "rules": "[signal]\nsuccess_total = 7",
        "compare": f"[signal]\nsuccess_total = 8\nstandard_aspects = ['{NAME}']\n"
        "[doublezero]\nquality_bands = 'rounded'",
    }
    flags = ["--out", str(folder), "--rolls", "100", "--jobs", "1"]
    for flag, text in files.items():
        (folder / flag).write_text(text, "utf-8")
        flags += [f"--{flag}", str(folder / flag)]
    assert main(["playtest", game, *flags]) == 0
    return folder / f"{game}.html"


@pytest.mark.parametrize("width", [360, 1280])
def test_the_page_stands_alone_fits_the_screen_and_keeps_names_as_text(browser, report, width):
    with browser.new_context(viewport={"width": width, "height": 800}) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [report.as_uri()]
        assert f"How does {NAME} fare?" in page.inner_text("#character h2")
        pictures = page.evaluate("[...document.images].map(it => [it.naturalWidth, it.alt])")
        assert len(pictures) > 5
        assert all(drawn and any(map(str.isdigit, alt)) for drawn, alt in pictures)
        page.evaluate("document.querySelectorAll('details').forEach(it => { it.open = true })")
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_page_passes_axe_and_carries_its_data(browser, report):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(report.as_uri())
        found = Axe().run(page)
        assert found.violations_count == 0, found.generate_report()
        with page.expect_download() as started:
            page.click("#character .data a")
        beside = report.with_name(started.value.suggested_filename)
        assert Path(started.value.path()).read_bytes() == beside.read_bytes()
