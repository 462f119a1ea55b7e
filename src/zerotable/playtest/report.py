"""What a report holds. All of it is plain text and numbers; `page` and `plots` give it a look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from zerotable.playtest.estimates import Estimate, Unit

VERSIONS = ("In force", "Compared")

Row = Mapping[str, object]


@dataclass(frozen=True)
class Method:
    """How an answer was reached."""

    kind: Literal["exact", "simulated", "exact and simulated"]
    words: str


@dataclass(frozen=True)
class Series:
    """One line of a chart, or one layer of a stacked one."""

    label: str
    points: Mapping[int, Estimate]


@dataclass(frozen=True)
class Chart:
    """`shade` is a range of values to set apart, with its name."""

    title: str
    x_label: str
    y_label: str
    unit: Unit
    series: Sequence[Series]
    stacked: bool = False
    shade: tuple[float, float, str] | None = None


@dataclass(frozen=True)
class Cell:
    """A table's cell, tinted by `heat` from 0 to 1."""

    text: str
    heat: float


@dataclass(frozen=True)
class Table:
    """The first cell of a row is its heading. A `folded` table opens on request."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]
    folded: bool = False


@dataclass(frozen=True)
class Measure:
    """A number by which two sets of rules are compared. None: there is no such number."""

    label: str
    value: Estimate | None
    unit: Unit


@dataclass(frozen=True)
class Answer:
    """One question answered under one set of rules. `data` becomes its CSV file."""

    finding: str
    method: Method
    notes: Sequence[str]
    charts: Sequence[Chart]
    tables: Sequence[Table]
    data: Sequence[Row]
    measures: Sequence[Measure] = ()


@dataclass(frozen=True)
class Section:
    """A question, with an answer for each of the report's sets of rules."""

    id: str
    question: str
    answers: Sequence[Answer]


@dataclass(frozen=True)
class Report:
    """`rulings` are those in force and then any compared ones, as they stand in a file."""

    game: str
    title: str
    introduction: str
    rulings: Sequence[Mapping[str, Any]]
    sections: Sequence[Section]


def listed(parts: Sequence[str]) -> str:
    """Parts joined as in a sentence: a, b and c."""
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
