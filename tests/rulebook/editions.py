"""House rules for the lesson's and the rulebook's tests."""

import random

from zerotable.signalzero import Rulings

HARBOR = """
[edition]
title = "Harbor Nights"
by = "The Tuesday group"
notes = "Wins come a little easier."
[signal]
success_total = 11
tier_two_total = 18
tier_step = 7
extra_bad_below = 4
points_per_coin = 3
group_cost = 2
[doublezero]
target_succeeds = false
quality_bands = "rounded"
"""


def random_rulings(seed):
    rng = random.Random(seed)
    success = rng.choice([rng.randint(1, 12), rng.randint(8, 25), rng.randint(20, 45)])
    offered = ["Currency", "Reputation", "Advancement", "Speed", "Luck"]
    return Rulings(
        success_total=success,
        tier_two_total=success + rng.choice([0, 1, 3, 9]),
        tier_step=rng.randint(1, 12),
        extra_bad_below=rng.choice([0, success, rng.randint(0, success)]),
        points_per_coin=rng.randint(1, 9),
        empty_is_extra_bad=rng.random() < 0.6,
        standard_aspects=rng.sample(offered, rng.randint(0, 5)),
        opponent_trait_cost=rng.randint(0, 2),
        free_groups=rng.choice([0, 1, 1, 2, 3, 6, 10]),
        group_cost=rng.choice([0, 1, 2, 7]),
        extra_trait_cost=rng.randint(0, 3),
        pay_cap=rng.choice([None, None, 0, 2, 8]),
        pay_with_bought_groups=rng.random() < 0.6,
    )
