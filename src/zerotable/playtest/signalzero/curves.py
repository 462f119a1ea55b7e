"""A goal's chance at every pool size: exact, or simulated where that would be too much work."""

from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from operator import le

from zerotable.dice import Dice
from zerotable.errors import OverLimit
from zerotable.limits import MAX_POOL, MAX_RULING
from zerotable.playtest.aims import total_for_pay
from zerotable.playtest.estimates import Estimate, Sample, amount
from zerotable.playtest.evidence import Evidence, Samples, Simulation
from zerotable.playtest.figures import Method
from zerotable.playtest.signalzero.study import Study
from zerotable.signalzero import Roll, Rulings, plain_pool
from zerotable.signalzero.adviser import best_play
from zerotable.signalzero.goal_odds import chances, chances_by_groups
from zerotable.signalzero.rulings import CURRENCY
from zerotable.signalzero.wants import needed_total

FACES = 10

_ROLLS_PER_CURVE_ROLL = 10
_FEWEST_ROLLS = 100
_BATCH_ROLLS = 5


@dataclass(frozen=True)
class Goal:
    """A total for each Aspect, from at most `groups` groups. Only the first may differ."""

    needs: tuple[int, ...]
    groups: int
    most_dice: int
    on_currency: int = 0

    def within(self, other: "Goal") -> bool:
        """Whether the other goal is this one with totals as high or higher."""
        alike = len(self.needs), self.groups, self.most_dice, self.on_currency
        if alike != (len(other.needs), other.groups, other.most_dice, other.on_currency):
            return False
        return all(map(le, self.needs, other.needs))


@dataclass(frozen=True)
class Curve:
    """`at[n]` is the chance with n dice. `rolls` is 0 where that is exact."""

    at: tuple[Estimate, ...]
    rolls: int = 0

    @property
    def sizes(self) -> range:
        return range(1, len(self.at))

    def reaches(self, chance: float) -> int | None:
        """The smallest pool with at least this chance."""
        return next((size for size in self.sizes if self.at[size].value >= chance), None)

    def dice_for(self, chance: float) -> float | None:
        """`reaches`, in fractions of a die, along a straight line from the pool before."""
        size = self.reaches(chance)
        if size is None:
            return None
        below, above = self.at[size - 1].value, self.at[size].value
        return size - (above - chance) / (above - below)


class CurveFinder:
    """Finds the curves of one answer, and so knows whether that answer is exact.

    The curves of the `skillsets` that it is told of are counted together, which is much quicker.
    Where they are `paid`, each goal includes the pay that the study wants.
    """

    def __init__(
        self,
        study: Study,
        most_dice: int = MAX_POOL,
        skillsets: Iterable[int] = (),
        *,
        paid: bool = False,
    ) -> None:
        self._study, self._most_dice = study, most_dice
        self._on_currency = total_for_pay(study.rulings, study.pay) if paid else 0
        pool = plain_pool(1, rulings=study.rulings)
        most_groups = pool.paid_groups if self._on_currency else FACES
        self._unskilled = min(most_groups, pool.groups_within(study.budget))
        self._together = sorted(set(map(self._groups, skillsets)))
        self._used: dict[Goal, Curve] = {}

    def __call__(
        self, aspects: int, skillset: int, *, tier: int = 1, first: int = 0, bought: int = 0
    ) -> Curve:
        """`tier` on each of the GM's Aspects, and on the `first` of them that tier if higher."""
        rulings = self._study.rulings
        tiers = [max(first, tier), *[tier] * (aspects - 1)]
        needs = tuple(needed_total(rulings, "Aspect", it, standard=False) for it in tiers)
        goal = Goal(needs, self._groups(skillset + bought), self._most_dice, self._on_currency)
        if goal not in self._used:
            self._used[goal] = self._curve(goal)
        return self._used[goal]

    def _groups(self, skillset: int) -> int:
        return min(FACES, self._unskilled + skillset)

    def _curve(self, goal: Goal) -> Curve:
        evidence = self._study.evidence
        if goal not in evidence.counted:
            too_hard = [it for it, curve in evidence.counted.items() if curve is None]
            evidence.counted[goal] = None
            # Running out of work takes seconds, and higher totals would nearly always do so again.
            if not any(it.within(goal) for it in too_hard):
                with suppress(OverLimit):
                    needs = (*goal.needs, goal.on_currency) if goal.on_currency else goal.needs
                    chances_by_groups(needs, self._together, goal.most_dice)
                    found = chances(needs, goal.groups, goal.most_dice)
                    evidence.counted[goal] = Curve(tuple(map(Estimate.exact, found)))
        return evidence.counted[goal] or _simulated_curve(goal, evidence)

    @property
    def simulated(self) -> list[Curve]:
        return [it for it in self._used.values() if it.rolls]

    @property
    def method(self) -> Method:
        counted = "Every possible roll is counted, and the dice are played as well as they can be."
        if not self.simulated:
            return Method("exact", counted)
        widest = max(it.high - it.low for found in self.simulated for it in found.at)
        return Method(
            "exact and simulated" if len(self.simulated) < len(self._used) else "simulated",
            f"Exact odds would be too much work for {len(self.simulated)} of the "
            f"{len(self._used)} curves behind this, which come from at least "
            f"{min(it.rolls for it in self.simulated):,} seeded rolls each. Their 95% intervals, "
            f"in brackets or shaded, are at most {amount(widest, 'points')} wide; numbers of dice "
            "and Ranks read from them are estimates too.",
        )


def _simulated_curve(goal: Goal, evidence: Evidence) -> Curve:
    trials = max(_FEWEST_ROLLS, evidence.rolls // _ROLLS_PER_CURVE_ROLL)
    simulation = Simulation(f"{evidence.seed}/curve", _first_met, (goal,), trials, _BATCH_ROLLS)
    samples, rolls = evidence.samples(simulation), evidence.played[simulation]
    hits = accumulate(samples[size].count for size in range(goal.most_dice + 1))
    return Curve(tuple(Estimate.share(met, rolls) for met in hits), rolls)


def _first_met(dice: Dice, rolls: int, goal: Goal) -> Samples:
    """One more die never hurts, so each roll is asked how many of its dice the goal takes."""
    # Under these rulings the goal's totals are Tiers 1 and 2, and little else is worth a search.
    least, most = min(goal.needs), max(goal.needs)
    rulings = Rulings(
        success_total=least,
        tier_two_total=most if least < most else MAX_RULING,
        tier_step=MAX_RULING,
        extra_bad_below=0,
        free_groups=goal.groups,
    )
    aspects = tuple(map(str, range(len(goal.needs))))
    wants = dict(zip(aspects, map(rulings.tier, goal.needs), strict=True))
    standard = (CURRENCY,) if goal.on_currency else ()
    wants |= dict.fromkeys(standard, goal.on_currency)

    def met(size: int) -> bool:
        roll = Roll(plain_pool(size, rulings=rulings), faces[:size], aspects, standard)
        return not best_play(roll, wants).unmet

    samples = Samples(Sample)
    for _ in range(rolls):
        faces = dice.pool(MAX_POOL)
        samples[1 + bisect_left(range(1, goal.most_dice + 1), True, key=met)].add(1)
    return samples
