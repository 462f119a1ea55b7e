"""Two characters against each other."""

from fractions import Fraction

from zerotable.doublezero import Quality, Rulings
from zerotable.doublezero.check import BASES, ROLLS
from zerotable.playtest.doublezero.counts import rolls_of
from zerotable.playtest.doublezero.study import Study
from zerotable.playtest.estimates import Estimate
from zerotable.playtest.figures import Analysis, Cell, Chart, CsvRow, Grid, Measure, Method, Series
from zerotable.playtest.question import ADVANTAGE, question
from zerotable.wording.doublezero import quality as quality_name

_ENDINGS = {
    "better": "Does better",
    "tie": "Both succeed alike",
    "both_fail": "Both fail",
    "worse": "Rival does better",
}


def _pairs(target: int, rival: int, rulings: Rulings) -> dict[tuple[Quality, Quality], Fraction]:
    return {
        (own, other): Fraction(ways * other_ways, len(ROLLS) ** 2)
        for own, ways in rolls_of(target, rulings).items()
        for other, other_ways in rolls_of(rival, rulings).items()
    }


def _endings(target: int, rival: int, rulings: Rulings) -> dict[str, Estimate]:
    chances, place = dict.fromkeys(_ENDINGS, Fraction(0)), list(Quality).index
    for (own, other), chance in _pairs(target, rival, rulings).items():
        if own is other:
            chances["both_fail" if own is Quality.FAILURE else "tie"] += chance
        else:
            chances["better" if place(own) < place(other) else "worse"] += chance
    return {ending: Estimate.exact(chance) for ending, chance in chances.items()}


@question("contest", "Who does better, of two characters?", topic=ADVANTAGE, order=20)
def contest(study: Study) -> Analysis:
    rival = study.rival_base * study.rival_edge
    by_base = {base: _endings(base * study.edge, rival, study.rulings) for base in BASES}
    found, pairs = by_base[study.base], _pairs(study.base * study.edge, rival, study.rulings)
    ties = Estimate.exact(sum(pairs[quality, quality] for quality in Quality))
    against = f"Base Chance {study.rival_base} at Edge Factor {study.rival_edge}"
    chart = Chart(
        f"At Edge Factor {study.edge}, against {against}",
        "Base Chance",
        "Share of contests",
        "%",
        [Series(it, {b: by_base[b][key] for b in BASES}) for key, it in _ENDINGS.items()],
        focus=_ENDINGS["better"],
        marked=study.base,
    )
    cells = {pair: Cell.of(Estimate.exact(it), "%", tinted=True) for pair, it in pairs.items()}
    table = Grid(
        "Each pair of results, with the rival's across the top",
        ("Result", *map(quality_name, Quality)),
        [(quality_name(own), *(cells[own, other] for other in Quality)) for own in Quality],
    )
    data: list[CsvRow] = [
        {"base": base, "edge": study.edge}
        | {"rival_base": study.rival_base, "rival_edge": study.rival_edge}
        | {ending: chance.value for ending, chance in chances.items()}
        for base, chances in by_base.items()
    ]
    return Analysis(
        f"Base Chance {study.base} at Edge Factor {study.edge} gets the better Quality Result in "
        f"{found['better'].words('%')} of contests, and a rival with {against} in "
        f"{found['worse'].words('%')}; {ties.words('%')} are ties.",
        Method("exact", "All 10,000 pairs of rolls are counted."),
        [
            f"Both fail in {found['both_fail'].words('%')}, which count among the ties. The "
            "description has no rule for a contest, so this only compares two ordinary rolls."
        ],
        [chart],
        [table],
        data,
        [Measure("The chance to do better than the rival", found["better"], "%")],
    )
