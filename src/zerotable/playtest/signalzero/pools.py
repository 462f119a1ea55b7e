"""How pool size, Skillset and the number of Aspects move a roll's chances."""

from collections.abc import Iterable
from dataclasses import replace

from zerotable.limits import MAX_POOL
from zerotable.playtest.estimates import Estimate
from zerotable.playtest.figures import Analysis, Cell, Chart, CsvRow, Grid, Measure, Series
from zerotable.playtest.question import DIFFICULTY, question
from zerotable.playtest.signalzero.curves import Curve, CurveFinder
from zerotable.playtest.signalzero.study import Study, aspect_heads
from zerotable.wording.numbers import count, dice, listed, percent

POOL_AXIS = "Dice in the pool"
LONG_SHOT, EVEN, SAFE, SURE = 0.05, 0.5, 0.95, 0.99
NEGLIGIBLE = 0.0005  # what rounds to no tenth of a point

_STRIDE = 4
_TABLED_POOLS = (4, 6, 8, 10, 12, 14, 16, 20, 24, 30)


def _finder(study: Study, skillsets: Iterable[int]) -> CurveFinder:
    most_dice = MAX_POOL if study.thorough else study.plotted[-1]
    return CurveFinder(study, most_dice, skillsets, paid=True)


def _by_pool(study: Study, title: str, aim: str, curves: dict[str, Curve], focus: str) -> Chart:
    lines = [Series(name, {n: it.at[n] for n in study.plotted}) for name, it in curves.items()]
    return Chart(title, POOL_AXIS, f"Chance {aim}", "%", lines, focus=focus, marked=study.pool)


def _grid(title: str, curves: dict[str, Curve], sizes: Iterable[int], folded: str = "") -> Grid:
    rows: list[list[str | Cell]] = [
        [str(n), *(chance_cell(it.at[n]) for it in curves.values())] for n in sizes
    ]
    return Grid(title, ("Dice", *curves), rows, folded)


def chance_cell(chance: Estimate) -> Cell:
    return Cell.of(chance, "%", tinted=True)


@question("success", "What moves the chance to succeed everywhere?", topic=DIFFICULTY, order=10)
def success(study: Study) -> Analysis:
    odds = _finder(study, study.skillsets)
    curve, unskilled = odds(study.aspects, study.skillset), odds(study.aspects, 0)
    near = (study.pool - _STRIDE, study.pool, study.pool + _STRIDE)
    first, *others = (size for size in near if size in curve.sizes)
    course = [f"{curve.at[first].words('%')} of rolls of {dice(first)}"]
    course += [f"{curve.at[size].words('%')} of {size}" for size in others]
    finding = (
        f"With Skillset {study.skillset} and {study.named_aspects}, a player can succeed "
        f"everywhere{study.paid} on {listed(course)}"
    )
    if study.skillset:
        finding += f"; with no Skillset, on {unskilled.at[study.pool].words('%')} of {study.pool}"
    most = study.plotted[-1]
    note = (
        "More dice help only as far as they fall in the groups that are kept. With no Skillset, "
        f"{dice(most)} succeed everywhere{study.paid} on {unskilled.at[most].words('%')} of rolls."
    )
    answer = _chances(study, odds, 1, f"to succeed everywhere{study.paid}", f"{finding}.", [note])
    successes = {
        f"with {dice(size)}, Skillset {rank} and {study.named_aspects}": odds(
            study.aspects, rank
        ).at[size]
        for rank in study.skillsets
        for size in study.plotted
    }
    return replace(answer, successes=successes)


@question(
    "difficulty", "How hard does each number of Aspects make a roll?", topic=DIFFICULTY, order=20
)
def difficulty(study: Study) -> Analysis:
    odds, counts = _finder(study, ()), study.aspect_counts
    curves = {aspects: odds(aspects, study.skillset) for aspects in counts}
    named = dict(zip(aspect_heads(counts), curves.values(), strict=True))
    course = [f"{curve.at[study.pool].words('%')} with {it}" for it, curve in curves.items()]
    course[0] += " Aspect"
    aim = f"to succeed everywhere{study.paid}"
    caption = f"The chance {aim}, with Skillset {study.skillset}"
    table = _grid(caption, named, sorted({*_TABLED_POOLS, study.pool}))
    title = f"Success by Aspects, with Skillset {study.skillset}"
    data: list[CsvRow] = [
        {"aspects": aspects, "skillset": study.skillset, "pool": size}
        | curve.at[size].columns("chance")
        for aspects, curve in curves.items()
        for size in curve.sizes
    ]
    return Analysis(
        f"With {dice(study.pool)} and Skillset {study.skillset}, the chance {aim} "
        f"is {listed(course)}.",
        odds.method,
        ["To set a difficulty, find the character's pool in the table and read across."],
        [_by_pool(study, title, aim, named, "")],
        [table],
        data,
    )


