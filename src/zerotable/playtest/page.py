"""A report as one HTML page that needs no other file, and its data as CSV."""

import base64
from collections.abc import Iterator

import jinja2

from zerotable.playtest.figures import csv_text
from zerotable.playtest.report import VERSIONS, Report, Section


def csv_name(report: Report, section_id: str) -> str:
    return f"{report.game}-{section_id}.csv"


def csv_file(report: Report, section: Section) -> bytes:
    labelled = not report.real and section.id != "comparison"
    rows = [
        {"rules": version.lower(), **row} if labelled else row
        for version, answer in zip(VERSIONS, section.answers, strict=False)
        for row in answer.data
    ]
    return csv_text(rows).encode()


def html(report: Report, command: str, table: str = "", *, script: str = "") -> Iterator[bytes]:
    """The page. `command` is the command line that makes it again.

    A file needs `script`, the HTML that draws its charts. With `table`, the address of a table's
    page, it is a server's page, which links back there and loads `report.css` and `report.js`.
    """
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("zerotable.playtest"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"default": vars, "separators": (",", ":")}
    page = environment.get_template("report.html").generate(
        report=report,
        command=command,
        table_page=table,
        versions=(("Latest roll", VERSIONS[1]) if report.real else VERSIONS)[: len(report.rulings)],
        script=script,
        csv_name=csv_name,
        download=lambda section: base64.b64encode(csv_file(report, section)).decode(),
    )
    # A file's name on the command line need not be valid Unicode.
    return (piece.encode(errors="replace") for piece in page)
