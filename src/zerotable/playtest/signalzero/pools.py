"""How pool size, Skillset and the number of Aspects move a roll's chances."""

from dataclasses import replace

from zerotable.limits import MAX_POOL
from zerotable.playtest.estimates import Estimate
from zerotable.playtest.report import Answer, Cell, Chart, Measure, Row, Series, Table, listed
from zerotable.playtest.signalzero.curves import SIZES, Curve, Odds
from zerotable.playtest.signalzero.results import Results
from zerotable.playtest.signalzero.study import ASPECT_COUNTS, Study
from zerotable.wording.numbers import count, dice, percent

POOL_AXIS = "Dice in the pool"
LONG_SHOT, EVEN, SAFE, SURE = 0.05, 0.5, 0.95, 0.99

_PLOTTED = 30
_STRIDE = 4


def plotted(study: Study) -> range:
    return range(1, max(_PLOTTED, study.pool) + 1)


def line(label: str, curve: Curve, study: Study) -> Series:
    return Series(label, {size: curve.at[size] for size in plotted(study)})


def chance_cell(chance: Estimate) -> Cell:
    return Cell.of(chance, "%", tinted=True)


def success(results: Results) -> Answer:
    study, odds = results.study, results.odds()
    curve = odds(study.aspects, study.skillset)
    first, *others = (
        s for s in (study.pool - _STRIDE, study.pool, study.pool + _STRIDE) if s in SIZES
    )
    course = [f"{curve.at[first].words('%')} of rolls of {dice(first)}"]
    course += [f"{curve.at[size].words('%')} of {size}" for size in others]
    harder, unskilled = odds(study.aspects + 1, study.skillset), odds(study.aspects, 0)
    finding = (
        f"With Skillset {study.skillset}, all {study.aspects} Aspects can succeed on "
        f"{listed(course)}; at {dice(study.pool)}, one more Aspect makes it "
        f"{harder.at[study.pool].words('%')}"
        + (
            f", and having no Skillset {unskilled.at[study.pool].words('%')}."
            if study.skillset
            else "."
        )
    )
    note = (
        "More dice help only as far as they fall in the groups that are kept. With no Skillset, "
        f"{dice(_PLOTTED)} succeed on all {study.aspects} Aspects on "
        f"{unskilled.at[_PLOTTED].words('%')} of rolls."
    )
    return _chances(results, odds, 1, "to succeed everywhere", finding, [note])


def extra_bad(results: Results) -> Answer:
    study, odds = results.study, results.odds()
    curve, unskilled = (odds(study.aspects, rank, tier=0) for rank in (study.skillset, 0))
    if results.rulings.tier(0) == 0:
        finding = (
            "It can always be avoided: under these rules an empty Aspect is a plain failure, so a "
            "player need never place a die that would be extra bad."
        )
        return _chances(results, odds, 0, "to avoid extra bad", finding, [])
    finding = (
        f"With {study.setting}, extra bad can be avoided on {curve.at[study.pool].words('%')} of "
        f"rolls; with no Skillset, on {unskilled.at[study.pool].words('%')}."
    )
    note = (
        f"Each of the GM's Aspects needs a total of {results.rulings.extra_bad_below}. On "
        f"{study.aspects} Aspects, a {percent(SAFE)} chance of that takes {_pool(curve, SAFE)} "
        f"with Skillset {study.skillset}, and {_pool(unskilled, SAFE)} with none."
    )
    return _chances(results, odds, 0, "to avoid extra bad", finding, [note])


