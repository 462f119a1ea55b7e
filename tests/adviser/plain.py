"""The adviser's slow, obvious twin: every legal play, for the ranking to judge."""

import random
from functools import cache

from zerotable.signalzero import Roll, Rulings, plain_pool
from zerotable.signalzero.adviser.ranking import (
    Wanted,
    fewest_extra_bad,
    most_money,
    most_successes,
    most_tiers,
    ranking,
)
from zerotable.signalzero.outcome import read

NAMES = ("Speed", "Accuracy", "Size", "Grace", "Noise", "Reach", "Style", "Wit")


def make_roll(dice, aspects=3, skillset=0, mark=None, **rulings):
    pool = plain_pool(len(dice), skillset=skillset, rulings=Rulings(**rulings))
    return Roll(pool, tuple(dice), NAMES[:aspects], pool.rulings.standard_aspects, mark=mark)


def every_play(roll, budget=0, begun=None):
    """A play for each different set of tiers, pay and groups, found a die at a time."""
    names, dice = roll.all_aspects, list(roll.dice)
    start = tuple(tuple((begun or {}).get(name, ())) for name in names)
    placed = frozenset(sum(start, ()))
    for face in sum(start, ()):
        dice.remove(face)
    most = max(roll.pool.groups_within(budget), len(placed))
    states = {(tuple(map(sum, start)), placed): start}
    for face in dice:
        for (totals, kept), piles in list(states.items()):
            for i in range(len(names)) if len(kept | {face}) <= most else ():
                state = (*totals[:i], totals[i] + face, *totals[i + 1 :]), kept | {face}
                if state not in states:
                    states[state] = (*piles[:i], (*piles[i], face), *piles[i + 1 :])

    @cache
    def result(name, total):
        return roll.tier(name, total), roll.pays(name) and roll.rulings.pay(total)

    plays = {
        (*map(result, names, totals), max(len(kept), roll.pool.free_groups)): piles
        for (totals, kept), piles in states.items()
    }
    return [read(roll, dict(zip(names, piles, strict=True))) for piles in plays.values()]


def best_of(plays, lines):
    """The plays that rank first."""
    for line in lines:
        top = max(map(line, plays))
        plays = [play for play in plays if line(play) == top]
    return plays


def lines_for(wants):
    return ranking(Wanted(*want) for want in wants)


def cp_sat_rank(play):
    """Lines 2 to 5, as advice.json and the CP-SAT model give them."""
    return [fewest_extra_bad(play), most_successes(play), most_tiers(play), most_money(play)[0]]


def random_rulings(rng):
    bad, success, two = sorted(rng.choices((1, 3, 5, 5, 8, 10, 13, 16), k=3))
    return {
        "extra_bad_below": rng.choice((0, bad, bad, bad)),
        "success_total": success,
        "tier_two_total": two,
        "tier_step": rng.choice((1, 2, 3, 5, 5, 7, 12)),
        "points_per_coin": rng.choice((1, 1, 3)),
        "empty_is_extra_bad": rng.random() < 0.6,
        "free_groups": rng.choice((0, 1, 2)),
        "group_cost": rng.choice((0, 1, 1, 2)),
    }


def random_pay_limits(rng):
    cap = rng.choice((None, None, 0, 2, 6, 9))
    return {"pay_cap": cap, "pay_with_bought_groups": cap is not None and rng.random() < 0.5}


def table_roll(seed):
    """A roll of the size that a table makes."""
    rng = random.Random(seed)
    dice = rng.choices(range(1, 11), k=rng.randint(8, 16))
    return make_roll(dice, rng.randint(2, 4), rng.randint(1, 4), rng.choice((None, "Feared")))


def small_question(seed):
    """A roll that is small enough to enumerate, with wants, a budget and a begun play."""
    rng = random.Random(seed)
    rulings = random_rulings(rng) if rng.random() < 0.6 else {}
    if seed % 4 == 0:  # Cheap, rare tiers leave dice over for the lower lines to decide on.
        rulings |= {"extra_bad_below": 3, "success_total": 4, "tier_two_total": 7, "tier_step": 50}
    standard = rng.choice(
        [(), ("Currency",), ("Currency",), ("Currency", "Advancement"), ("Luck", "Reputation")]
    )
    aspects = rng.randint(1, 4 - len(standard) // 2)
    size = rng.randint(2, {1: 12, 2: 11, 3: 9, 4: 7, 5: 6}[aspects + len(standard)])
    dice = rng.choices(rng.sample(range(1, 11), rng.randint(2, 10)), k=size)
    if seed % 3 == 0:
        rulings |= random_pay_limits(rng)
    mark = rng.choice((None, "Feared"))
    roll = make_roll(dice, aspects, rng.randint(0, 3), mark, standard_aspects=standard, **rulings)
    wants = [
        (name, rng.randint(0, 12 if name == "Currency" else 3))
        for name in rng.choices(roll.all_aspects, k=rng.choice((0, 0, 1, 2, 4)))
    ]
    begun = {}
    for face in rng.sample(dice, min(size, rng.choice((0, 0, 1, 2, 4)))):
        begun.setdefault(rng.choice(roll.all_aspects), []).append(face)
    return roll, wants, rng.choice((0, 0, 1, 2, 5)), begun
