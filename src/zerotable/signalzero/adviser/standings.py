"""For simulations: what the best play of some dice comes to, without its working or any check."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache, reduce
from itertools import takewhile
from operator import or_
from typing import NamedTuple

from zerotable.signalzero.adviser import ranking
from zerotable.signalzero.adviser.advice import WORK_LIMIT
from zerotable.signalzero.adviser.best import best_outcome
from zerotable.signalzero.adviser.hands import Hand, keeps, packed
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.pool import Pool, plain_pool
from zerotable.signalzero.rolling import Roll
from zerotable.signalzero.rulings import CURRENCY, Rulings

REMEMBERED = 20_000  # about 5 MB


class Priority(Enum):
    """What a player puts before pay. The other criteria of the ranking only break ties."""

    TIERS = "the best play"
    SUCCESSES = "the most pay with the most Aspects won"
    NO_HARM = "the most pay with the fewest extra bad"


class Standing(NamedTuple):
    """`tiers` is their sum. Of the `net`, `earned` is the pay and `spent` is the ¤ for groups.

    `kept` has the faces that are used, and `placed` is the points on the GM's Aspects.
    """

    extra_bad: int
    successes: int
    tiers: int
    earned: int
    spent: int
    net: int
    kept: tuple[int, ...]
    placed: int
    proven: bool


_BEFORE_PAY = list(
    takewhile(lambda criterion: criterion is not ranking.most_money, ranking.ranking())
)
_CRITERIA = {
    Priority.TIERS: [*_BEFORE_PAY, ranking.most_money],
    Priority.SUCCESSES: ranking.inserted(_BEFORE_PAY, ranking.most_money, ranking.most_successes),
    Priority.NO_HARM: ranking.inserted(_BEFORE_PAY, ranking.most_money, ranking.fewest_extra_bad),
}


def standing(
    dice: Iterable[int],
    pool: Pool,
    aspects: int,
    *,
    budget: int = 0,
    priority: Priority = Priority.TIERS,
) -> Standing:
    """`dice` on so many of the GM's Aspects, with the pool's Skillset, purse and rulings."""
    choices = keeps(packed(dice), (), pool.groups_within(budget))
    worth_keeping = reduce(or_, [hand for _, hand in choices[-1]])
    terms = pool.rulings, pool.skillset, pool.size, aspects
    return _standing(worth_keeping, len(choices) - 1, priority, *terms)


@lru_cache(REMEMBERED)
def _standing(
    hand: Hand,
    groups: int,
    priority: Priority,
    rulings: Rulings,
    skillset: int,
    size: int,
    aspects: int,
) -> Standing:
    roll, choices = _terms(rulings, skillset, size, aspects), keeps(hand, (), groups)
    best, proven = best_outcome(Position(roll, choices, None), _CRITERIA[priority], WORK_LIMIT)
    return Standing(
        -ranking.fewest_extra_bad(best),
        ranking.most_successes(best),
        ranking.most_tiers(best),
        best.pay,
        best.group_cost,
        best.net,
        tuple({face for result in best.aspects.values() for face in result.dice}),
        sum([best.aspects[name].total for name in roll.aspects]),
        proven,
    )


@lru_cache
def _terms(rulings: Rulings, skillset: int, size: int, aspects: int) -> Roll:
    """One roll serves for all, since the search takes its dice from the choices of groups."""
    pool = plain_pool(size, skillset=skillset, rulings=rulings)
    paying = (CURRENCY,) if CURRENCY in rulings.standard_aspects else ()
    return Roll(pool, (1,) * size, tuple(map(str, range(aspects))), paying)
