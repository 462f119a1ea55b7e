"""Setting two sets of rules side by side."""

from dataclasses import replace

from zerotable.playtest.differences import differences
from zerotable.playtest.estimates import amount
from zerotable.playtest.figures import Analysis, Chart, Grid, Measure, Method, Series
from zerotable.playtest.report import VERSIONS, Report, Section
from zerotable.wording.numbers import count, listed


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
    table = Grid(
        "The main figures",
        ("Figure", *VERSIONS, "Change"),
        [(old.label, old.cell, new.cell, change_between(old, new)) for old, new in pairs],
    )
    data = [
        {"figure": old.label, **_columns(old, "in_force"), **_columns(new, "compared")}
        for old, new in pairs
    ]
    notes = [_summary(pairs)]
    answer = Analysis(_finding(report), method, notes, _overlaid(report), [table], data)
    section = Section("comparison", "What do the compared rules change?", [answer])
    return replace(report, sections=[section, *report.sections])


def _overlaid(report: Report) -> list[Chart]:
    """The charts whose focus the compared rules move, with that series under both."""
    overlaid = []
    for section in report.sections:
        for twins in zip(*(answer.charts for answer in section.answers), strict=True):
            chart = twins[0]
            lines = [it.points for twin in twins for it in twin.series if it.label == chart.focus]
            if lines and lines[0] != lines[-1]:
                title = chart.title + f": {chart.focus}" * (len(chart.series) > 1)
                series = list(map(Series, VERSIONS, lines))
                overlaid.append(replace(chart, title=title, series=series, focus=""))
    return overlaid


def _finding(report: Report) -> str:
    """The largest change in success, over every roll that the report covers."""
    changes = [f"{it.key} from {it.before} to {it.after}" for it in differences(*report.rulings)]
    if not changes:
        return f"Nothing: the compared file has the same rulings for {report.title}."
    moved = [
        (roll, old, after.successes[roll])
        for before, after in (section.answers for section in report.sections)
        for roll, old in before.successes.items()
        if old.differs(after.successes[roll])
    ]
    if not moved:
        return f"Changing {listed(changes)} leaves every chance of success as it is."
    roll, old, new = max(moved, key=lambda it: abs(it[2].value - it[1].value))
    return (
        f"Success {'rises' if new.value > old.value else 'falls'} by up to "
        f"{amount(abs(new.value - old.value), 'points')} on changing {listed(changes)}: "
        f"from {old.words('%')} to {new.words('%')} {roll}."
    )


def _summary(pairs: list[tuple[Measure, ...]]) -> str:
    moved = [(old, new) for old, new in pairs if _moved(old, new)]
    if not moved:
        return f"None of the {len(pairs)} main figures clearly moves."
    old, new = max(moved, key=lambda pair: _distance(*pair))
    return (
        f"Of the {len(pairs)} main figures, {count(len(moved), 'moves', 'move')}. Most of all, "
        f"{old.label[0].lower()}{old.label[1:]} goes from {_words(old)} to {_words(new)}."
    )


def _moved(old: Measure, new: Measure) -> bool:
    if old.value is None or new.value is None:
        return old.value != new.value
    return old.value.differs(new.value)


def _distance(old: Measure, new: Measure) -> float:
    """From 0 to 1, so that changes in different units can be ranked."""
    if old.value is None or new.value is None:
        return 1
    scale = 1 if old.unit == "%" else max(1, abs(old.value.value) + abs(new.value.value))
    return abs(new.value.value - old.value.value) / scale


def change_between(old: Measure, new: Measure) -> str:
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
