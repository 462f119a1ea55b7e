"""A report as one HTML page that needs no other file, and its data as CSV."""

import base64
import csv
import io
from collections.abc import Mapping

import jinja2

from zerotable.playtest import plots
from zerotable.playtest.comparison import ruling
from zerotable.playtest.report import VERSIONS, Chart, Report, Row, Section
from zerotable.wording.cells import text_cell


def csv_name(report: Report, section_id: str) -> str:
    return f"{report.game}-{section_id}.csv"


def csv_file(section: Section) -> bytes:
    """A section's data. The byte order mark tells Excel that it is UTF-8."""
    rows: list[Row] = [
        {**({} if section.id == "comparison" else {"rules": version.lower()}), **row}
        for version, answer in zip(VERSIONS, section.answers, strict=False)
        for row in answer.data
    ]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(column for row in rows for column in row)))
    writer.writeheader()
    writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")


def html(report: Report, csv_files: Mapping[str, bytes], command: str) -> bytes:
    """The page. `command` is the command line that makes it again."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("zerotable.playtest"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html").render(
        report=report,
        command=command,
        versions=VERSIONS[: len(report.rulings)],
        ruling=ruling,
        picture=_picture,
        alternative=plots.alternative,
        csv_name=csv_name,
        downloads={name: _embedded("text/csv", content) for name, content in csv_files.items()},
    )
    # A file's name on the command line need not be valid Unicode.
    return page.encode(errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, str):
        return text_cell(value)
    return f"{value:.10g}" if isinstance(value, float) else value


def _picture(chart: Chart, section: Section) -> str:
    twins = [it for answer in section.answers for it in answer.charts if it.title == chart.title]
    return _embedded("image/svg+xml", plots.svg(chart, twins))


def _embedded(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
