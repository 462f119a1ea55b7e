"""What an answer holds. It is all plain text and numbers, so `dataclasses.asdict` makes it JSON."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from zerotable.playtest.estimates import Estimate, Unit, amount
from zerotable.wording.cells import text_cell

CsvRow = Mapping[str, object]


@dataclass(frozen=True)
class Method:
    """How an answer was reached."""

    kind: Literal["exact", "simulated", "exact and simulated", "observed"]
    words: str


@dataclass(frozen=True)
class Cell:
    """A table's cell, tinted by `heat` from 0 to 1."""

    text: str
    heat: float = 0
    interval: str = ""

    @classmethod
    def of(cls, estimate: Estimate, unit: Unit, *, tinted: bool = False) -> Self:
        heat = estimate.value if tinted else 0
        return cls(amount(estimate.value, unit), heat, estimate.interval(unit))

    @property
    def words(self) -> str:
        return f"{self.text} ({self.interval})" if self.interval else self.text


@dataclass(frozen=True)
class Grid:
    """The first cell of a row is its heading. One with a `folded` label opens on request."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]
    folded: str = ""


@dataclass(frozen=True)
class Series:
    """One line of a chart, one layer of a stack, or one colour of bars."""

    label: str
    points: Mapping[int, Estimate]
    twin_of: str = ""
    """The label of the series that this one repeats under the pinned rules."""


@dataclass(frozen=True)
class Chart:
    """Lines, a stack of shares, or bars, for `js/chart/` to draw. It is also a table."""

    title: str
    x_label: str
    y_label: str
    unit: Unit
    series: Sequence[Series]
    kind: Literal["lines", "stack", "bars"] = "lines"
    x_names: Sequence[str] = ()
    """What x = 0, 1, 2… stand for, where they are not numbers."""
    focus: str = ""
    """The label of the series to draw over its twin, when two sets of rules are compared."""
    marked: int | None = None
    """The x of the roll that was asked about."""
    simulated: bool = False
    # Always made from the series. It is a field so that a chart's JSON and its schema have it.
    table: Grid = Grid("", (), ())

    def __post_init__(self) -> None:
        places = sorted({x for series in self.series for x in series.points})
        rows: list[list[str | Cell]] = []
        for x in places:
            found = {it.label: it.points[x] for it in self.series if x in it.points}
            cells = {label: Cell.of(point, self.unit) for label, point in found.items()}
            rows.append([self.name(x), *(cells.get(it.label, "") for it in self.series)])
        head = (self.x_label, *(series.label for series in self.series))
        points = (point for series in self.series for point in series.points.values())
        simulated = self.simulated or any(it.low != it.high for it in points)
        vars(self).update(table=Grid(self.title, head, rows), simulated=simulated)

    def name(self, x: int) -> str:
        return self.x_names[x] if self.x_names else str(x)


@dataclass(frozen=True)
class Measure:
    """A number by which two sets of rules are compared. None: there is no such number."""

    label: str
    value: Estimate | None
    unit: Unit

    @property
    def cell(self) -> Cell:
        return Cell.of(self.value, self.unit) if self.value else Cell("none")


@dataclass(frozen=True)
class Analysis:
    """One question answered under one set of rules. `finding` reads it in a sentence."""

    finding: str
    method: Method
    notes: Sequence[str]
    charts: Sequence[Chart]
    tables: Sequence[Grid]
    data: Sequence[CsvRow]
    measures: Sequence[Measure] = ()
    successes: Mapping[str, Estimate] = field(default_factory=dict)
    """The chance of success in each roll that it covers, by a phrase such as "with 8 dice"."""


def csv_text(rows: Sequence[CsvRow]) -> str:
    """A CSV file. The byte order mark says UTF-8 to Excel."""
    columns = {column: column for row in rows for column in row}
    file = io.StringIO()
    csv.writer(file).writerows(
        [_csv_cell(row.get(it)) for it in columns] for row in [columns, *rows]
    )
    return f"\ufeff{file.getvalue()}"


def _csv_cell(value: object) -> object:
    if isinstance(value, str):
        return text_cell(value)
    return f"{value:.10g}" if isinstance(value, float) else value
