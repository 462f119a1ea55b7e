"""From exports to their report."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from zerotable.errors import Ambiguous, BadFile, NotFound, OverLimit
from zerotable.games import Game
from zerotable.playtest import page
from zerotable.playtest.figures import Analysis
from zerotable.playtest.real import doublezero, signalzero
from zerotable.playtest.real.campaign import Row, Table, make_names_distinct
from zerotable.playtest.real.usage import COUNTED
from zerotable.playtest.report import Report, Section
from zerotable.table.audience import GM
from zerotable.table.reviewing import Review
from zerotable.wording.numbers import count, listed

MAX_SECONDS = 45  # on a server, since a proxy commonly gives up at 60

_GAMES = {"doublezero": doublezero, "signal": signalzero}
_LEFT_OUT = {"voided": "voided", "undone": "undone", "open": "still open"}

# It is given the bytes that have been read, and the bytes in all.
Progress = Callable[[int, int], None]


def report(
    game: Game, exports: Sequence[Path], compared: Any = None, progress: Progress = lambda *_: None
) -> Report:
    tables = _read(game, exports, compared, progress)
    make_names_distinct(tables)
    every = [table.rows[key] for table in tables for key in sorted(table.rows)]
    if not (rows := [row for row in every if row.status == "done"]):
        raise NotFound("There is no finished roll to report on yet. Play first.")
    for row in rows:
        row.figures = row.identity() | row.figures
    sections = list(_GAMES[game].sections(rows, tables, compared))
    finding = f"The file below has {count(len(rows), 'row')} for a spreadsheet, one for each roll."
    listing = Analysis(finding, COUNTED, [], [], [], [row.figures for row in rows])
    sections.append(Section("table", "What happened on each roll?", [listing]))
    introduction = _introduction(tables, rows, Counter(row.status for row in every))
    rulings = [rows[-1].rulings, *([compared] if compared else [])]
    return Report(game, introduction, rulings, sections, real=True)


def write_page(game: Game, table: str, export: Path, target: Path) -> None:
    """The report as one of a server's pages, for a worker process to make."""
    command = f"zerotable playtest {game} --table EXPORT.json --out report"
    deadline = time.monotonic() + MAX_SECONDS

    def check_time(*_: int) -> None:
        if time.monotonic() > deadline:
            raise OverLimit(
                f"The limit is {MAX_SECONDS} seconds to judge a table's rolls on the server. "
                f"Export the JSON, and run: {command}"
            )

    made = report(game, [export], progress=check_time)
    with target.open("wb") as file:
        file.writelines(page.html(made, command, f"../{table}"))


def _read(game: Game, exports: Sequence[Path], compared: Any, progress: Progress) -> list[Table]:
    sizes, tables = [], list[Table]()
    for path in exports:
        with _naming(path):
            sizes.append(path.stat().st_size)
    for place, path in enumerate(exports):
        table = Table(_GAMES[game], compared)
        with _naming(path), path.open("rb") as file:
            review = Review(file, game)
            for event in review:
                table.add(event)
                progress(sum(sizes[:place]) + (file.tell() if file.seekable() else 0), sum(sizes))
        table.seat = review.seat
        for other, earlier in zip(exports, tables, strict=False):
            if table.fingerprints & earlier.fingerprints:
                raise Ambiguous(
                    f"{path} is the same table as {other}, so its rolls would count twice. "
                    "Give only the fuller export."
                )
        unfinished = {key: row.status for key, row in table.rows.items() if row.status != "done"}
        for character in table.characters.values():
            character.ledger.close(unfinished)
        tables.append(table)
    return tables


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from error
    except BadFile as error:
        raise type(error)(f"{path}: {error}") from error


def _introduction(tables: Sequence[Table], rows: Sequence[Row], statuses: Counter[str]) -> str:
    said = [
        f"{count(len(rows), 'roll')} at {listed([it.name for it in tables])}, each judged under "
        "the rulings that it was made with."
    ]
    if typed := sum(row.typed for row in rows):
        said.append(f"Typed dice, on {typed:,} of them, are shown apart.")
    if left_out := [f"{statuses[key]:,} {it}" for key, it in _LEFT_OUT.items() if statuses[key]]:
        said.append(f"Left out: {listed(left_out)}.")
    for table in tables:
        if table.seat != GM:
            player = table.players[table.seat].name or "one player"
            said.append(f"Of {table.name}, this has only what {player} may see.")
    return " ".join(said)
