"""Setting two sets of rules side by side."""

import json
from dataclasses import replace

from zerotable.playtest.estimates import amount
from zerotable.playtest.report import (
    VERSIONS,
    Answer,
    Measure,
    Method,
    Report,
    Section,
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
        [(old.label, _words(old), _words(new), _change(old, new)) for old, new in pairs],
    )
    data = [
        {"figure": old.label, **_columns(old, "in_force"), **_columns(new, "compared")}
        for old, new in pairs
    ]
    answer = Answer(_finding(report, pairs), method, (), (), [table], data)
    section = Section("comparison", "What do the compared rules change?", [answer])
    return replace(report, sections=[section, *report.sections])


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
    old, new = moved[0]
    return (
        f"Changing {listed(changes)} moves {len(moved)} of the {len(pairs)} main figures: "
        f"{old.label[0].lower()}{old.label[1:]} goes from {_words(old)} to {_words(new)}."
    )


def _moved(old: Measure, new: Measure) -> bool:
    if old.value is None or new.value is None:
        return old.value != new.value
    return old.value.high < new.value.low or new.value.high < old.value.low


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


def _words(measure: Measure) -> str:
    return measure.value.words(measure.unit) if measure.value else "none"


def _columns(measure: Measure, name: str) -> dict[str, float]:
    return measure.value.columns(name) if measure.value else {}
