"""What a player gives up by not stopping to think."""

from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.report import Answer, Chart, Measure, Row, Series, Table
from zerotable.playtest.signal.pools import POOL_AXIS
from zerotable.playtest.signal.results import Results
from zerotable.playtest.signal.simulations import BEST, BY_COUNT, BY_TOTAL

_PLAYERS = (BEST, BY_TOTAL, BY_COUNT)
_SHARES = {
    "all_succeed": "Succeeds everywhere",
    "extra_bad": "Has an extra bad",
    "missed": "Fails somewhere, where best play would not",
    "worse": "Ranks below best play",
}
_MEANS = {"tiers": "Tiers won, mean", "tiers_lost": "Tiers lost, mean"}


def loss(results: Results) -> Answer:
    study = results.study

    def found(player: str, what: str, size: int = study.pool) -> Estimate:
        tally = results.tallies[size, player, what]
        if player == BEST and what in ("missed", "worse"):
            return Estimate.exact(0)
        return tally.share if what in _SHARES else tally.mean

    def chart(title: str, what: str, players: tuple[str, ...]) -> Chart:
        lines = [Series(it, {n: found(it, what, n) for n in study.pools}) for it in players]
        return Chart(title, POOL_AXIS, "Share of rolls", "%", lines)

    worse, missed = found(BY_TOTAL, "worse"), found(BY_TOTAL, "missed")
    finding = (
        f"With {study.setting}, a hurried player succeeds everywhere on "
        f"{amount(found(BY_TOTAL, 'all_succeed').value, '%')} of rolls against best play's "
        f"{amount(found(BEST, 'all_succeed').value, '%')}, and makes a worse play on "
        f"{worse.words('%')}."
    )
    notes = [
        "The hurried player keeps the free groups with the highest totals, and places their dice "
        "from the highest down: each on the first Aspect that has not yet succeeded, and after "
        "that on the lowest total. Taking the biggest groups to be those with the most dice, "
        f"the chance to succeed everywhere is {found(BY_COUNT, 'all_succeed').words('%')}. "
        "A worse play has more extra bad, or else fewer successes, or else fewer tiers."
    ]
    worst = max(study.pools, key=lambda size: found(BY_TOTAL, "missed", size).value)
    if found(BY_TOTAL, "missed", worst).value:
        notes.append(
            f"Of the pools tried, haste costs most at {worst} dice, where "
            f"{found(BY_TOTAL, 'missed', worst).words('%')} of rolls could have succeeded "
            "everywhere and do not."
        )
    rows = [
        (label, *(found(it, what).words("%" if what in _SHARES else "") for it in _PLAYERS))
        for what, label in (_SHARES | _MEANS).items()
    ]
    data: list[Row] = [
        {"pool": size, "skillset": study.skillset, "aspects": study.aspects}
        | {"player": player, "rolls": study.rolls}
        | {
            column: value
            for what in _SHARES | _MEANS
            for column, value in found(player, what, size).columns(what).items()
        }
        for size in study.pools
        for player in _PLAYERS
    ]
    return Answer(
        finding,
        results.simulated(f"{study.rolls:,} rolls of each pool, the same for every player"),
        notes,
        [
            chart("Rolls that succeed everywhere", "all_succeed", _PLAYERS),
            chart("Rolls with an extra bad", "extra_bad", _PLAYERS),
        ],
        [Table(f"With {study.setting}", ("Rolls", *_PLAYERS), rows)],
        data,
        [Measure("The share of rolls on which haste throws away full success", missed, "%")],
    )
