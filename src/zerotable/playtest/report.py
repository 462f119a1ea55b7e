"""What a report holds. All of it is plain text and numbers; `page` and `plots` give it a look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from zerotable.playtest.estimates import Estimate, Unit, amount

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
    """Lines, or with `stacked` the shares of a whole."""

    title: str
    x_label: str
    y_label: str
    unit: Unit
    series: Sequence[Series]
    stacked: bool = False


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


@dataclass(frozen=True)
class Table:
    """The first cell of a row is its heading. One with a `folded` label opens on request."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]
    folded: str = ""


@dataclass(frozen=True)
class Measure:
    """A number by which two sets of rules are compared. None: there is no such number."""

    label: str
    value: Estimate | None
    unit: Unit


@dataclass(frozen=True)
class Answer:
    """One question answered under one set of rules. `data` becomes its CSV file.

    A comparison sets the `measures` side by side, and draws each of the `overlays`, which have
    one line, over its twin.
    """

    finding: str
    method: Method
    notes: Sequence[str]
    charts: Sequence[Chart]
    tables: Sequence[Table]
    data: Sequence[Row]
    measures: Sequence[Measure] = ()
    overlays: Sequence[Chart] = ()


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
