"""The adviser's slow, obvious twin: every legal play, ranked as docs/rules.md says."""

import random

from zerotable.signalzero import Roll, Rulings, plain_pool

NAMES = ("Speed", "Accuracy", "Size", "Grace", "Noise", "Reach", "Style", "Wit")


def make_roll(dice, aspects=3, skillset=0, mark=None, **rulings):
    pool = plain_pool(len(dice), skillset=skillset, rulings=Rulings(**rulings))
    return Roll(pool, tuple(dice), NAMES[:aspects], pool.rulings.standard_aspects, mark=mark)


def every_play(roll, budget=0, begun=None):
    """Each reachable (totals by Aspect, cost of groups), found by placing one die at a time."""
    begun = begun or {}
    dice, placed = list(roll.dice), [face for pile in begun.values() for face in pile]
    for face in placed:
        dice.remove(face)
    most = max(roll.pool.groups_within(budget), len(set(placed)))
    states = {(tuple(sum(begun.get(name, ())) for name in roll.all_aspects), frozenset(placed))}
    for face in dice:
        states |= {
            ((*totals[:i], totals[i] + face, *totals[i + 1 :]), kept | {face})
            for totals, kept in states
            if len(kept | {face}) <= most
            for i in range(len(totals))
        }
    return {(totals, roll.pool.group_cost(len(kept))) for totals, kept in states}


def as_play(outcome):
    return tuple(result.total for result in outcome.aspects.values()), outcome.group_cost


def reading(roll, play):
    """A play's tiers by Aspect, with 0 for none, and its pay."""
    totals = dict(zip(roll.all_aspects, play[0], strict=True))
    tiers = {name: roll.tier(name, total) or 0 for name, total in totals.items()}
    return tiers, roll.rulings.pay(totals["Currency"]) if roll.pays("Currency") else 0


def rank(roll, play, wants=()):
    tiers, pay = reading(roll, play)
    gm = [tiers[name] for name in roll.aspects]
    return (
        [tiers[n] >= 0 and (pay if roll.pays(n) else tiers[n]) >= least for n, least in wants],
        -sum(tier < 0 for tier in tiers.values()),
        sum(tier > 0 for tier in gm),
        sum(tier for tier in gm if tier > 0),
        pay - play[1],
        -play[1],
        sorted(gm),
        gm,
    )


def counts(roll, play):
    """All that a player could value in a play, each the higher the better."""
    tiers, pay = reading(roll, play)
    if roll.mark is None and "Reputation" in tiers:
        tiers["Reputation"] = min(0, tiers["Reputation"])
    return (*tiers.values(), pay - play[1], -play[1])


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


def small_question(seed):
    """A roll that is small enough to enumerate, with wants, a budget and a begun play."""
    rng = random.Random(seed)
    rulings = random_rulings(rng) if rng.random() < 0.6 else {}
    standard = rng.choice(
        [(), ("Currency",), ("Currency",), ("Currency", "Advancement"), ("Luck", "Reputation")]
    )
    aspects = rng.randint(1, 4 - len(standard) // 2)
    size = rng.randint(2, {1: 12, 2: 11, 3: 9, 4: 7, 5: 6}[aspects + len(standard)])
    dice = rng.choices(rng.sample(range(1, 11), rng.randint(2, 10)), k=size)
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
