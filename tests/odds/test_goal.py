import json
import random
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from zerotable.errors import Ambiguous, IllegalPlay, OutOfRange, OverLimit, Unreadable
from zerotable.signalzero import Character, Rulings, gather, plain_pool
from zerotable.signalzero.goal_odds import chances, odds, odds_by_pool

WANTS = {"Accuracy": 2, "Size": 2, "Speed": 0}


def ada(currency):
    character = Character("Ada", currency, {"Cunning": 6}, {"Wealth": 4})
    return gather(character, ["Cunning", "Wealth"])


@pytest.mark.parametrize("seed", range(6))
def test_odds_never_fall_with_one_more_die_or_group(seed):
    rng = random.Random(seed)
    needs = [rng.choice([5, 13, 16, 21]) for _ in range(rng.randint(1, 3))]
    table = [chances(needs, groups, 20) for groups in range(11)]
    for line in *table, *zip(*table, strict=True):
        assert list(line) == sorted(line)
    assert table[0][-1] == 0 < table[1][-1] <= table[10][-1] <= 1


@pytest.mark.parametrize("skillset", range(5))
def test_the_extras_are_the_odds_of_the_larger_pool_and_skillset(skillset):
    found = odds(plain_pool(9, skillset=skillset), WANTS)
    assert found.with_one_more_die == odds(plain_pool(10, skillset=skillset), WANTS).chance
    assert found.with_one_more_group == odds(plain_pool(9, skillset=skillset + 1), WANTS).chance


def test_an_eleventh_group_adds_nothing():
    found = odds(plain_pool(9, skillset=20), WANTS)
    assert (found.groups, found.with_one_more_group) == (10, found.chance)


def test_a_range_of_pools_gives_each_pools_own_odds_in_the_order_asked():
    sizes = [14, 2, 7, 7, 1]
    rows = odds_by_pool(plain_pool(5, skillset=2), iter(sizes), WANTS, budget=1)
    assert rows == tuple(odds(plain_pool(n, skillset=2), WANTS, budget=1) for n in sizes)
    assert odds_by_pool(plain_pool(5), [], WANTS) == ()


@pytest.mark.parametrize(("currency", "budget", "groups"), [(5, 2, 3), (1, 2, 2), (-3, 2, 1)])
def test_the_purse_caps_the_budget(currency, budget, groups):
    assert odds(ada(currency), WANTS, budget=budget) == odds(
        plain_pool(10, skillset=groups - 1), WANTS
    )


@pytest.mark.parametrize("typed", ["Currency", " currency ", "CÚRRENCY"])
def test_a_want_on_currency_counts_pay_however_it_is_typed(typed):
    assert odds(plain_pool(1), [(typed, "6")]).chance == Fraction(1, 2)


def test_without_standard_aspects_currency_is_one_of_the_gms():
    assert odds(plain_pool(2), {"Currency": 1}, standard=False).chance == Fraction(1, 25)


def test_an_empty_standard_aspect_meets_tier_0_with_no_group_at_all():
    pool = plain_pool(3, rulings=Rulings(free_groups=0))
    assert odds(pool, {"Advancement": 0}).chance == 1
    assert odds(pool, {"Speed": 0}).chance == 0


def test_data_holds_fractions_as_strings():
    assert json.loads(json.dumps(odds(plain_pool(1), {"Speed": 1}).as_data())) == {
        "pool": 1,
        "groups": 1,
        "chance": "0",
        "with_one_more_die": "1/25",
        "with_one_more_group": "0",
    }


def test_threads_get_the_same_answers():
    pools = [plain_pool(size, skillset=3) for size in range(6, 14)]
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(lambda pool: odds(pool, WANTS), pools))
    assert found == [odds(pool, WANTS) for pool in pools]


@pytest.mark.parametrize(
    ("wants", "error", "words"),
    [
        ({}, IllegalPlay, "at least one want"),
        ([("Speed", 1), ("speed ", 2)], Ambiguous, "given twice"),
        ([("Currency", 1), ("Cúrrency", 2)], Ambiguous, "given twice"),
        ({"": 1}, Unreadable, "cannot be empty"),
        ({"Speed": "high"}, Unreadable, "whole number"),
        ("Speed=1", Unreadable, "an Aspect and its least tier"),
        (["Speed"], Unreadable, "an Aspect and its least tier"),
        ({"Speed": -1}, OutOfRange, "from 0 to 600"),
        (dict.fromkeys("ABCDEFGHI", 0), OverLimit, "8 GM's Aspects"),
    ],
)
def test_bad_wants_are_refused_with_the_cause(wants, error, words):
    with pytest.raises(error, match=words):
        odds(plain_pool(5), wants)


def test_a_mark_needs_a_reputation_to_go_to():
    assert odds(ada(0), {"Reputation": 0}).chance == 1
    with pytest.raises(IllegalPlay, match="Ada has no Reputation"):
        odds(ada(0), {"Reputation": 1})


def test_a_negative_budget_is_refused():
    with pytest.raises(OutOfRange, match="budget"):
        odds(plain_pool(5), WANTS, budget=-1)
