"""Charts as SVG. Each line has a marker and each layer a hatching, so colour is never needed."""

import io
from collections.abc import Sequence
from textwrap import fill
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from zerotable.playtest.estimates import amount
from zerotable.playtest.figures import Chart, Series

_INK, _QUIET = "#1c2430", "#566070"
_COLOURS = ("#0b6aa8", "#c8500a", "#0a7f5c", "#8a4a9c", "#6b5b12", "#1c2430", "#b02a50")
_MARKERS = "os^dvXP"
_HATCHES = ("", "////", "....", "xxxx", "----", "\\\\", "++")
_LAYERS = {"#0d3b5e": "", "#3a86b8": "////", "#8fc1e0": "", "#d7e9f4": "....", "#ffffff": ""}

_STYLE: dict[Any, Any] = {
    "font.size": 10,
    "text.parse_math": False,
    "text.color": _INK,
    "axes.labelcolor": _QUIET,
    "axes.edgecolor": _QUIET,
    "xtick.color": _QUIET,
    "ytick.color": _QUIET,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e3e7ec",
    "hatch.linewidth": 0.5,
    "legend.frameon": False,
    "legend.fontsize": 9.5,
    # Otherwise the SVG's ids are random, and the same seed would not give the same file.
    "svg.hashsalt": "zerotable",
}


def svg(chart: Chart, beside: Sequence[Chart] = ()) -> bytes:
    """A chart, on a scale that also fits the charts `beside` it."""
    with matplotlib.style.context(["default", _STYLE]):
        figure = Figure((4.7, 3.6), layout="constrained")
        axes = figure.add_subplot(xlabel=chart.x_label, ylabel=chart.y_label)
        {"lines": _lines, "stack": _stack, "bars": _bars}[chart.kind](axes, chart)
        if chart.marked is not None:
            axes.axvline(chart.marked, color=_QUIET, linewidth=0.8, linestyle=":")
        _scale(axes, chart, beside)
        if len(chart.series) > 1:
            _legend(figure, axes)
        file = io.BytesIO()
        figure.savefig(file, format="svg", metadata=dict.fromkeys(("Date", "Creator")))
    return file.getvalue()


def alternative(chart: Chart) -> str:
    """A chart in words: each series at its start, middle and end."""

    def course(series: Series) -> str:
        places = list(series.points)
        picked = dict.fromkeys(places[(len(places) - 1) * part // 4] for part in range(5))
        values = (
            f"{amount(series.points[x].value, chart.unit)} at {chart.name(x)}" for x in picked
        )
        return f"{series.label}: {', '.join(values)}."

    courses = (course(series) for series in chart.series if series.points)
    return " ".join((f"{chart.y_label}, against {chart.x_label}.", *courses))


def _legend(figure: Figure, axes: Axes) -> None:
    handles, labels = axes.get_legend_handles_labels()
    columns = 3 if len(labels) != 4 and max(map(len, labels)) <= 14 else 2
    # Matplotlib fills a legend by columns, and people read it by rows.
    order = sorted(range(len(labels)), key=lambda place: place % columns)
    figure.legend(
        [handles[place] for place in order],
        [labels[place] for place in order],
        loc="outside upper center",
        ncols=columns,
        columnspacing=1.1,
        handletextpad=0.5,
    )


def _lines(axes: Axes, chart: Chart) -> None:
    axes.grid(axis="y")
    for series, colour, marker in zip(chart.series, _COLOURS, _MARKERS, strict=False):
        places, points = list(series.points), series.points.values()
        axes.plot(
            places,
            [point.value for point in points],
            label=series.label,
            color=colour,
            linewidth=1.6,
            marker=marker,
            markersize=5.5,
            markeredgewidth=0,
            markevery=max(1, len(places) // 12),
        )
        if any(point.low != point.high for point in points):
            lows, highs = [p.low for p in points], [p.high for p in points]
            axes.fill_between(places, lows, highs, color=colour, alpha=0.2, linewidth=0)


def _stack(axes: Axes, chart: Chart) -> None:
    axes.stackplot(
        list(chart.series[0].points),
        [[point.value for point in series.points.values()] for series in chart.series],
        labels=[series.label for series in chart.series],
        colors=list(_LAYERS),
        hatch=list(_LAYERS.values()),
        edgecolor=_INK,
        linewidth=0.5,
    )
    axes.margins(x=0)


def _bars(axes: Axes, chart: Chart) -> None:
    axes.grid(axis="y")
    width = 0.8 / len(chart.series)
    for place, series in enumerate(chart.series):
        points = series.points.values()
        reach = [[it.value - it.low for it in points], [it.high - it.value for it in points]]
        axes.bar(
            [x - 0.4 + (place + 0.5) * width for x in series.points],
            [point.value for point in points],
            width,
            yerr=reach if any(map(any, reach)) else None,
            label=series.label,
            color=_COLOURS[place],
            hatch=_HATCHES[place],
            edgecolor="#ffffff",
            linewidth=0,
        )
    places = sorted({x for series in chart.series for x in series.points})
    axes.tick_params(axis="x", labelsize=9)
    room = 48 // len(places)
    labels = [fill(chart.name(x), room, break_long_words=False) for x in places]
    crowded = any(len(word) > room for label in labels for word in label.split())
    axes.set_xticks(places, labels, rotation=30 if crowded else 0)


def _scale(axes: Axes, chart: Chart, beside: Sequence[Chart]) -> None:
    if chart.kind != "bars":
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    unit = "" if chart.unit == "points" else chart.unit
    times = 100 if chart.unit == "points" else 1
    axes.yaxis.set_major_formatter(
        FuncFormatter(lambda value, _: amount(round(value * times, 9), unit))
    )
    if chart.unit == "%":
        axes.set_ylim((-0.03, 1.03) if chart.kind == "lines" else (0, 1))
        return
    points = [p for it in (chart, *beside) for series in it.series for p in series.points.values()]
    low, high = min([0, *(p.low for p in points)]), max([1 / times, *(p.high for p in points)])
    axes.set_ylim(low - (high - low) * 0.04, high + (high - low) * 0.04)
