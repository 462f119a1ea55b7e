"""Setting two sets of rules side by side."""

import json
from dataclasses import replace

from zerotable.playtest.estimates import amount
from zerotable.playtest.report import (
    VERSIONS,
    Answer,
    Cell,
    Chart,
    Measure,
    Method,
    Report,
    Section,
    Series,
    Table,
    listed,
)


def ruling(value: object) -> str:
    """A ruling's value as a house rules file spells it."""
    return json.dumps(value, ensure_ascii=False)


def with_comparison(report: Report) -> Report:
    """The report, led by a section on what the compared rules change if there are any."""
    if len(report.rulings) == 1:
        return report
    pairs = [
        pair
        for section in report.sections
        for pair in zip(*(answer.measures for answer in section.answers), strict=True)
    ]
    exact = all(a.method.kind == "exact" for section in report.sections for a in section.answers)
    method = Method("exact", "Each figure comes from a section below.")
    if not exact:
        method = Method(
            "exact and simulated",
            "Each figure comes from a section below, and both sets of rules get the same dice. "
            "Brackets hold 95% intervals. A change is unclear where the two overlap.",
        )
    table = Table(
        "The main figures",
        ("Figure", *VERSIONS, "Change"),
        [(old.label, _cell(old), _cell(new), _change(old, new)) for old, new in pairs],
    )
    data = [
        {"figure": old.label, **_columns(old, "in_force"), **_columns(new, "compared")}
        for old, new in pairs
    ]
    answer = Answer(_finding(report, pairs), method, (), _overlaid(report), [table], data)
    section = Section("comparison", "What do the compared rules change?", [answer])
    return replace(report, sections=[section, *report.sections])


def _overlaid(report: Report) -> list[Chart]:
    """The charts whose line the compared rules move."""
    return [
        replace(
            old,
            series=[Series(VERSIONS[n], it.series[0].points) for n, it in enumerate((old, new))],
        )
        for section in report.sections
        for old, new in zip(*(answer.overlays for answer in section.answers), strict=True)
        if old != new
    ]


def _finding(report: Report, pairs: list[tuple[Measure, ...]]) -> str:
    before, after = report.rulings
    changes = [
        f"{key} from {ruling(before[key])} to {ruling(after[key])}"
        for key in before
        if before[key] != after[key]
    ]
    if not changes:
        return f"Nothing: the compared file has the same rulings for {report.title}."
    moved = [(old, new) for old, new in pairs if _moved(old, new)]
    if not moved:
        return f"Changing {listed(changes)} clearly moves none of the {len(pairs)} main figures."
    old, new = max(moved, key=lambda pair: _distance(*pair))
    return (
        f"Changing {listed(changes)} moves {len(moved)} of the {len(pairs)} main figures: "
        f"{old.label[0].lower()}{old.label[1:]} goes from {_words(old)} to {_words(new)}."
    )


def _moved(old: Measure, new: Measure) -> bool:
    if old.value is None or new.value is None:
        return old.value != new.value
    return old.value.high < new.value.low or new.value.high < old.value.low


def _distance(old: Measure, new: Measure) -> float:
    """From 0 to 1, so that changes in different units can be ranked."""
    if old.value is None or new.value is None:
        return 1
    scale = 1 if old.unit == "%" else max(1, abs(old.value.value) + abs(new.value.value))
    return abs(new.value.value - old.value.value) / scale


def _change(old: Measure, new: Measure) -> str:
    if old.value == new.value:
        return "none"
    if old.value is None or new.value is None:
        return "appears" if new.value else "vanishes"
    if not _moved(old, new):
        return "unclear"
    change = new.value.value - old.value.value
    size = amount(abs(change), "points" if old.unit == "%" else old.unit)
    return f"{'up' if change > 0 else 'down'} {'slightly' if size.split()[0] == '0' else size}"


def _cell(measure: Measure) -> Cell:
    return Cell.of(measure.value, measure.unit) if measure.value else Cell("none")


def _words(measure: Measure) -> str:
    return measure.value.words(measure.unit) if measure.value else "none"


def _columns(measure: Measure, name: str) -> dict[str, float]:
    return measure.value.columns(name) if measure.value else {}
