"""What a player gives up by not stopping to think."""

from dataclasses import replace

from zerotable.playtest.estimates import Estimate
from zerotable.playtest.figures import Analysis, Cell, Chart, CsvRow, Grid, Measure, Series
from zerotable.playtest.question import ADVANTAGE, question
from zerotable.playtest.signalzero.curves import CurveFinder
from zerotable.playtest.signalzero.players import BEST, BY_COUNT, BY_TOTAL
from zerotable.playtest.signalzero.pools import POOL_AXIS
from zerotable.playtest.signalzero.simulations import roll_samples, simulated
from zerotable.playtest.signalzero.study import Study
from zerotable.wording.numbers import dice

_PLAYERS = (BEST, BY_TOTAL, BY_COUNT)
_SHARES = {
    "all_succeed": "Succeeds everywhere",
    "extra_bad": "Has an extra bad",
    "missed": "Throws away full success",
    "worse": "Ranks below best play",
}
_MEANS = {"tiers": "Tiers won, mean", "tiers_lost": "Tiers lost, mean"}


@question("haste", "How much does a hurried player lose?", topic=ADVANTAGE, order=110)
def hurried_play(study: Study) -> Analysis:
    study = replace(study, budget=0)
    samples = {size: roll_samples(study, size) for size in study.pools}
    counts = {size: it[BEST, "tiers"].count for size, it in samples.items()}

    def found(player: str, what: str, size: int = study.pool) -> Estimate:
        sample = samples[size][player, what]
        if player == BEST and what in ("missed", "worse"):
            return Estimate.exact(0)
        return sample.share if what in _SHARES else sample.mean

    def chart(title: str, what: str, players: tuple[str, ...]) -> Chart:
        lines = [Series(it, {n: found(it, what, n) for n in study.pools}) for it in players]
        return Chart(
            title, POOL_AXIS, "Share of rolls", "%", lines, focus=BY_TOTAL, marked=study.pool
        )

    missed, lost = found(BY_TOTAL, "missed"), found(BY_TOTAL, "tiers_lost")
    tiers = f"loses {lost.words('')} tiers a roll"
    if lost.value < 0:
        # Best play gives up tiers to avoid extra bad, so hurried play can come out ahead on them.
        tiers = f"takes an extra bad on {found(BY_TOTAL, 'extra_bad').words('%')}"
    finding = (
        f"With {study.setting}, a hurried player throws away full success on "
        f"{missed.words('%')} of rolls, and {tiers}."
    )
    exact = CurveFinder(study, study.pool)(study.aspects, study.skillset)
    rolls = f"{min(counts.values()):,} rolls of each pool, the same for every player"
    method = simulated(study, rolls, *samples.values())
    if not exact.rolls:
        met = found(BEST, "all_succeed").words("%")
        check = (
            f" As a check, best play succeeded everywhere on {met} of those with "
            f"{dice(study.pool)}, where the exact chance is {exact.at[study.pool].words('%')}."
        )
        method = replace(method, words=method.words + check)
    notes = [
        "The hurried player keeps the free groups with the highest totals, and places their dice "
        "from the highest down: each on the first Aspect that has not yet succeeded, and after "
        "that on the lowest total. That succeeds everywhere on "
        f"{found(BY_TOTAL, 'all_succeed').words('%')} of rolls; keeping the groups with the most "
        f"dice instead, on {found(BY_COUNT, 'all_succeed').words('%')}. "
        "A play ranks lower if it has more extra bad, or else fewer successes, or else fewer tiers."
    ]
    worst = max(study.pools, key=lambda size: found(BY_TOTAL, "missed", size).value)
    if found(BY_TOTAL, "missed", worst).value:
        notes.append(
            f"Of the pools tried, haste costs most at {dice(worst)}, where "
            f"{found(BY_TOTAL, 'missed', worst).words('%')} of rolls could have succeeded "
            "everywhere and do not."
        )
    rows: list[list[str | Cell]] = [
        [label, *(Cell.of(found(it, what), "%" if what in _SHARES else "") for it in _PLAYERS)]
        for what, label in (_SHARES | _MEANS).items()
    ]
    data: list[CsvRow] = [
        {"pool": size, "skillset": study.skillset, "aspects": study.aspects}
        | {"player": player, "rolls": counts[size]}
        | {
            column: value
            for what in _SHARES | _MEANS
            for column, value in found(player, what, size).columns(what).items()
        }
        for size in study.pools
        for player in _PLAYERS
    ]
    return Analysis(
        finding,
        method,
        notes,
        [
            chart("Rolls that succeed everywhere", "all_succeed", _PLAYERS),
            chart("Rolls with an extra bad", "extra_bad", _PLAYERS),
        ],
        [Grid(f"With {study.setting}", ("Rolls", *_PLAYERS), rows)],
        data,
        [Measure("The share of rolls on which haste throws away full success", missed, "%")],
    )
