"""Charts as SVG. Each line has a marker and each layer a hatching, so colour is never needed."""

import io
from collections.abc import Sequence
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from zerotable.playtest.estimates import amount
from zerotable.playtest.report import Chart, Series

_INK, _QUIET = "#1c2430", "#566070"
_COLOURS = ("#0b6aa8", "#c8500a", "#0a7f5c", "#8a4a9c", "#6b5b12", "#1c2430", "#b02a50")
_MARKERS = "os^dvXP"
_LAYERS = (("#0d3b5e", ""), ("#3a86b8", "////"), ("#8fc1e0", ""), ("#d7e9f4", "...."))
_LAST_LAYER = ("#ffffff", "")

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
        (_stack if chart.stacked else _lines)(axes, chart)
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
        values = (f"{amount(series.points[x].value, chart.unit)} at {x}" for x in picked)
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
    places = list(chart.series[0].points)
    floor = [0.0] * len(places)
    for series, (colour, hatch) in zip(chart.series, (*_LAYERS, _LAST_LAYER), strict=True):
        top = [low + point.value for low, point in zip(floor, series.points.values(), strict=True)]
        axes.fill_between(
            places,
            floor,
            top,
            label=series.label,
            facecolor=colour,
            hatch=hatch,
            edgecolor=_INK,
            linewidth=0.5,
        )
        floor = top
    axes.margins(x=0)


def _scale(axes: Axes, chart: Chart, beside: Sequence[Chart]) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    unit = "" if chart.unit == "points" else chart.unit
    times = 100 if chart.unit == "points" else 1
    axes.yaxis.set_major_formatter(
        FuncFormatter(lambda value, _: amount(round(value * times, 9), unit))
    )
    if chart.unit == "%":
        axes.set_ylim((0, 1) if chart.stacked else (-0.03, 1.03))
        return
    points = [p for it in (chart, *beside) for series in it.series for p in series.points.values()]
    low, high = min([0, *(p.low for p in points)]), max([1 / times, *(p.high for p in points)])
    axes.set_ylim(low - (high - low) * 0.04, high + (high - low) * 0.04)