def _chances(
    results: Results, odds: Odds, tier: int, aim: str, finding: str, notes: list[str]
) -> Answer:
    study = results.study
    curves = {(a, s): odds(a, s, tier=tier) for a in ASPECT_COUNTS for s in study.skillsets}
    by_skillset = [line(f"Skillset {s}", curves[study.aspects, s], study) for s in study.skillsets]
    by_aspects = [line(count(a, "Aspect"), curves[a, study.skillset], study) for a in ASPECT_COUNTS]
    tables = [
        Table(
            f"The chance {aim} on {count(aspects, 'Aspect')}, by dice and Skillset",
            ("Dice", *map(str, study.skillsets)),
            [
                (str(size), *(chance_cell(curves[aspects, s].at[size]) for s in study.skillsets))
                for size in plotted(study)
            ],
            folded=count(aspects, "Aspect"),
        )
        for aspects in ASPECT_COUNTS
    ]
    data: list[Row] = [
        {"aspects": aspects, "skillset": skillset, "pool": size, **curve.at[size].columns("chance")}
        for (aspects, skillset), curve in curves.items()
        for size in SIZES
    ]
    y_label = f"Chance {aim}"
    charts = [
        Chart(f"By Skillset, on {study.aspects} Aspects", POOL_AXIS, y_label, "%", by_skillset),
        Chart(f"By Aspects, with Skillset {study.skillset}", POOL_AXIS, y_label, "%", by_aspects),
    ]
    chance = curves[study.aspects, study.skillset].at[study.pool]
    measure = Measure(f"The chance {aim}", chance, "%")
    overlay = replace(
        charts[0],
        title=f"The chance {aim}, with Skillset {study.skillset} on {study.aspects} Aspects",
        series=[by_skillset[study.skillsets.index(study.skillset)]],
    )
    return Answer(finding, odds.method, notes, charts, tables, data, [measure], [overlay])


def doubt(results: Results) -> Answer:
    study, odds = results.study, results.odds()
    curves = {(a, s): odds(a, s) for a in ASPECT_COUNTS for s in study.skillsets}
    curve = curves[study.aspects, study.skillset]
    start, safe = curve.reaches(LONG_SHOT), curve.reaches(SAFE)
    if start is None:
        verdict = f"never comes into doubt: even {MAX_POOL} dice fail somewhere nearly every time"
    elif safe is None:
        verdict = f"comes into doubt at {dice(start)} and stays so up to the limit of {MAX_POOL}"
    elif start == safe:
        verdict = f"is never in doubt: it jumps from hopeless to safe at {dice(safe)}"
    else:
        verdict = f"is in doubt with {_window(curve)} dice, and all but settled from {safe}"
    note = (
        f"In doubt means a chance from {percent(LONG_SHOT)} to {percent(SAFE)} to succeed "
        f"everywhere. An even chance takes {_pool(curve, EVEN)}, and {percent(SURE)} takes "
        f"{_pool(curve, SURE)}. The table shows how many Aspects a GM has to name to keep a given "
        "character in doubt."
    )
    table = Table(
        "The pools that are in doubt, in dice",
        ("Skillset", *(count(aspects, "Aspect") for aspects in ASPECT_COUNTS)),
        [(str(s), *(_window(curves[a, s]) for a in ASPECT_COUNTS)) for s in study.skillsets],
    )
    levels = {"Settled": SAFE, "Even chance": EVEN, "In doubt": LONG_SHOT}
    lines = [
        Series(
            f"{name}, {percent(level)}",
            {
                aspects: Estimate.exact(size)
                for aspects in ASPECT_COUNTS
                if (size := curves[aspects, study.skillset].reaches(level))
            },
        )
        for name, level in levels.items()
    ]
    title = f"The pool that it takes, with Skillset {study.skillset}"
    chart = Chart(title, "The GM's Aspects", POOL_AXIS, "", lines)
    data: list[Row] = [
        {"aspects": aspects, "skillset": skillset}
        | {f"pool_for_{it:.0%}": found.reaches(it) for it in (LONG_SHOT, EVEN, SAFE, SURE)}
        for (aspects, skillset), found in curves.items()
    ]
    settled = Estimate.exact(safe) if safe else None
    return Answer(
        f"With Skillset {study.skillset} and {study.aspects} Aspects, a roll {verdict}.",
        odds.method,
        [note],
        [chart],
        [table],
        data,
        [Measure(f"The pool for a {percent(SAFE)} chance", settled, "")],
    )


def _pool(curve: Curve, chance: float) -> str:
    size = curve.reaches(chance)
    return dice(size) if size else f"more than {dice(MAX_POOL)}"


def _window(curve: Curve) -> str:
    start, safe = curve.reaches(LONG_SHOT), curve.reaches(SAFE)
    if start is None or start == safe:
        return "none" if start else "hopeless"
    if safe is None:
        return f"{start} and up"
    return f"{start} to {safe - 1}" if start < safe - 1 else str(start)