@question("extra-bad", "How hard is it to avoid extra bad?", topic=DIFFICULTY, order=40)
def extra_bad(study: Study) -> Analysis:
    odds = _finder(study, study.skillsets)
    curve, unskilled = (odds(study.aspects, rank, tier=0) for rank in (study.skillset, 0))
    aim = f"to avoid extra bad{study.paid}"
    if study.rulings.tier(0) == 0 and not study.pay:
        finding = (
            "It can always be avoided: under these rules an empty Aspect is a plain failure, so a "
            "player need never place a die that would be extra bad."
        )
        return _chances(study, odds, 0, aim, finding, [])
    finding = (
        f"With {study.setting}, extra bad can be avoided{study.paid} on "
        f"{curve.at[study.pool].words('%')} of rolls; with no Skillset, on "
        f"{unskilled.at[study.pool].words('%')}."
    )
    note = (
        f"A total under {study.rulings.extra_bad_below} is extra bad. On {study.named_aspects}, "
        f"a {percent(SAFE)} chance {aim} takes {_pool(curve, SAFE)} "
        f"with Skillset {study.skillset}, and {_pool(unskilled, SAFE)} with none."
    )
    return _chances(study, odds, 0, aim, finding, [note])


def _chances(
    study: Study, odds: CurveFinder, tier: int, aim: str, finding: str, notes: list[str]
) -> Analysis:
    curves = {(a, s): odds(a, s, tier=tier) for a in study.surveyed for s in study.skillsets}
    named = {f"Skillset {s}": curves[study.aspects, s] for s in study.skillsets}
    title = f"The chance {aim} on {study.named_aspects}"
    charts = [_by_pool(study, title, aim, named, f"Skillset {study.skillset}")]

    def table(aspects: int) -> Grid:
        heading, own = count(aspects, "Aspect"), aspects == study.aspects
        return _grid(
            f"The chance {aim} on {heading}, by dice and Skillset",
            {str(s): curves[aspects, s] for s in study.skillsets},
            sorted({*_TABLED_POOLS, study.pool}) if own else study.plotted,
            "" if own else heading,
        )

    tables = list(map(table, study.surveyed))
    data: list[CsvRow] = [
        {"aspects": aspects, "skillset": skillset, "pool": size, **curve.at[size].columns("chance")}
        for (aspects, skillset), curve in curves.items()
        for size in curve.sizes
    ]
    chance = curves[study.aspects, study.skillset].at[study.pool]
    measure = Measure(f"The chance {aim}", chance, "%")
    return Analysis(finding, odds.method, notes, charts, tables, data, [measure])


@question("doubt", "When is a roll no longer a gamble?", topic=DIFFICULTY, order=50)
def doubt(study: Study) -> Analysis:
    odds, counts = CurveFinder(study, MAX_POOL, study.skillsets), study.aspect_counts
    curves = {(a, s): odds(a, s) for a in counts for s in study.skillsets}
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
    table = Grid(
        "The pools that are in doubt, in dice",
        ("Skillset", *aspect_heads(counts)),
        [(str(s), *(_window(curves[a, s]) for a in counts)) for s in study.skillsets],
    )
    levels = {"Settled": SAFE, "Even chance": EVEN, "In doubt": LONG_SHOT}
    lines = [
        Series(
            f"{name}, {percent(level)}",
            {
                aspects: Estimate.exact(size)
                for aspects in counts
                if (size := curves[aspects, study.skillset].reaches(level))
            },
        )
        for name, level in levels.items()
    ]
    title = f"The pool that it takes, with Skillset {study.skillset}"
    chart = Chart(title, "The GM's Aspects", POOL_AXIS, "", lines, simulated=bool(odds.simulated))
    data: list[CsvRow] = [
        {"aspects": aspects, "skillset": skillset}
        | {f"pool_for_{it:.0%}": found.reaches(it) for it in (LONG_SHOT, EVEN, SAFE, SURE)}
        for (aspects, skillset), found in curves.items()
    ]
    settled = Estimate.exact(safe) if safe else None
    return Analysis(
        f"With Skillset {study.skillset} and {study.named_aspects}, a roll {verdict}.",
        odds.method,
        [note],
        [chart],
        [table],
        data,
        [Measure(f"The pool for a {percent(SAFE)} chance", settled, "")],
    )


def _pool(curve: Curve, chance: float) -> str:
    size = curve.reaches(chance)
    return dice(size) if size else f"more than {dice(curve.sizes[-1])}"


def _window(curve: Curve) -> str:
    start, safe = curve.reaches(LONG_SHOT), curve.reaches(SAFE)
    if start is None or start == safe:
        return "none" if start else "hopeless"
    if safe is None:
        return f"{start} and up"
    return f"{start} to {safe - 1}" if start < safe - 1 else str(start)
