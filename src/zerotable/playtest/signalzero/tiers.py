"""The chance of each Tier."""

from collections.abc import Callable

from zerotable.playtest.estimates import Estimate
from zerotable.playtest.figures import Analysis, Chart, CsvRow, Measure, Series
from zerotable.playtest.question import DIFFICULTY, question
from zerotable.playtest.signalzero.curves import Curve, CurveFinder
from zerotable.playtest.signalzero.pools import EVEN, NEGLIGIBLE
from zerotable.playtest.signalzero.study import Study

_TIERS = range(1, 11)
_EVERY, _ONE = "On every Aspect", "On one, the rest Tier 1"


@question("tiers", "How high can the Tiers go?", topic=DIFFICULTY, order=30)
def tier_chances(study: Study) -> Analysis:
    odds = CurveFinder(study, study.pool, paid=True)

    def climb(curve: Callable[[int], Curve]) -> dict[int, Estimate]:
        """Each Tier's chance, up to the first that is out of reach, and at least to Tier 2."""
        found = {}
        for tier in _TIERS:
            found[tier] = curve(tier).at[study.pool]
            if tier > 1 and found[tier].value < NEGLIGIBLE:
                break
        return found

    every = climb(lambda tier: odds(study.aspects, study.skillset, tier=tier))
    one = climb(lambda tier: odds(study.aspects, study.skillset, first=tier))
    lines = [Series(_EVERY, every), Series(_ONE, one)][: min(2, study.aspects)]
    finding = (
        f"With {study.setting}, Tier 2 can be won everywhere{study.paid} on "
        f"{every[2].words('%')} of rolls"
    )
    if study.aspects > 1:
        finding += f", and on one Aspect while the others succeed on {one[2].words('%')}"
    if 3 in one:
        third = [it.points[3].words("%") if 3 in it.points else "next to none" for it in lines]
        finding += f"; for Tier 3, that is {' and '.join(third)}"
    likely = [[tier for tier, it in line.points.items() if it.value >= EVEN] for line in lines]
    notes = [
        "Each bar is the chance of that Tier or a higher one, for a player who aims at it. The "
        f"bars end at the first Tier that is out of reach, or at Tier {_TIERS[-1]}."
    ]
    if likely[0] and study.aspects > 1:
        notes.append(
            f"The odds are even or better up to Tier {likely[0][-1]} everywhere, and up to Tier "
            f"{likely[-1][-1]} for a player who puts all that can be spared on one Aspect."
        )
    chart = Chart(
        f"The chance of each Tier or a higher one{study.paid}",
        "Tier",
        "Chance",
        "%",
        lines,
        "bars",
        focus=_EVERY,
    )
    data: list[CsvRow] = [
        {"pool": study.pool, "skillset": study.skillset, "aspects": study.aspects}
        | {"on": on, "tier": tier, **chance.columns("chance")}
        for on, found in (("every", every), ("one", one))
        for tier, chance in found.items()
    ]
    measure = Measure(f"The chance of Tier 2 everywhere{study.paid}", every[2], "%")
    return Analysis(f"{finding}.", odds.method, notes, [chart], [], data, [measure])
