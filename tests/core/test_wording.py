from fractions import Fraction
from typing import get_args

import pytest

from zerotable import signalzero
from zerotable.dice import TypedDice
from zerotable.signalzero import Rulings
from zerotable.signalzero.amounts import Reason
from zerotable.wording import money, numbers
from zerotable.wording import signalzero as words


def rolled(**rulings):
    pool = signalzero.plain_pool(1, rulings=Rulings(**rulings))
    return signalzero.roll(pool, ["Speed"], dice=TypedDice("9"))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1, "100%"),
        (Fraction(1, 10**60), "<0.1%"),
        (1 - Fraction(1, 10**60), ">99.9%"),
        (Fraction(3, 50), "6%"),
        (Fraction(2, 3), "66.7%"),
    ],
)
def test_a_chance_is_never_rounded_to_certainty(chance, shown):
    assert numbers.percent(Fraction(chance)) == shown


@pytest.mark.parametrize(
    ("rulings", "aspect", "total", "step"),
    [
        ({}, "Speed", 0, "5 more to avoid extra bad"),
        ({}, "Speed", 12, "1 more for Tier 1"),
        ({}, "Speed", 13, "3 more for Tier 2"),
        ({}, "Speed", 16, "5 more for Tier 3"),
        ({}, "Advancement", 0, "13 more for Tier 1"),
        ({}, "Currency", 3, "2 more for 5¤"),
        ({"points_per_coin": 3}, "Currency", 7, "2 more for 3¤"),
        ({"pay_cap": 6}, "Currency", 5, "1 more for 6¤"),
        ({"pay_cap": 6}, "Currency", 6, "the most that a roll pays"),
        ({"pay_cap": 2}, "Currency", 3, "2 more for 2¤"),
        ({"pay_cap": 0}, "Currency", 3, "2 more to avoid extra bad"),
        ({"success_total": 16}, "Speed", 10, "6 more for Tier 2"),
        ({"empty_is_extra_bad": False}, "Speed", 0, "13 more for Tier 1"),
    ],
)
def test_the_next_step_is_the_distance_to_a_better_result(rulings, aspect, total, step):
    assert words.next_step(rolled(**rulings), aspect, total) == step


@pytest.mark.parametrize(
    "given", [{}, {"success_total": 16}, {"extra_bad_below": 0}, {"empty_is_extra_bad": False}]
)
def test_the_tier_table_agrees_with_the_rulings(given):
    rulings = Rulings(**given)
    table = {total: tier for totals, tier in words.tier_table(rulings) for total in totals}
    assert set(table) >= set(range(1, 31))
    assert table == {total: rulings.tier(total) for total in table}


@pytest.mark.parametrize(
    ("amounts", "said"),
    [
        ({}, "nothing spent or earned"),
        ({"pay": 6}, "+6¤ pay"),
        ({"traits": -1, "expenses": -4}, "−1¤ extra traits − 4¤ expenses = −5¤"),
        ({"pay": 6, "groups": -1, "expenses": -9}, "6¤ pay − 1¤ groups − 9¤ expenses = −4¤"),
    ],
)
def test_money_shows_its_sum(amounts, said):
    assert money.added_up(amounts.items()) == said


def test_every_reason_for_an_amount_has_its_words():
    assert money.REASONS.keys() == set(get_args(Reason))
