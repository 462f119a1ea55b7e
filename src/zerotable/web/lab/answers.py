"""A question's answer as the lab draws it: over the same answer under any pinned rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from zerotable.playtest.asking import AnswerSoFar
from zerotable.playtest.comparison import change_between
from zerotable.playtest.figures import Cell, Chart, Grid, Measure, Method, Series


@dataclass(frozen=True)
class Headline:
    """A main figure. `pinned` and `change` are empty unless other rules are pinned."""

    label: str
    now: Cell
    pinned: str
    change: str


@dataclass(frozen=True)
class LabAnswer:
    """Until `progress` is 1, asking again narrows its intervals."""

    progress: float
    method: Method
    finding: str
    notes: Sequence[str]
    headlines: Sequence[Headline]
    charts: Sequence[Chart]
    tables: Sequence[Grid]
    pinned_finding: str
    pinned_tables: Sequence[Grid]


def lab_answer(current: AnswerSoFar, pinned: AnswerSoFar | None) -> LabAnswer:
    now, before = current.answer, pinned.answer if pinned else None
    measures = {it.label: it for it in before.measures} if before else {}
    twins = before.charts[: len(now.charts)] if before else ()
    return LabAnswer(
        min(current.progress, (pinned or current).progress),
        _method(now.method, before.method) if before else now.method,
        now.finding,
        now.notes,
        [_headline(it, measures.get(it.label)) for it in now.measures],
        [_with_twins(*pair) for pair in zip_longest(now.charts, twins)],
        now.tables,
        before.finding if before else "",
        before.tables if before else (),
    )


def _method(now: Method, pinned: Method) -> Method:
    if now.kind == pinned.kind:
        return now
    return Method("exact and simulated", f"{now.words} Under the pinned rules: {pinned.words}")


def _headline(now: Measure, pinned: Measure | None) -> Headline:
    if not pinned:
        return Headline(now.label, now.cell, "", "")
    return Headline(now.label, now.cell, pinned.cell.words, change_between(pinned, now))


def _with_twins(chart: Chart, pinned: Chart | None) -> Chart:
    if not pinned:
        return chart
    # Six pairs of lines cannot be read, so a chart of lines that has a focus compares only that.
    focused = chart.kind == "lines" and chart.focus
    wanted = [chart.focus] if focused else [it.label for it in chart.series]
    twins = [
        Series(f"{it.label}, pinned", it.points, twin_of=it.label)
        for it in pinned.series
        if it.label in wanted
    ]
    simulated = chart.simulated or pinned.simulated
    return replace(chart, series=[*chart.series, *twins], simulated=simulated)
