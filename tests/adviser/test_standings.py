from dataclasses import replace

import pytest

from tests.adviser.plain import best_of, every_play, small_question
from zerotable.signalzero.adviser import Priority, standing
from zerotable.signalzero.adviser.ranking import (
    fewest_extra_bad,
    most_money,
    most_successes,
    most_tiers,
)

LINES = {
    Priority.TIERS: [fewest_extra_bad, most_successes, most_tiers, most_money],
    Priority.SUCCESSES: [fewest_extra_bad, most_successes, most_money, most_tiers],
    Priority.NO_HARM: [fewest_extra_bad, most_money, most_successes, most_tiers],
}


@pytest.mark.parametrize("batch", range(2))
def test_a_standing_is_that_of_the_play_that_serves_its_aim_best(batch):
    told_apart = 0
    for seed in range(150 * batch, 150 * batch + 150):
        roll, _, budget, _ = small_question(seed)
        roll = replace(roll, standard_aspects=tuple(filter(roll.pays, roll.standard_aspects)))
        plays, answers = every_play(roll, budget), set()
        for priority, lines in LINES.items():
            best = best_of(plays, lines)[0]
            found = standing(
                roll.dice, roll.pool, len(roll.aspects), budget=budget, priority=priority
            )
            assert found.proven
            assert (-found.extra_bad, found.successes, found.tiers, found.earned, found.spent) == (
                fewest_extra_bad(best),
                most_successes(best),
                most_tiers(best),
                best.earned,
                best.group_cost,
            ), (seed, priority)
            assert found.net == best.net
            assert roll.pool.group_cost(len(found.kept)) == found.spent
            spare = sum(die for die in roll.dice if die in found.kept) - found.placed
            bought = len(found.kept) > roll.pool.free_groups
            assert (
                not roll.standard_aspects or roll.rulings.pay(spare, bought=bought) == best.earned
            )
            answers.add(found[:5])
        told_apart += len(answers) == len(LINES)
    assert told_apart
