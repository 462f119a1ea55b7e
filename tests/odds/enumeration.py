"""The slow, obvious twins of the odds."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import factorial, prod

from zerotable.errors import IllegalPlay
from zerotable.signalzero import EXTRA_BAD, Roll, resolve


def chance_that(size, wins):
    orders = sum(
        factorial(size) // prod(map(factorial, Counter(dice).values()))
        for dice in combinations_with_replacement(range(1, 11), size)
        if wins(dice)
    )
    return Fraction(orders, 10**size)


def by_every_play(pool, wants, budget, standard):
    """Puts each die on each wanted Aspect or none, and lets `resolve` judge."""
    offered = pool.rulings.standard_aspects if standard else ()
    aspects = tuple(name for name in wants if name not in offered) or ("Unwanted",)

    def met(outcome, aspect, least):
        tier = outcome.aspects[aspect].tier
        if not least:
            return tier != EXTRA_BAD
        return (outcome.earned if outcome.roll.pays(aspect) else tier or 0) >= least

    def wins(dice):
        roll = Roll(pool, dice, aspects, offered)
        for places in product([*wants, None], repeat=len(dice)):
            placed = list(zip(dice, places, strict=True))
            try:
                outcome = resolve(roll, {a: [d for d, on in placed if on == a] for a in wants})
            except IllegalPlay:
                continue
            if outcome.group_cost <= budget and all(met(outcome, *w) for w in wants.items()):
                return True
        return False

    return chance_that(pool.size, wins)


def by_search(needs, groups, size):
    """Tries each choice of groups and each pile for each die. It reaches a few more dice."""

    @cache
    def covers(dice, short):
        if not short or sum(dice) < sum(short):
            return not short
        lessened = ((*short[:i], n - dice[-1], *short[i + 1 :]) for i, n in enumerate(short))
        return any(covers(dice[:-1], tuple(sorted(n for n in s if n > 0))) for s in lessened)

    def wins(dice):
        faces = set(dice)
        return any(
            covers(tuple(d for d in dice if d in kept), tuple(filter(None, needs)))
            for kept in combinations(faces, min(groups, len(faces)))
        )

    return chance_that(size, wins)
