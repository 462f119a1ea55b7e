"""A goal's chance at every pool size: exact, or simulated where that would be too much work."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from zerotable.dice import SeededDice
from zerotable.errors import OverLimit
from zerotable.limits import MAX_POOL
from zerotable.playtest.estimates import Estimate, amount
from zerotable.playtest.report import Method
from zerotable.playtest.signalzero.players import aspect_names, successes
from zerotable.signalzero import Roll, Rulings, plain_pool
from zerotable.signalzero.adviser import best_play
from zerotable.signalzero.goal_odds import chances
from zerotable.signalzero.wants import needed_total

SIZES = range(1, MAX_POOL + 1)
FACES = 10

_UNREACHABLE_TIER = 1_000


@dataclass(frozen=True)
class Goal:
    """A total of `need` on each of some Aspects, from at most `groups` groups."""

    need: int
    aspects: int
    groups: int


@dataclass(frozen=True)
class Curve:
    """`at[n]` is the chance with n dice. `rolls` is 0 where that is exact."""

    at: tuple[Estimate, ...]
    rolls: int = 0

    def reaches(self, chance: float) -> int | None:
        """The smallest pool with at least this chance."""
        return next((size for size in SIZES if self.at[size].value >= chance), None)

    def dice_for(self, chance: float) -> float | None:
        """`reaches`, in fractions of a die, along a straight line from the pool before."""
        size = self.reaches(chance)
        if size is None:
            return None
        below, above = self.at[size - 1].value, self.at[size].value
        return size - (above - chance) / (above - below)


def goal(rulings: Rulings, tier: int, aspects: int, skillset: int, bought: int = 0) -> Goal:
    """The goal of at least `tier` on each of the GM's Aspects."""
    free = plain_pool(1, rulings=rulings).groups_within(0) + skillset
    need = needed_total(rulings, "Aspect", tier, standard=False)
    return Goal(need, aspects, min(FACES, free + bought))


def curve(goal: Goal, seed: int, rolls: int) -> Curve:
    try:
        found = chances([goal.need] * goal.aspects, goal.groups, MAX_POOL)
    except OverLimit:
        return simulated_curve(goal, seed, rolls)
    return Curve(tuple(map(Estimate.exact, found)))


def simulated_curve(goal: Goal, seed: int, rolls: int) -> Curve:
    """One more die never hurts, so each roll is asked how many of its dice the goal takes."""
    # Under these rulings a success is the goal's total, and nothing else is worth a search.
    rulings = Rulings(
        success_total=goal.need,
        tier_two_total=_UNREACHABLE_TIER,
        extra_bad_below=0,
        free_groups=goal.groups,
    )
    source, aspects = SeededDice(f"{seed}/curve"), aspect_names(goal.aspects)

    def met(size: int) -> bool:
        roll = Roll(plain_pool(size, rulings=rulings), faces[:size], aspects)
        return successes(best_play(roll).best) == goal.aspects

    first_met = [0] * (MAX_POOL + 2)
    for _ in range(rolls):
        faces = source.pool(MAX_POOL)
        first_met[SIZES[0] + bisect_left(SIZES, True, key=met)] += 1
    return Curve(tuple(Estimate.share(hits, rolls) for hits in accumulate(first_met[:-1])), rolls)


class Odds:
    """Looks up the curves of one answer, and so knows whether that answer is exact."""

    def __init__(self, rulings: Rulings, curves: Mapping[Goal, Curve]) -> None:
        self._rulings, self._curves = rulings, curves
        self._used: set[Goal] = set()

    def __call__(self, aspects: int, skillset: int, *, tier: int = 1, bought: int = 0) -> Curve:
        wanted = goal(self._rulings, tier, aspects, skillset, bought)
        self._used.add(wanted)
        return self._curves[wanted]

    @property
    def method(self) -> Method:
        simulated = [self._curves[it] for it in self._used if self._curves[it].rolls]
        counted = "Every possible roll is counted, and the dice are played as well as they can be."
        if not simulated:
            return Method("exact", counted)
        widest = max(it.high - it.low for found in simulated for it in found.at)
        return Method(
            "exact and simulated",
            f"Exact odds would be too much work for {len(simulated)} of the {len(self._used)} "
            f"curves behind this, which come from {simulated[0].rolls:,} seeded rolls each. Their "
            f"95% intervals, in brackets or shaded, are at most {amount(widest, 'points')} wide; "
            "numbers of dice and Ranks read from them are estimates too.",
        )
