"""Putting a report's files in their folder."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from zerotable.errors import BadFile
from zerotable.files import disk
from zerotable.playtest import page
from zerotable.playtest.report import Report
from zerotable.playtest.work import uninterrupted

_OPTIONAL_SECTIONS = ("comparison", "character")
_OPTIONAL_REAL_SECTIONS = ("other-rules",)


def prepare(folder: Path, game: str, *, real: bool = False) -> None:
    """Make the folder, and refuse now what would otherwise fail after all the work."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except FileExistsError as error:
        raise BadFile(f"Cannot write in {folder}: it is a file, not a folder.") from error
    except OSError as error:
        raise BadFile(f"Cannot write in {folder}: {error.strerror}.") from error
    for earlier in (_page(folder, game, real), *folder.glob(f"{game}-*.csv")):
        disk.check_writable(earlier)


def write(report: Report, folder: Path, command: str, script: str) -> list[Path]:
    """Write the page and its CSV files, and give their paths, the page's first."""
    data = {page.csv_name(report, it.id): page.csv_file(report, it) for it in report.sections}
    files = {
        _page(folder, report.game, report.real): b"".join(page.html(report, command, script=script))
    }
    files |= {folder / name: content for name, content in data.items()}
    # No earlier file is replaced until every new one is on the disk. The page goes last.
    with uninterrupted(), ExitStack() as replacements:
        for path, content in files.items():
            with replacements.enter_context(disk.replacing(path)).open("wb") as file:
                file.write(content)
    optional = _OPTIONAL_REAL_SECTIONS if report.real else _OPTIONAL_SECTIONS
    for name in {page.csv_name(report, it) for it in optional} - data.keys():
        (folder / name).unlink(missing_ok=True)
    return list(files)


def _page(folder: Path, game: str, real: bool) -> Path:
    return folder / f"{game}{'-table' * real}.html"
